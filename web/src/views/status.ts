import { counted, obstacle } from "../marks";
import type { Match } from "../match";
import type { Want } from "../protocol";
import { movesMade, type State } from "../state";
import { byId, sentence } from "./dom";

const ACTIVITIES: Record<Want | "check", string> = {
  position: "Reading the position",
  reply: "Choosing a move",
  analysis: "Judging every move",
  letters: "Solving every letter",
  strategy: "Making the card",
  proof: "Writing the proof",
  check: "Checking the proof",
};

export function mountStatus(match: Match): void {
  const situation = byId("situation", HTMLElement);
  const bar = byId("progress-bar", HTMLProgressElement);
  byId("cancel", HTMLButtonElement).onclick = () => match.cancel();
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && match.state.waitingFor) match.cancel();
  });

  match.watch(["position", "problem", "waitingFor", "cancelled"], (state) => {
    const text = headline(state);
    // Setting the same text again would make a screen reader repeat it.
    if (situation.textContent !== text) situation.textContent = text;
    situation.classList.toggle("over", Boolean(state.position?.ending));
  });
  match.watch(["line", "cancelled"], (state) => {
    byId("remark", HTMLElement).textContent = remark(state);
  });
  match.watch(["problem"], ({ problem }) => {
    byId("solver-error", HTMLElement).textContent =
      problem?.source === "solver" ? sentence(problem.message) : "";
  });
  match.watch(["waitingFor", "progress"], ({ waitingFor, progress }) => {
    document.body.dataset.busy = String(waitingFor !== null);
    byId("progress", HTMLElement).hidden = waitingFor === null;
    if (!waitingFor) return;
    const effort = progress
      ? ` ${progress.seconds.toFixed(1)} s, ${counted(progress.nodes, "position")}`
      : "";
    byId("progress-text", HTMLElement).textContent = `${ACTIVITIES[waitingFor]}…${effort}`;
    if (progress) bar.value = progress.share;
    else bar.removeAttribute("value");
  });
}

function headline({ position, problem, waitingFor }: State): string {
  if (position) return position.ending ?? position.situation;
  if (waitingFor) return "Reading…";
  return problem
    ? "This position cannot be played."
    : "Open an example, paste an input or drop a file.";
}

function remark(state: State): string {
  if (state.cancelled) return "Cancelled.";
  const last = state.line[movesMade(state) - 1];
  if (!last || last.origin === "person") return "";
  return last.origin === "guess"
    ? `The solver played ${last.name}. That is only a guess: ${obstacle(last.stopReason)}.`
    : `The solver played ${last.name}.`;
}
