import { describe } from "../games";
import type { Match } from "../match";
import type { Game, OptionField, Options } from "../protocol";
import { byId, element } from "./dom";

type Control = HTMLInputElement | HTMLSelectElement;

export function mountOptions(match: Match): void {
  const panel = byId("options", HTMLElement);
  const drawer = byId("rare-drawer", HTMLDetailsElement);
  let shownGame: Game | null = null;
  let controls: Control[] = [];

  panel.onchange = () => match.open({ ...match.state.setup, options: read(controls) });

  match.watch(["setup"], ({ setup }) => {
    if (setup.game !== shownGame) {
      shownGame = setup.game;
      const { fields } = describe(setup.game);
      const rare = fields.filter(({ usual }) => !usual);
      byId("usual-options", HTMLElement).replaceChildren(
        ...fields.filter(({ usual }) => usual).map(explained),
      );
      byId("rare-options", HTMLElement).replaceChildren(...rare.map(explained));
      drawer.hidden = rare.length === 0;
      drawer.open = false;
      controls = [...panel.querySelectorAll<Control>("input, select")];
    }
    for (const control of controls) {
      const value = setup.options[control.name];
      drawer.open ||= value !== undefined && drawer.contains(control);
      if (isCheckbox(control)) control.checked = value === true;
      else control.value = String(value ?? "");
    }
  });
}

function isCheckbox(control: Control): control is HTMLInputElement & { type: "checkbox" } {
  return control.type === "checkbox";
}

function read(controls: Control[]): Options {
  const options: Options = {};
  for (const control of controls) {
    const { name, type, value } = control;
    if (isCheckbox(control)) {
      if (control.checked) options[name] = true;
    } else if (value !== "") {
      options[name] = type === "number" ? Number(value) : value;
    }
  }
  return options;
}

function explained(field: OptionField): HTMLElement {
  return element("div", {}, labelled(field), element("p", { className: "help" }, `${field.help}.`));
}

function labelled(field: OptionField): HTMLLabelElement {
  const name = field.key;
  if (field.kind === "flag") {
    return element(
      "label",
      { className: "flag" },
      element("input", { type: "checkbox", name }),
      field.label,
    );
  }
  const control =
    field.kind === "choice"
      ? element(
          "select",
          { name },
          new Option("automatic", ""),
          ...field.choices.map((choice, i) => new Option(field.choice_labels[i] ?? choice, choice)),
        )
      : element("input", {
          name,
          type: field.kind,
          placeholder: field.placeholder,
          min: String(field.least),
        });
  return element("label", { className: "field" }, field.label, control);
}
