import type { Game, GameDescription } from "./protocol";

/** What the solver says of each game, in its order. It is filled before any view is mounted. */
export const GAMES = new Map<Game, GameDescription>();

export function describe(game: Game): GameDescription {
  const description = GAMES.get(game);
  if (!description) throw new Error(`There is no game ${game}.`);
  return description;
}
