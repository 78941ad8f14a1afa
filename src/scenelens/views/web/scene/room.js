// The room in 3D: its model, on a grid of metres, and the camera that took the photo.

import { button, html, svg } from "../dom.js";
import { readMeshes } from "./glb.js";
import { dot, listenForMoves, moved, Orbit } from "./orbit.js";
import { Renderer } from "./renderer.js";

const [WIDTH, HEIGHT] = [400, 300];
const MOST_GRID_LINES = 60;
const KEYS = "The room in 3D. The arrow keys turn it, and plus and minus zoom.";
const HINT = "Drag to turn. A square is 1 m.";

export class RoomPanel {
  #canvas = html("canvas");
  #grid = svg("path", { class: "grid" });
  #camera = svg("path", { class: "camera" });
  #note = html("span", { class: "note" }, HINT);
  #litNames = new Set();
  #isNear = false;
  #renderer;
  #orbit;
  #scene;
  #fetchModel;
  #loaded;

  constructor() {
    const layer = (child) => svg("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, child);
    const attributes = { class: "room-view", tabindex: 0, role: "img", "aria-label": KEYS };
    const view = html("div", attributes, layer(this.#grid), this.#canvas, layer(this.#camera));
    const change = (act) => {
      if (this.#orbit) act(this.#orbit);
      this.#draw();
    };
    const action = (text, act, label) => button(text, () => change(act), { "aria-label": label });
    const actions = html(
      "div",
      { class: "actions" },
      action("From outside", (orbit) => orbit.fromOutside()),
      action("From the camera", (orbit) => orbit.fromCamera(this.#scene, WIDTH / HEIGHT)),
      action("+", (orbit) => orbit.move(0, 0, 0.8), "Zoom in"),
      action("−", (orbit) => orbit.move(0, 0, 1.25), "Zoom out"),
      this.#note,
    );
    this.element = html("div", {}, view, actions);
    listenForMoves(view, (...step) => change((orbit) => orbit.move(...step)));
    new ResizeObserver(() => this.#draw()).observe(view);
    new IntersectionObserver((changes) => {
      this.#isNear = changes.at(-1).isIntersecting;
      this.#load();
    }, { rootMargin: "400px" }).observe(view);
  }

  /** `fetchModel` gives the GLB's bytes. It is called once the panel nears the screen. */
  show(scene, fetchModel) {
    [this.#scene, this.#fetchModel] = [scene, fetchModel];
    this.#load();
  }

  light(lit) {
    this.#litNames = new Set([...lit].map((each) => each.name));
    this.#draw();
  }

  async #load() {
    const wanted = this.#fetchModel;
    if (wanted === this.#loaded) return this.#draw();
    this.element.dataset.state = "loading";
    if (!this.#isNear) return;
    this.#loaded = wanted;
    try {
      this.#renderer ??= Renderer.on(this.#canvas);
      if (!this.#renderer) throw new Error("This browser has no WebGL, which the 3D view needs.");
      const meshes = await readMeshes(await wanted());
      if (wanted !== this.#fetchModel) return;
      this.#renderer.load(meshes);
      this.#orbit = new Orbit([0, 0, 0, ...meshes.flatMap(({ corners }) => [...corners])]);
      this.#orbit.fromOutside();
      this.element.dataset.state = "shown";
      this.#note.textContent = HINT;
      this.#draw();
    } catch (error) {
      if (wanted !== this.#fetchModel) return;
      // It is tried again when it next comes into view.
      this.#loaded = null;
      this.#note.textContent = error.message;
    }
  }

  #draw() {
    if (!this.#orbit || !this.#isNear || !this.#canvas.clientWidth) return;
    const { eye, axes, focal, radius } = this.#orbit;
    const near = radius / 50;
    this.#renderer.draw(this.#orbit, near, this.#litNames);
    const seen = (point) => axes.map((axis) => dot(axis, moved(point, eye, -1)));
    const onScreen = (
      [x, y, z],
    ) => [WIDTH / 2 + HEIGHT * focal * x / z, HEIGHT / 2 + HEIGHT * focal * y / z];
    const cut = (
      a,
      b,
    ) => (a[2] >= near ? a : moved(a, moved(b, a, -1), (near - a[2]) / (b[2] - a[2])));
    const path = (segments) =>
      segments.map((ends) => ends.map(seen))
        .filter(([a, b]) => Math.max(a[2], b[2]) > near)
        .map(([a, b]) => `M${onScreen(cut(a, b))}L${onScreen(cut(b, a))}`).join("");
    const isAtLens = Math.hypot(...eye) < radius / 5;
    this.#grid.setAttribute("d", path(floorGrid(this.#orbit)));
    this.#camera.setAttribute("d", isAtLens ? "" : path(frustum(this.#scene, radius / 8)));
  }
}

function frustum(
  { camera: { rotation: [right, down, forward], focal_length }, width, height },
  depth,
) {
  const step = depth / focal_length / 2;
  const corners = [[1, 1], [1, -1], [-1, -1], [-1, 1]].map(([x, y]) =>
    moved(moved(moved([0, 0, 0], forward, depth), right, x * width * step), down, y * height * step)
  );
  return corners.flatMap((each, index) => [[[0, 0, 0], each], [each, corners.at(index - 1)]]);
}

/** Squares of one metre, at the level of the floor. */
function floorGrid({ least, most }) {
  const metres = (axis) => {
    const first = Math.floor(least[axis]);
    const length = Math.min(Math.ceil(most[axis]) - first + 1, MOST_GRID_LINES);
    return Array.from({ length }, (_, step) => first + step);
  };
  const [xs, y, zs] = [metres(0), most[1], metres(2)];
  return [
    ...xs.map((x) => [[x, y, zs[0]], [x, y, zs.at(-1)]]),
    ...zs.map((z) => [[xs[0], y, z], [xs.at(-1), y, z]]),
  ];
}
