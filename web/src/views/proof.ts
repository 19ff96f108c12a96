import { inputName } from "../command";
import { describe } from "../games";
import type { Match } from "../match";
import { byId, element, fileLink, releaseFiles } from "./dom";

export function mountProof(match: Match): void {
  const panel = byId("proof", HTMLElement);
  match.watch(["proof"], ({ proof, setup }) => {
    releaseFiles(panel);
    if (!proof) return;
    const certificate = fileLink(`${setup.game}.proof`, proof.text);
    const input = fileLink(inputName(setup), proof.input ?? setup.input);
    const subject = describe(setup.game).proves_start ? "the starting position" : "this position";
    panel.append(
      element("p", {}, certificate, ` proves ${subject}. Save `, input, " too, and run"),
      element("code", {}, `whowins check ${input.download} ${certificate.download}`),
    );
    certificate.click();
  });
  match.watch(["checked"], ({ checked }) => {
    const box = byId("checked", HTMLElement);
    box.replaceChildren();
    if (!checked) return;
    box.className = `note ${checked.verified ? "win" : "lose"}`;
    const verdict = checked.verified ? `Verified: ${checked.result}` : "Rejected";
    box.append(element("h3", { className: "badge" }, verdict), checked.message);
    box.scrollIntoView({ block: "nearest" });
  });
}
