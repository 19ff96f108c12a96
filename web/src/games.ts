import type { Game, GameDescription } from "./protocol";

/** The solver's description of each game, in its order. Filled before any view is mounted. */
export const GAMES = new Map<Game, GameDescription>();

export function describe(game: Game): GameDescription {
  const description = GAMES.get(game);
  if (!description) throw new Error(`There is no game ${game}.`);
  return description;
}
