// The report's script. Its file holds the scene and the photo.

import { fill, html, pageData } from "./dom.js";
import { scoreSlider } from "./scene/score.js";
import { SceneView } from "./scene/view.js";

const page = pageData();
const image = document.querySelector("main img");
await image.decode();
const fetchModel = () => Uint8Array.from(atob(page.glb), (each) => each.charCodeAt(0)).buffer;
const view = new SceneView();
fill(document.querySelector("main"), view.element);
if (page.objects.length) {
  const oninput = ({ target }) =>
    view.show(page, { image, fetchModel, least: target.valueAsNumber });
  fill(view.controls, html("div", { class: "card" }, scoreSlider({ value: 0, oninput })));
}
view.show(page, { image, fetchModel });

// A gallery's links carry its name. A report that is opened by itself has nowhere to go back to.
const gallery = location.hash.slice(1);
if (/^index(-\d+)?\.html$/.test(gallery)) {
  const link = html("a", { class: "back", href: gallery }, "All photos");
  document.body.prepend(html("nav", { class: "bar" }, link));
}
