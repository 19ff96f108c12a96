import { describe } from "../games";
import type { Match } from "../match";
import { acceptsMove, canRestart, redoTarget, undoTarget, type State } from "../state";
import { byId } from "./dom";

export function mountControls(match: Match): void {
  bindButton(
    match,
    "undo",
    (state) => undoTarget(state) !== null,
    () => match.undo(),
  );
  bindButton(
    match,
    "redo",
    (state) => redoTarget(state) !== null,
    () => match.redo(),
  );
  bindButton(match, "restart", canRestart, () => match.restart());
  bindButton(match, "solver-move", acceptsMove, () => match.letSolverMove());
  bindButton(
    match,
    "prove",
    ({ position }) => position !== null,
    () => match.prove(),
  );
  bindSettings(match);

  addEventListener("keydown", (event) => {
    const typing =
      event.target instanceof Element &&
      event.target.matches("textarea, input:not([type=checkbox])");
    if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    if (event.shiftKey) match.redo();
    else match.undo();
  });
}

/** Uses aria-disabled, because a button that becomes `disabled` drops the keyboard's focus. */
function bindButton(
  match: Match,
  id: string,
  enabled: (state: State) => boolean,
  act: () => void,
): void {
  const button = byId(id, HTMLButtonElement);
  button.onclick = () => {
    if (enabled(match.state)) act();
  };
  match.watch(["setup", "position", "solverSide", "waitingFor"], (state) => {
    button.ariaDisabled = String(!enabled(state));
  });
}

function bindSettings(match: Match): void {
  const solver = byId("solver-side", HTMLSelectElement);
  const seconds = byId("seconds", HTMLSelectElement);
  const marking = byId("marking", HTMLInputElement);
  solver.onchange = () =>
    match.setSolverSide(solver.value === "" ? null : solver.value === "0" ? 0 : 1);
  seconds.onchange = () => match.setSeconds(Number(seconds.value));
  marking.onchange = () => match.setMarking(marking.checked);

  match.watch(["setup", "position", "solverSide", "seconds", "marking"], (state) => {
    describe(state.setup.game).sides.forEach((name, side) => {
      const option = solver.options[side];
      if (option) option.text = name;
    });
    byId("solver-field", HTMLElement).hidden = describe(state.setup.game).solitaire;
    solver.value = String(state.solverSide ?? "");
    seconds.value = String(state.seconds);
    marking.checked = state.marking;
  });
}
