import type { Mark } from "../marks";

type Child = Node | string;

export function byId<T extends Element>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`The page has no ${type.name} #${id}`);
  return found;
}

/** Strings become text nodes, so a name from a file is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function svgElement(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: Child[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

export function badge({ tone, symbol, label }: Mark): HTMLElement {
  const icon = element("span", { ariaHidden: "true" }, `${symbol} `);
  return element("span", { className: `badge ${tone}` }, icon, label);
}

export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Ignores the second click of a double click, which would play a move in the next position. */
export function onSingleClick(act: () => void): (event: UIEvent) => void {
  return ({ detail }) => {
    if (detail <= 1) act();
  };
}

/** A download link, whose object URL lives until `releaseFiles` is called on an ancestor. */
export function fileLink(name: string, text: string): HTMLAnchorElement {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  return element("a", { href, download: name }, name);
}

export function releaseFiles(panel: HTMLElement): void {
  for (const link of panel.querySelectorAll("a")) URL.revokeObjectURL(link.href);
  panel.replaceChildren();
}
