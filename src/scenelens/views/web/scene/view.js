// One scene, as the report and the app both show it. `page` comes from `page_data` in Python.

import { card, drawing, fill, html, say } from "../dom.js";
import { objectsCard, percent, placementRows, relationsCard } from "./lists.js";
import { PhotoPanel } from "./photo.js";
import { RoomPanel } from "./room.js";
import { Spotlight } from "./spotlight.js";

const LAYERS = { labels: "Labels", outlines: "Outlines", arrows: "Arrows", edges: "Room edges" };
const HINT = "Point at or tap anything to light it up.";
const ATTENTION = "Tints each object by how much the network looked at it as it chose that end " +
  "of a key relation.";

/** The lists that all panels share, less what scores under `least`. */
function modelOf(page, least) {
  const all = page.objects.map((each, row) => {
    const marker = { "data-object": row, style: `--colour: ${each.colour}` };
    return { ...page.scene.objects[row], ...each, row, marker };
  });
  const isShown = (each) => each.score >= least && (each.ends ?? []).every(isShown);
  const relations = page.relations.map((each, row) => {
    const ends = [all[each.subject], all[each.object]];
    return { ...each, row, ends, marker: { "data-relation": row } };
  });
  return { ...page, objects: all.filter(isShown), relations: relations.filter(isShown) };
}

export class SceneView {
  #header = html("header");
  #photo = new PhotoPanel();
  #room = new RoomPanel();
  #status = html("figcaption", { class: "status", "aria-live": "polite" });
  #layers = html("div", { class: "layers", role: "group", "aria-label": "Shown on the photo" });
  #cards = html("div", { class: "cards" });
  #attention;
  #spotlight;
  #hint;
  /** For the page's own controls, above the cards. */
  controls = html("div", { class: "cards" });

  constructor() {
    const figure = html("figure", {}, this.#photo.element, this.#status);
    this.element = html(
      "article",
      { class: "scene" },
      this.#header,
      html("div", { class: "stage" }, figure, this.#layers),
      html("div", { class: "cards side" }, this.controls, this.#cards),
    );
    fill(this.#layers, Object.entries(LAYERS).map((layer) => this.#toggle(...layer)));
    this.#spotlight = new Spotlight(this.element, (item, lit, weights) => {
      this.#photo.light(lit);
      this.#room.light(lit);
      say(this.#status, item ? caption(item, weights) : this.#hint);
    });
    const choices = [["", "off"], ["subject", "for the subject"], ["object", "for the object"]];
    const select = html(
      "select",
      { onchange: () => this.#spotlight.attend(select.value) },
      choices.map(([value, text]) => html("option", { value }, text)),
    );
    this.#attention = html(
      "div",
      { class: "attention" },
      html("label", {}, "Attention ", select),
      html("span", { class: "note" }, ATTENTION),
    );
  }

  /** `image` is a loaded `img` if there is one, and `fetchModel` gives the room's GLB. */
  show(page, { image, fetchModel, least = 0 }) {
    const model = modelOf(page, least), { scene } = page;
    const isWhole = model.objects.length === page.objects.length &&
      model.relations.length === page.relations.length;
    // The sentence could name what is hidden.
    const headline = isWhole ? page.headline : `What scores at least ${percent(least)}`;
    const tags = [scene.place, ...scene.tags].filter(Boolean);
    fill(
      this.#header,
      html("h1", { tabindex: -1 }, headline),
      html(
        "p",
        { class: "about" },
        tags.map(({ label }) => html("span", { class: "tag" }, label)),
        html("span", { class: "name" }, page.title),
        html("span", {}, `${scene.width} × ${scene.height}`),
      ),
    );
    this.element.style.setProperty("--aspect", scene.width / scene.height);
    this.#layers.querySelector("[data-layer=edges]").hidden = !scene.room;
    this.#hint = model.objects.length ? HINT : "";
    if (image) image.alt = page.headline;
    this.#photo.show(model, image);
    fill(
      this.#cards,
      relationsCard(model, this.#attention),
      objectsCard(model),
      this.#roomCards(model),
    );
    if (page.plan) this.#room.show(scene, fetchModel);
    this.#spotlight.show(model);
  }

  #roomCards(model) {
    const { facts, plan } = model;
    const terms = facts
      .map(([term, lines]) => [html("dt", {}, term), lines.map((line) => html("dd", {}, line))]);
    return [
      terms.length > 0 && card(
        plan ? "Room and camera" : "Camera",
        { class: "card room" },
        plan && this.#room.element,
        html("dl", {}, terms),
      ),
      plan && card("Floor plan", { class: "card floor-plan" }, drawing(plan), placementRows(model)),
    ];
  }

  #toggle(name, text) {
    const onchange = () => this.element.classList.toggle(`without-${name}`, !box.checked);
    const checked = name !== "edges";
    const box = html("input", { type: "checkbox", checked, autocomplete: "off", onchange });
    onchange();
    return html("label", { "data-layer": name }, box, text);
  }
}

function caption(item, weights) {
  const looked = [...weights ?? []].map(([each, weight]) => `${each.name} ${percent(weight)}`);
  const attention = looked.length > 0 && `looked at ${looked.join(", ")}`;
  return [item.text, `score ${percent(item.score)}`, attention || item.placement]
    .filter(Boolean).join(" · ");
}
