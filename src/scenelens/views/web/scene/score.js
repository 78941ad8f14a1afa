// The slider for the minimum score.

import { html } from "../dom.js";
import { percent } from "./lists.js";

/** `unset` is what it says while `value` is null. */
export function scoreSlider({ value = null, unset, ...attributes }) {
  const shown = html("output", { "aria-hidden": "true" }, value === null ? unset : percent(value));
  const slider = html("input", {
    type: "range",
    name: "min_score",
    min: 0,
    max: 1,
    step: 0.01,
    value: value ?? 0.5,
    autocomplete: "off",
    ...attributes,
  });
  slider.addEventListener("input", () => shown.textContent = percent(slider.valueAsNumber));
  return html("label", { class: "field slider" }, html("span", {}, "Minimum score"), slider, shown);
}
