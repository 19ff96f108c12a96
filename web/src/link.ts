import { describe, GAMES } from "./games";
import type { Game, Options } from "./protocol";
import type { PlayedMove, SavedGame } from "./state";

const MAX_FRAGMENT_LENGTH = 8000;
const MOVE_KEYS = { person: "move", solver: "reply", guess: "guess" } as const;
const ORIGINS = new Map<string, PlayedMove["origin"]>([
  ["move", "person"],
  ["reply", "solver"],
  ["guess", "guess"],
]);

/** Encodes a game as a URL fragment, or returns null if it is too large for a link. */
export function toFragment({ setup, line, length, solverSide }: SavedGame): string | null {
  if (setup.input.length > MAX_FRAGMENT_LENGTH) return null;
  const fields = new URLSearchParams({ game: setup.game, input: setup.input });
  for (const [key, value] of Object.entries(setup.options)) fields.set(key, String(value));
  if (setup.extension) fields.set("extension", setup.extension);
  if (solverSide !== null) fields.set("solver", String(solverSide));
  for (const { name, origin } of line.slice(0, length)) fields.append(MOVE_KEYS[origin], name);
  const fragment = `#${fields.toString()}`;
  return fragment.length > MAX_FRAGMENT_LENGTH ? null : fragment;
}

export function fromFragment(fragment: string): SavedGame | null {
  const fields = new URLSearchParams(fragment.slice(1));
  const game = fields.get("game");
  const input = fields.get("input");
  if (game === null || !GAMES.has(game) || input === null) return null;
  const solver = fields.get("solver");
  const line = [...fields].flatMap(([key, name]) => {
    const origin = ORIGINS.get(key);
    return origin ? { name, origin } : [];
  });
  return {
    setup: {
      game,
      input,
      options: optionsOf(game, fields),
      extension: fields.get("extension") ?? "",
    },
    line,
    length: line.length,
    solverSide: solver === "0" ? 0 : solver === "1" ? 1 : null,
  };
}

function optionsOf(game: Game, fields: URLSearchParams): Options {
  const options: Options = {};
  for (const { key, kind } of describe(game).fields) {
    const text = fields.get(key);
    if (text === null) continue;
    options[key] = kind === "flag" ? text === "true" : kind === "number" ? Number(text) : text;
  }
  return options;
}
