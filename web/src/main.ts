import { Client, problemOf, type Transport } from "./client";
import { GAMES } from "./games";
import { Match } from "./match";
import { mountAnalysis } from "./views/analysis";
import { mountControls } from "./views/controls";
import { byId } from "./views/dom";
import { mountFiles } from "./views/file-choice";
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
import { mountStrategy } from "./views/strategy";
import { keepVisit, resumeVisit } from "./visit";

const VIEWS = [
  mountInput,
  mountFiles,
  mountOptions,
  mountStatus,
  mountPicture,
  mountControls,
  mountHistory,
  mountAnalysis,
  mountMoves,
  mountStrategy,
  mountLetterTable,
  mountProof,
  mountShare,
];

async function mountPage(client: Client): Promise<void> {
  const games = await client.games();
  const examples = games.flatMap(({ name, examples }) =>
    examples.map((each) => ({ ...each, game: name })),
  );
  for (const game of games) GAMES.set(game.name, game);
  const match = new Match(client, games[0]?.name ?? "");
  if (!(await resumeVisit(match)) && examples[0]) openSetup(match, examples[0]);
  keepVisit(match);
  for (const mount of VIEWS) mount(match);
  mountGameChoice(match, examples);
}

export function start(transport: Transport): void {
  mountPage(new Client(transport)).catch((error: unknown) => {
    byId("solver-error", HTMLElement).textContent = problemOf(error).message;
  });
}
