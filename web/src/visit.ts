// Saves the games and settings in IndexedDB, and restores them on the next visit.
import { createStore, entries } from "idb-keyval";
import { GAMES } from "./games";
import { fromFragment, toFragment } from "./link";
import type { Match } from "./match";
import type { Game, Setup } from "./protocol";
import type { SavedGame } from "./state";

interface Settings {
  game: Game;
  marking: boolean;
  seconds: number;
}

/** The number in the database's name is the version of its format. */
const store = createStore("whowins 1", "visit");

/** Each game as it was left. */
export const SAVED_GAMES: Record<Game, SavedGame | undefined> = {};

/** Ignores failure: the browser's storage may be disabled or full, and play does not need it. */
function persist(key: string, value: unknown): void {
  store("readwrite", (objects) => {
    objects.put(value, key);
    // Otherwise the commit waits for this page to run again. If the user leaves just then, WebKit
    // freezes the page with the store locked, and the next visit never starts.
    objects.transaction.commit();
  }).catch(() => undefined);
}

function followLink(match: Match): boolean {
  const linked = fromFragment(location.hash);
  if (!linked) return false;
  // The saved game also knows the moves that can be redone.
  const saved = SAVED_GAMES[linked.setup.game];
  match.restore(saved && toFragment(saved) === location.hash ? saved : linked);
  return true;
}

/** Opens the game in the URL, or else the last one played. Returns false if there is neither. */
export async function resumeVisit(match: Match): Promise<boolean> {
  const stored = new Map(await entries<string, unknown>(store).catch(() => []));
  for (const game of GAMES.keys()) {
    const setup = stored.get(`${game} setup`) as Setup | undefined;
    const play = stored.get(`${game} play`) as Omit<SavedGame, "setup"> | undefined;
    if (setup && play) SAVED_GAMES[game] = { setup, ...play };
  }
  const settings = stored.get("settings") as Settings | undefined;
  if (settings) {
    match.setSeconds(settings.seconds);
    match.setMarking(settings.marking);
  }
  addEventListener("hashchange", () => followLink(match));
  if (followLink(match)) return true;
  const last = settings && SAVED_GAMES[settings.game];
  if (last) match.restore(last);
  return last !== undefined;
}

export function keepVisit(match: Match): void {
  // An input may be megabytes long, so it is stored separately from the moves.
  const storedSetups = new Map<Game, Setup>();
  match.watch(["setup", "position", "solverSide"], () => {
    const { setup, ...play } = match.saved;
    if (setup.input === "") return;
    if (storedSetups.get(setup.game) !== setup) persist(`${setup.game} setup`, setup);
    storedSetups.set(setup.game, setup);
    persist(`${setup.game} play`, play);
    SAVED_GAMES[setup.game] = { setup, ...play };
  });
  match.watch(["setup", "marking", "seconds"], ({ setup: { game }, marking, seconds }) => {
    persist("settings", { game, marking, seconds } satisfies Settings);
  });
}
