// The options of one photo's scene.

import { button, card, html } from "../dom.js";
import { scoreSlider } from "../scene/score.js";

const SLIDER_REST_MS = 200;
const FIND = "An unknown word downloads a 613 MB model, once.";
const SCALE = "A photo shows a room's shape but not its size, so the metres are an estimate " +
  "until you give one of these heights.";

/** `apply` gets all options, by their names in the API, whenever one changes. */
export function controlsCard(options, apply) {
  const values = { ...options };
  const change = (name, value) => apply(Object.assign(values, { [name]: value }));
  const field = (name, text, attributes) =>
    html(
      "label",
      { class: "field" },
      html("span", {}, text),
      html("input", {
        name,
        value: options[name],
        autocomplete: "off",
        onchange: ({ target }) => target.reportValidity() && change(name, target.value.trim()),
        ...attributes,
      }),
    );
  const metres = { type: "number", min: 0, step: "any", placeholder: "metres" };

  let resting;
  const slider = scoreSlider({
    value: options.min_score ?? null,
    unset: "auto",
    oninput: ({ target }) => {
      clearTimeout(resting);
      resting = setTimeout(() => change("min_score", target.value), SLIDER_REST_MS);
    },
  });
  const anyway = html("input", {
    type: "checkbox",
    checked: options.room === "always",
    onchange: () => change("room", anyway.checked && "always"),
  });
  return card(
    "Adjust",
    { class: "card adjust" },
    button("Reset", () => apply(null), { class: "reset" }),
    field("find", "Words to find", { placeholder: "lamp, step ladder", enterkeyhint: "search" }),
    html("p", { class: "note" }, FIND),
    slider,
    html("label", { class: "anyway" }, anyway, "Fit a room anyway"),
    html(
      "div",
      { class: "heights" },
      field("camera_height", "Camera's height", metres),
      field("ceiling_height", "Ceiling's height", metres),
      html("p", { class: "note" }, SCALE),
    ),
  );
}
