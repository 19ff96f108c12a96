import { fetchList, problemOf } from "./client";
import { GAMES } from "./games";
import { fromFragment } from "./link";
import { byPerson, Match } from "./match";
import type { GameDescription } from "./protocol";
import { mountAnalysis } from "./views/analysis";
import { mountControls } from "./views/controls";
import { byId } from "./views/dom";
import { mountGameChoice, openSetup } from "./views/game-choice";
import { mountHistory } from "./views/history";
import { mountInput } from "./views/input";
import { mountLetterTable } from "./views/letter-table";
import { mountMoves } from "./views/moves";
import { mountOptions } from "./views/options";
import { mountPicture } from "./views/picture";
import { mountProof } from "./views/proof";
import { mountShare } from "./views/share";
import { mountStatus } from "./views/status";
import { keepVisit, resumeVisit } from "./visit";

const VIEWS = [
  mountInput,
  mountOptions,
  mountStatus,
  mountPicture,
  mountControls,
  mountHistory,
  mountAnalysis,
  mountMoves,
  mountLetterTable,
  mountProof,
  mountShare,
];

function followLink(match: Match): boolean {
  const bookmark = fromFragment(location.hash);
  if (bookmark) {
    const { setup, history, solverSide } = bookmark;
    match.restore({ setup, line: byPerson(history), length: history.length, solverSide });
  }
  return bookmark !== null;
}

function start(games: GameDescription[]): void {
  const examples = games.flatMap(({ name, examples }) =>
    examples.map((each) => ({ ...each, game: name })),
  );
  for (const game of games) GAMES.set(game.name, game);
  const match = new Match(games[0]?.name ?? "");
  for (const mount of VIEWS) mount(match);
  mountGameChoice(match, examples);
  addEventListener("hashchange", () => followLink(match));
  keepVisit(match);
  if (!resumeVisit(match) && !followLink(match) && examples[0]) openSetup(match, examples[0]);
}

fetchList<GameDescription>("/api/games").then(
  start,
  (error: unknown) => (byId("server-error", HTMLElement).textContent = problemOf(error).message),
);
