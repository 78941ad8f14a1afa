// The photo with its outlines, tints, arrows, labels and the room's edges.

import { fill, html, svg } from "../dom.js";
import { Marks } from "./marks.js";
import { pathOf, Regions } from "./regions.js";

const LABEL_FONT = "500 12px system-ui, sans-serif";
const LABEL_PADDING = 14;
const DOT_WIDTH = 11;
const LONGEST_TEXT = 28;
// At rest the photo has a name for so many of its pixels, and an arrow for so much of its width.
const PIXELS_A_NAME = 24_000;
const WIDTH_AN_ARROW = 220;
const MOST_LIT_ARROWS = 3;
// So many objects of one label, each under this share of the photo, are named once.
const CROWD = 5;
const SMALL = 0.015;

const ruler = new OffscreenCanvas(1, 1).getContext("2d");
ruler.font = LABEL_FONT;

/** A label's text, and its width in pixels. */
function measured(text, extra = 0) {
  const letters = [...text];
  const short = letters.length > LONGEST_TEXT
    ? `${letters.slice(0, LONGEST_TEXT).join("")}…`
    : text;
  return [short, Math.ceil(ruler.measureText(short).width) + LABEL_PADDING + extra];
}

export class PhotoPanel {
  #shapes = svg("svg", { class: "shapes", preserveAspectRatio: "none", "aria-hidden": "true" });
  #lines = svg("svg", { class: "lines", "aria-hidden": "true" });
  #labels = html("div", { class: "labels", "aria-hidden": "true", style: `font: ${LABEL_FONT}` });
  #holes = svg("g");
  #lit = new Set();
  #shown;
  #regions;
  #resting;
  element = html("div", { class: "photo" });

  constructor() {
    new ResizeObserver(() => this.#layOut()).observe(this.element);
  }

  /** `image` is missing where the photo's file is gone. */
  show({ scene, objects, relations }, image) {
    const { width, height } = scene;
    this.#shown = { objects, relations };
    this.#regions = new Regions(objects, width, height);
    const { stack } = this.#regions;
    const whole = (attributes) => svg("rect", { width, height, ...attributes });
    const mask = (id, holes) => svg("mask", { id }, whole({ fill: "#fff" }), holes);
    const isBehind = (each) => each.kind === "surroundings";
    const inFront = stack.filter((each) => each.kind === "thing" && each.outline.length);
    this.#shapes.setAttribute("viewBox", `0 0 ${width} ${height}`);
    fill(
      this.#shapes,
      mask("behind", inFront.map(hole)),
      mask("unlit", this.#holes),
      whole({ class: "veil", mask: "url(#unlit)" }),
      svg("g", { mask: "url(#behind)" }, stack.filter(isBehind).map(shape)),
      svg("path", { class: "room-edges", d: roomEdges(scene) }),
      stack.filter((each) => !isBehind(each)).map(shape),
    );
    fill(this.element, image, this.#shapes, this.#lines, this.#labels);
    this.#layOut();
  }

  /** Dim all but these objects and relations, and give each of them a label or an arrow. */
  light(lit) {
    this.#lit = lit;
    // The veil keeps its holes while it fades.
    if (lit.size) fill(this.#holes, [...lit].filter((each) => !each.ends).map(hole));
    this.#draw();
  }

  #layOut() {
    const { clientWidth: width, clientHeight: height } = this.element;
    if (!this.#shown || !width || !height) return;
    const marks = this.#resting = new Marks(this.#regions, width, height);
    const key = this.#shown.relations.filter((each) => each.key_rank).slice(
      0,
      Math.max(1, width / WIDTH_AN_ARROW),
    );
    const keyEnds = key.flatMap((each) => each.ends);
    // Key objects choose first, then other things, and the surroundings last.
    const rank = (each) => (keyEnds.includes(each) ? 0 : each.kind === "thing" ? 1 : 2);
    const names = [...this.#names(keyEnds)].sort(([a], [b]) => rank(a) - rank(b));
    addMarks(marks, key, names.slice(0, Math.ceil(width * height / PIXELS_A_NAME)));
    this.#draw();
  }

  /** Clothes and parts are named only when lit, and a crowd once, with its number. */
  #names(keyEnds) {
    const named = this.#shown.objects
      .filter((each) => each.kind !== "detail" || keyEnds.includes(each));
    const names = new Map(named.map((each) => [each, each.name]));
    const small = named
      .filter((each) => !keyEnds.includes(each) && this.#regions.share(each) < SMALL);
    for (const [label, crowd] of Map.groupBy(small, (each) => each.label)) {
      if (crowd.length < CROWD) continue;
      crowd.slice(1).forEach((each) => names.delete(each));
      names.set(crowd[0], `${label} ×${crowd.length}`);
    }
    return names;
  }

  #draw() {
    let marks = this.#resting;
    if (!marks) return;
    if (this.#lit.size) {
      const lit = [...this.#lit];
      marks = marks.only(this.#lit);
      const relations = lit.filter((each) => each.ends).slice(0, MOST_LIT_ARROWS);
      addMarks(marks, relations, lit.filter((each) => !each.ends).map((each) => [each, each.name]));
    }
    fill(this.#lines, [...marks.labels].map(leader), [...marks.arrows].map(arrow));
    // A label that stays is not made anew, or the pointer on it would seem to have left.
    const wanted = [...marks.labels].map(([item, placed]) =>
      placed.element ??= label(item, placed)
    );
    [...this.#labels.children].forEach((each) => wanted.includes(each) || each.remove());
    this.#labels.append(...wanted.filter((each) => !each.parentNode));
  }
}

function addMarks(marks, relations, names) {
  const added = relations.filter((each) => !marks.arrows.has(each));
  added.forEach((each) => marks.addArrow(each));
  added.forEach((each) => marks.addPredicate(each, ...measured(each.predicate)));
  for (const [object, text] of names) {
    if (!marks.labels.has(object)) marks.addName(object, ...measured(text, DOT_WIDTH));
  }
}

function shape(object) {
  const kinds = `shape ${object.kind} ${object.outline.length ? "outlined" : "boxed"}`;
  return svg("path", { class: kinds, d: pathOf(object), ...object.marker });
}

function hole(object) {
  return svg("path", { d: pathOf(object) });
}

/** The sides of the room's faces, but for those along the photo's border. */
function roomEdges({ room, width, height }) {
  const isBorder = (a, b) =>
    [[0, 0], [0, width], [1, 0], [1, height]]
      .some(([axis, at]) => Math.abs(a[axis] - at) + Math.abs(b[axis] - at) < 1);
  const sides = Object.values(room?.faces ?? {})
    .flatMap((corners) => corners.map((each, index) => [corners.at(index - 1), each]));
  return sides.filter((side) => !isBorder(...side)).map(([a, b]) => `M${a}L${b}`).join("");
}

/** Its dot has the subject's colour. */
function arrow([relation, [start, end]]) {
  const degrees = Math.atan2(end[1] - start[1], end[0] - start[0]) * 180 / Math.PI;
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  const d = `M0 0H${length}m-8 -5l8 5l-8 5`;
  return svg(
    "g",
    { class: "arrow", transform: `translate(${start}) rotate(${degrees})` },
    svg("path", { class: "shadow", d }),
    svg("path", { d }),
    svg("circle", { r: 4.5, fill: relation.ends[0].colour }),
  );
}

function leader([item, { anchor, box: [left, top, right, bottom] }]) {
  if (!anchor) return null;
  const within = (value, from, to) => Math.min(Math.max(value, from), to);
  const from = [within(anchor[0], left + 6, right - 6), within(anchor[1], top, bottom)];
  const d = `M${from}L${anchor}`;
  const kind = item.ends ? "leader predicate" : "leader";
  const end = svg("circle", { cx: anchor[0], cy: anchor[1], r: 1, fill: "#fff" });
  return svg("g", { class: kind }, svg("path", { class: "shadow", d }), svg("path", { d }), end);
}

function label(item, { text, box: [left, top, right, bottom] }) {
  const element = html(
    "span",
    { class: `label ${item.kind ?? "predicate"}`, ...item.marker },
    text,
  );
  const place = { left, top, width: right - left, height: bottom - top };
  for (const [name, pixels] of Object.entries(place)) element.style[name] = `${pixels}px`;
  return element;
}
