import type { Setup } from "./protocol";

/** The file name for downloading the input. Its extension tells the solver the format. */
export function inputName({ game, extension = "" }: Setup): string {
  return game + (/^\.\w+$/.test(extension) ? extension : ".txt");
}

/** Quotes a word for a POSIX shell, if it needs that. */
function quoted(word: string): string {
  return /^[\w.=-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The command line that asks about the same position. */
export function commandFor(setup: Setup, history: string[], question: string): string {
  const options = Object.entries(setup.options).map(
    ([key, value]) => `--${key.replaceAll("_", "-")}${value === true ? "" : `=${String(value)}`}`,
  );
  const played = history.map((move) => `--played=${move}`);
  const words = ["whowins", setup.game, inputName(setup), ...options, ...played, question];
  return words.map(quoted).join(" ");
}
