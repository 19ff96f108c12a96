import { toFragment } from "../link";
import type { Match } from "../match";
import { byId } from "./dom";

export function mountShare(match: Match): void {
  const note = byId("share-note", HTMLElement);
  let fragment: string | null = null;

  match.watch(["position", "solverSide"], ({ position }) => {
    note.textContent = "";
    fragment = position && toFragment(match.saved);
    history.replaceState(null, "", fragment ?? location.pathname);
  });

  byId("copy-link", HTMLButtonElement).onclick = async () => {
    if (!match.state.position) note.textContent = "There is no position to link to.";
    else note.textContent = fragment ? await copyAddress() : "This input is too large for a link.";
  };
}

async function copyAddress(): Promise<string> {
  try {
    await navigator.clipboard.writeText(location.href);
    return "Link copied.";
  } catch {
    return "Copy the link from the address bar.";
  }
}
