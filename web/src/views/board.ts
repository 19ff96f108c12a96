import type { MarkOf } from "../marks";
import type { Board, Rectangle } from "../protocol";
import { onSingleClick, svgElement } from "./dom";

const SIDE = 400;
const MARGIN = 30;
const GRIP = 28;

interface Target {
  area: Rectangle;
  labelX: number;
  labelY: number;
}

export function drawBoard(
  board: Board,
  moves: string[],
  markOf: MarkOf,
  play: (move: string) => void,
): SVGElement {
  const [cellWidth, cellHeight] = [SIDE / board.columns, SIDE / board.rows];
  const cell = Math.min(cellWidth, cellHeight);
  const toScreenX = (x: number) => x * cellWidth;
  const toScreenY = (y: number) => SIDE - y * cellHeight;
  const piece = {
    x: toScreenX(board.piece.x),
    y: toScreenY(board.piece.y + board.piece.height),
    width: board.piece.width * cellWidth,
    height: board.piece.height * cellHeight,
  };
  const gridLines = [
    ...Array.from({ length: board.columns + 1 }, (_, x) => `M${toScreenX(x)} 0V${SIDE}`),
    ...Array.from({ length: board.rows + 1 }, (_, y) => `M0 ${toScreenY(y)}H${SIDE}`),
  ];
  const maxCoins = Math.max(1, ...board.coins.map(({ count }) => count));
  const coins = board.coins.map(({ x, y, count }) => {
    const r = cell * (0.1 + 0.2 * Math.sqrt(count / maxCoins));
    return svgElement("circle", {
      class: "coin",
      cx: toScreenX(x + 0.5),
      cy: toScreenY(y + 0.5),
      r,
    });
  });
  const cuts = board.cuts.map(({ x1, y1, x2, y2 }) =>
    svgElement("path", {
      class: "cut",
      d: `M${toScreenX(x1)} ${toScreenY(y1)}L${toScreenX(x2)} ${toScreenY(y2)}`,
    }),
  );
  const discarded = outline({ x: 0, y: 0, width: SIDE, height: SIDE }) + outline(piece);

  return svgElement(
    "svg",
    { viewBox: `${-MARGIN} ${-MARGIN} ${SIDE + 2 * MARGIN} ${SIDE + 2 * MARGIN}` },
    svgElement("path", { class: "rulings", d: gridLines.join("") }),
    ...coins,
    svgElement("path", { class: "discarded", d: discarded }),
    svgElement("rect", { class: "piece", ...piece }),
    ...cuts,
    ...moves.map((move) => drawMove(move, piece, markOf, play)),
  );
}

function outline({ x, y, width, height }: Rectangle): string {
  return `M${x} ${y}h${width}v${height}h${-width}z`;
}

function drawMove(
  move: string,
  piece: Rectangle,
  markOf: MarkOf,
  play: (move: string) => void,
): SVGElement {
  const { area, labelX, labelY } = targetOf(move, piece);
  const mark = markOf(move);
  const label = mark ? `${move} ${mark.symbol} ${mark.label}` : move;
  const sideways = move === "hor" || move === "left" || move === "right";
  const transform = `translate(${labelX} ${labelY}) rotate(${sideways ? -90 : 0})`;
  const group = svgElement(
    "g",
    { class: `target ${mark?.tone ?? ""}`, "data-move": move },
    svgElement("rect", { ...area }),
    svgElement("text", { transform }, label),
  );
  const { x, y, width, height } = area;
  if (move === "ver") group.append(svgElement("path", { d: `M${x + width / 2} ${y}v${height}` }));
  if (move === "hor") group.append(svgElement("path", { d: `M${x} ${y + height / 2}h${width}` }));
  group.onclick = onSingleClick(() => play(move));
  return group;
}

/** A move's clickable area. Its label is outside the piece, which may be too small to hold it. */
function targetOf(move: string, { x, y, width, height }: Rectangle): Target {
  const middleX = x + width / 2;
  const middleY = y + height / 2;
  const grip = Math.min(GRIP, width / 2, height / 2);
  const above = { labelX: middleX, labelY: y - MARGIN / 2 };
  const below = { labelX: middleX, labelY: y + height + MARGIN / 2 };
  const toLeft = { labelX: x - MARGIN / 2, labelY: middleY };
  const toRight = { labelX: x + width + MARGIN / 2, labelY: middleY };
  switch (move) {
    case "ver":
      return { area: { x: middleX - grip / 2, y, width: grip, height }, ...above };
    case "hor":
      return { area: { x, y: middleY - grip / 2, width, height: grip }, ...toLeft };
    case "left":
      return { area: { x, y, width: width / 2, height }, ...toLeft };
    case "right":
      return { area: { x: middleX, y, width: width / 2, height }, ...toRight };
    case "up":
      return { area: { x, y, width, height: height / 2 }, ...above };
    default:
      return { area: { x, y: middleY, width, height: height / 2 }, ...below };
  }
}
