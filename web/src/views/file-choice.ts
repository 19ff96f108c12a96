import { inputName } from "../command";
import { attachment, isProof, openFile, textOf, type OpenedFile } from "../files";
import type { Match } from "../match";
import { byId } from "./dom";

const ENCODINGS = {
  "UTF-8": "Unicode",
  "UTF-16LE": "Unicode",
  "UTF-16BE": "Unicode",
  "windows-1252": "Western",
  "ISO-8859-15": "Western",
  "windows-1250": "Central European",
  "ISO-8859-2": "Central European",
  "windows-1257": "Baltic",
  "windows-1251": "Cyrillic",
  "KOI8-R": "Cyrillic",
  "KOI8-U": "Cyrillic",
  "windows-1253": "Greek",
  "ISO-8859-7": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-874": "Thai",
  "windows-1258": "Vietnamese",
  "EUC-KR": "Korean",
  Shift_JIS: "Japanese",
  "EUC-JP": "Japanese",
  GB18030: "Chinese",
  Big5: "Chinese",
};

export function mountFiles(match: Match): void {
  const encoding = byId("encoding", HTMLSelectElement);
  const field = byId("encoding-field", HTMLElement);
  let chosen: OpenedFile | undefined;
  for (const [name, script] of Object.entries(ENCODINGS))
    encoding.add(new Option(`${script} (${name})`, name));

  const play = () => {
    if (!chosen) return;
    try {
      const extension = /\.\w+$/.exec(chosen.name)?.[0] ?? "";
      const input = textOf(chosen, encoding.value);
      match.open({ game: match.state.setup.game, input, options: {}, extension });
    } catch (error) {
      match.report(error);
    }
    field.hidden = false;
  };

  const take = async (files: File[]) => {
    const requireSize = (bytes: number) => match.client.requireSize(bytes);
    const opened = await Promise.all(files.map((file) => openFile(file, requireSize)));
    const proof = opened.find(isProof);
    const input = opened.find((file) => file !== proof);
    if (proof) {
      const { setup } = match.state;
      const shown = { name: inputName(setup), bytes: new TextEncoder().encode(setup.input) };
      match.check({ input: attachment(input ?? shown), proof: attachment(proof) });
    } else {
      chosen = input;
      encoding.selectedIndex = 0;
      play();
    }
  };

  encoding.onchange = play;
  match.watch(["setup"], () => (field.hidden = true));
  acceptFiles((files) => void take(files).catch((error: unknown) => match.report(error)));
}

function acceptFiles(onFiles: (files: File[]) => void): void {
  const picker = byId("file", HTMLInputElement);
  for (const id of ["pick-file", "pick-proof"])
    byId(id, HTMLButtonElement).onclick = () => picker.click();
  picker.onchange = () => {
    onFiles([...(picker.files ?? [])]);
    picker.value = "";
  };
  const { classList } = document.body;
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  };
  document.ondragleave = () => classList.remove("dropping");
  document.ondrop = (event) => {
    classList.remove("dropping");
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    onFiles(files);
  };
}
