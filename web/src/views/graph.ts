import cytoscape, { type Core, type EventObject, type SingularElementReturnValue } from "cytoscape";
import { describe } from "../games";
import { fanPoints } from "./fan";
import { elementsOf, type Scene } from "./graph-elements";
import { layOut, type Layout } from "./graph-layout";
import { graphStyle } from "./graph-style";

const PADDING = 14;
const LOOP_ROOM = 56;
const RING_GAP = 10;
const SPRING_GAP = 55;
const MAX_ZOOM_TO_FIT = 1.3;
const MIN_LEGIBLE_ZOOM = 0.75;
// Smaller graphs fit the screen, and leave the wheel and the finger to scroll the page.
const ZOOMABLE_NODES = 30;

export class GraphView {
  private readonly canvas: Core;
  private scene: Scene | null = null;
  private layout: Layout = { ring: true, points: [] };
  private layoutKey = "";
  private hasUserViewport = false;
  private origin: number | null = null;

  constructor(
    private readonly box: HTMLElement,
    private readonly fitButton: HTMLButtonElement,
    private readonly play: (move: string) => void,
  ) {
    this.canvas = cytoscape({
      container: box,
      style: graphStyle(),
      autoungrabify: true,
      autounselectify: true,
      boxSelectionEnabled: false,
      minZoom: 0.1,
      maxZoom: 3,
    });
    this.canvas.on("tap", (event) => this.tap(event));
    this.canvas.on("mouseover mouseout", ".legal", (event) => this.hover(event));
    fitButton.onclick = () => {
      this.fit(0);
      this.hasUserViewport = true;
    };
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () =>
      this.canvas.style(graphStyle()),
    );
    this.canvas.on("scrollzoom pinchzoom dragpan", () => (this.hasUserViewport = true));
    new ResizeObserver(() => (this.hasUserViewport ? this.canvas.resize() : this.fit())).observe(
      box,
    );
  }

  show(scene: Scene): void {
    const key = JSON.stringify(scene.graph.nodes.map(({ label }) => label));
    this.hasUserViewport &&= scene.setup === this.scene?.setup;
    if (key !== this.layoutKey || scene.setup !== this.scene?.setup)
      this.layout = layOut(scene.setup.game, scene.graph);
    this.layoutKey = key;
    this.scene = scene;
    this.draw(null);
    if (this.hasUserViewport) this.followToken();
    else this.fit();

    this.canvas.userZoomingEnabled(this.isZoomable).userPanningEnabled(this.isZoomable);
    this.fitButton.hidden = !this.isZoomable;
  }

  private get isFan(): boolean {
    return this.scene !== null && describe(this.scene.setup.game).layout === "fan";
  }

  private get isZoomable(): boolean {
    return !this.isFan && this.canvas.nodes().length > ZOOMABLE_NODES;
  }

  private draw(origin: number | null): void {
    if (!this.scene) return;
    const elements = elementsOf(this.scene, origin);
    this.origin = origin;
    this.box.style.cursor = "";
    this.canvas.batch(() => {
      this.canvas.elements().remove();
      this.canvas.add(elements);
      this.place();
    });
  }

  private place(): void {
    const { ring, points } = this.layout;
    const width = this.box.clientWidth / MAX_ZOOM_TO_FIT / 2 - LOOP_ROOM;
    const height = this.box.clientHeight / MAX_ZOOM_TO_FIT / 2 - LOOP_ROOM;
    const widths = this.canvas.nodes().map((node) => Number(node.data("width")));
    if (this.isFan) {
      const places = fanPoints(widths, this.box);
      this.canvas.nodes().positions((_, index) => places[index] ?? { x: 0, y: 0 });
      return;
    }
    const meanWidth = widths.reduce((sum, one) => sum + one, 0) / Math.max(1, widths.length);
    const needed = ring
      ? Math.max(1.5 * meanWidth, (points.length * (meanWidth + RING_GAP)) / (2 * Math.PI))
      : (Math.sqrt(points.length) * (meanWidth + SPRING_GAP)) / 2;
    const widest = this.box.clientWidth / MIN_LEGIBLE_ZOOM / 2 - PADDING - Math.max(...widths) / 2;
    const radiusY = Math.max(needed, Math.min(width, height));
    const roomy = Math.max(needed, Math.min(width + LOOP_ROOM / 2, 1.5 * radiusY));
    const radiusX = ring ? radiusY : this.isZoomable ? roomy : Math.min(roomy, widest);
    this.canvas.nodes().forEach((node) => {
      const { x, y } = points[Number(node.id())] ?? { x: 0, y: 0 };
      node.position({ x: x * radiusX, y: y * radiusY });
      node.connectedEdges(":loop").data("loopDirection", `${Math.atan2(x, -y).toFixed(2)}rad`);
    });
  }

  /** Pans to the token if it or a legal move is out of view, and keeps the user's zoom. */
  private followToken(): void {
    const near = this.canvas.nodes(".token, .legal");
    const { x1, y1, x2, y2 } = near.renderedBoundingBox();
    if (x1 < 0 || y1 < 0 || x2 > this.canvas.width() || y2 > this.canvas.height())
      this.canvas.center(near);
  }

  /** Zooms to fit the graph. If that would be illegible, it shows the part around the token. */
  private fit(leastZoom = this.isZoomable ? MIN_LEGIBLE_ZOOM : 0): void {
    this.canvas.resize();
    this.canvas.batch(() => this.place());
    this.canvas.fit(undefined, PADDING);
    if (this.canvas.zoom() > MAX_ZOOM_TO_FIT) this.canvas.zoom(MAX_ZOOM_TO_FIT).center();
    if (this.canvas.zoom() < leastZoom)
      this.canvas.zoom(leastZoom).center(this.canvas.nodes(".token"));
  }

  private tap(event: EventObject): void {
    if (event.originalEvent.detail > 1) return; // The second click of a double click.
    const target =
      event.target === this.canvas ? null : (event.target as SingularElementReturnValue);
    const move = target?.data("move") as string | null | undefined;
    if (typeof move === "string") this.play(move);
    else if (target?.hasClass("legal")) this.draw(Number(target.id()));
    else if (this.origin !== null) this.draw(null);
  }

  private hover(event: EventObject): void {
    const over = event.type === "mouseover";
    (event.target as SingularElementReturnValue).toggleClass("hovered", over);
    this.box.style.cursor = over ? "pointer" : "";
  }
}
