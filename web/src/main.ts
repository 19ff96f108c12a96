import { fetchExamples } from "./client";
import { fromFragment } from "./link";
import { Match } from "./match";
import type { Example } from "./protocol";
import { mountAnalysis } from "./views/analysis";
import { mountControls } from "./views/controls";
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
  if (bookmark) match.open(bookmark.setup, bookmark.history, bookmark.solverSide);
  return bookmark !== null;
}

function start(match: Match, examples: Example[]): void {
  mountGameChoice(match, examples);
  addEventListener("hashchange", () => followLink(match));
  if (!followLink(match) && examples[0]) openSetup(match, examples[0]);
}

const match = new Match();
for (const mount of VIEWS) mount(match);
fetchExamples().then(
  (examples) => start(match, examples),
  (error: unknown) => match.report(error),
);
