import { describe } from "../games";
import type { Match } from "../match";
import type { Problem } from "../protocol";
import { byId, element } from "./dom";
import { Editor } from "./editor";

const MAX_NOTES = 20;

export function mountInput(match: Match): void {
  const box = byId("input", HTMLTextAreaElement);
  const drawer = byId("input-drawer", HTMLDetailsElement);
  const editor = new Editor(box, byId("excerpt-note", HTMLElement), (input, isReplaced) =>
    match.open({ ...match.state.setup, input, ...(isReplaced && { extension: "" }) }),
  );
  const narrow = matchMedia("(max-width: 1080px)");
  drawer.open = !narrow.matches;
  narrow.onchange = () => (drawer.open ||= !narrow.matches);
  byId("clear", HTMLButtonElement).onclick = () => {
    match.open({ game: match.state.setup.game, input: "", options: {} });
    box.focus();
  };

  match.watch(["setup"], ({ setup }) => {
    editor.show(setup.input);
    byId("input-hint", HTMLElement).textContent = `${describe(setup.game).input}.`;
  });
  match.watch(["notes"], ({ notes }) => {
    const items = notes.slice(0, MAX_NOTES).map((note) => element("li", {}, note));
    byId("notes", HTMLElement).replaceChildren(...items);
  });
  match.watch(["problem"], ({ problem }) => {
    const inInput = problem?.source === "input";
    const shown = inInput || problem?.source === "options";
    box.ariaInvalid = String(inInput);
    byId("input-error", HTMLElement).replaceChildren(...(shown ? located(problem, editor) : []));
    drawer.open ||= shown;
  });
}

function located({ message, line, column }: Problem, editor: Editor): (Node | string)[] {
  if (line === null) return [message];
  const place = column === null ? `Line ${line}` : `Line ${line}, column ${column}`;
  const onclick = () => editor.selectLine(line);
  return [
    element("button", { className: "link", title: "Go to the line", onclick }, place),
    `: ${message}`,
  ];
}
