import type { StylesheetJson } from "cytoscape";

const TONES = [
  { tone: "win", line: "solid" },
  { tone: "lose", line: "dashed" },
  { tone: "draw", line: "solid" },
  { tone: "unknown", line: "dotted" },
] as const;

/** A canvas cannot use CSS variables, so the colours are read from the page. */
export function graphStyle(): StylesheetJson {
  const page = getComputedStyle(document.body);
  const colour = (name: string) => page.getPropertyValue(`--${name}`).trim();
  const stroke = (name: string) => ({
    "line-color": colour(name),
    "target-arrow-color": colour(name),
  });
  return [
    {
      selector: "node",
      style: {
        label: "data(label)",
        width: "data(width)",
        height: "data(height)",
        shape: "round-rectangle",
        "corner-radius": "20px",
        "background-color": colour("surface"),
        "border-color": colour("edge"),
        "border-width": 1.5,
        color: colour("text"),
        "font-family": page.fontFamily,
        "font-size": 14,
        "font-weight": 600,
        "text-valign": "center",
      },
    },
    {
      selector: "edge",
      style: {
        ...stroke("edge"),
        width: 1.5,
        "curve-style": "bezier",
        "control-point-step-size": 34,
        "loop-sweep": "50deg",
        label: "data(label)",
        color: colour("muted"),
        "font-family": page.fontFamily,
        "font-size": 12,
        "text-background-color": colour("surface"),
        "text-background-opacity": 1,
        "text-background-padding": "2px",
        "text-background-shape": "roundrectangle",
        "text-events": "yes",
      },
    },
    {
      selector: "edge:loop",
      style: {
        "loop-direction": "data(loopDirection)",
        "control-point-step-size": (edge) => edge.data("loopSize") as number,
      },
    },
    { selector: "edge.directed", style: { "target-arrow-shape": "triangle" } },
    { selector: "edge.crowded", style: { width: 1, opacity: 0.45, "arrow-scale": 0.8 } },
    {
      selector: "edge.used",
      style: {
        ...stroke("used"),
        width: 2.5,
        "line-style": "dashed",
        "line-dash-pattern": [3, 5],
        opacity: 1,
      },
    },
    {
      selector: "edge.fanned",
      style: {
        "curve-style": "round-taxi",
        "taxi-direction": "horizontal",
        "taxi-turn": 24,
      },
    },
    {
      selector: "node.used",
      style: {
        "border-style": "dashed",
        color: colour("muted"),
        "background-color": colour("ground"),
      },
    },
    {
      selector: "edge.marked",
      style: {
        "underlay-color": colour("highlight"),
        "underlay-opacity": 0.4,
        "underlay-padding": 6,
      },
    },
    { selector: "node.marked", style: { "background-color": colour("highlight-ground") } },
    { selector: "edge.legal", style: { ...stroke("accent"), width: 3, opacity: 1, "z-index": 2 } },
    { selector: "edge.legal.thin", style: { width: 1.2, opacity: 0.6 } },
    {
      selector: "node.legal",
      style: { "border-color": colour("accent"), "border-width": 2.5, "z-index": 3 },
    },
    ...TONES.map(({ tone, line }) => ({
      selector: `edge.legal.${tone}`,
      style: {
        ...stroke(tone),
        color: colour(tone),
        "line-style": line,
        "font-size": 16,
        "font-weight": 700,
      },
    })),
    ...TONES.map(({ tone }) => ({
      selector: `node.legal.${tone}`,
      style: { "border-color": colour(tone), color: colour(tone) },
    })),
    {
      selector: "edge.legal.fanned",
      style: { ...stroke("edge"), width: 1.5, "line-style": "solid", opacity: 1 },
    },
    {
      selector: "node.token",
      style: {
        "background-color": colour("accent"),
        "border-color": colour("accent"),
        "border-style": "solid",
        color: colour("on-accent"),
        "z-index": 4,
      },
    },
    {
      selector: "node.token.marked",
      style: { "border-color": colour("highlight"), "border-width": 4 },
    },
    { selector: "edge.legal.hovered", style: { width: 5, opacity: 1 } },
    { selector: "node.legal.hovered", style: { "border-width": 4 } },
  ];
}
