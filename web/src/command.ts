import type { Setup } from "./protocol";

/** The name under which the page offers the input. Its ending tells the format. */
export function inputName({ game, extension = "" }: Setup): string {
  return game + (/^\.\w+$/.test(extension) ? extension : ".txt");
}

/** For a POSIX shell. */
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
