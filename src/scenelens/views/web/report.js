"use strict";

// Whatever shows an object has data-object, and whatever shows a relation has data-relation:
// their places in the lists that the report carries as JSON.

const LEAST_NAMED_WEIGHT = 0.02;

/** Bring a report to life. Returns a function that frees what it holds. */
function activateReport(report) {
  const { objects, relations, room } = JSON.parse(report.querySelector("script").textContent);
  const parts = [...report.querySelectorAll("[data-object], [data-relation]")];
  const [slider, attention, status, counts] = [".least-score", ".attention", ".status", ".counts"]
    .map((selector) => report.querySelector(selector));
  const hint = status?.textContent;
  const roomView = room && showRoom(report.querySelector(".room-panel"), room);
  let pointed = null;
  let pinned = null;

  const itemOf = ({ dataset }) => objects[dataset.object] ?? relations[dataset.relation];
  const itemAt = (target) => {
    const part = target?.closest?.("[data-object], [data-relation]");
    return part ? itemOf(part) : null;
  };
  const endsOf = (item) => (item.ends ?? []).map((row) => objects[row]);
  const isShown = (item) => item.score >= slider.valueAsNumber && endsOf(item).every(isShown);

  /** An object lights its relations, and a relation its two ends. */
  function litBy(item) {
    const touching = relations.filter((each) => endsOf(each).includes(item) && isShown(each));
    return [item, ...touching].flatMap((each) => [each, ...endsOf(each)]);
  }

  function caption(item, weights) {
    const named = [...(weights ?? [])]
      .filter(([, weight]) => weight >= LEAST_NAMED_WEIGHT)
      .map(([each, weight]) => `${each.text} (${Math.round(100 * weight)}%)`);
    const looked = weights ? ` · attention for the ${attention.value}: ${named.join(", ")}` : "";
    return `${item.text} · score ${item.score.toFixed(2)}${looked}`;
  }

  function update() {
    const firstKey = attention?.value ? relations.find((each) => each.attention) : null;
    const item = [pointed, pinned, firstKey].find((each) => each && isShown(each));
    const pairs = item?.attention?.[attention.value]?.map(([row, weight]) => [objects[row], weight]);
    const weights = pairs && new Map(pairs);
    const lit = new Set(item ? litBy(item) : []);
    weights?.forEach((weight, each) => weight >= LEAST_NAMED_WEIGHT && lit.add(each));

    report.classList.toggle("pointing", lit.size > 0);
    for (const part of parts) {
      const each = itemOf(part);
      part.classList.toggle("chosen", each === item);
      part.classList.toggle("lit", lit.has(each));
      part.classList.toggle("below-score", !isShown(each));
      part.style.setProperty("--weight", weights ? 0.7 * (weights.get(each) ?? 0) : "");
    }
    roomView?.mark((row) => isShown(objects[row]), (row) => lit.has(objects[row]));
    const count = (items, noun) => `${items.filter(isShown).length} of ${items.length} ${noun}`;
    const listed = [count(objects, "objects"), count(relations, "relations")].join(", ");
    say(counts, `${slider.valueAsNumber.toFixed(2)} · ${listed}`);
    say(status, item ? caption(item, weights) : hint);
  }

  // A screen reader announces every write, even of the same words.
  function say(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function point(target) {
    pointed = itemAt(target);
    update();
  }

  function pin(target) {
    const item = itemAt(target);
    pinned = item === pinned ? null : item;
    point(null);
  }

  if (objects.length) {
    report.addEventListener("pointerover", (event) => point(event.target));
    report.addEventListener("pointerleave", () => point(null));
    report.addEventListener("focusin", (event) => point(event.target));
    report.addEventListener("focusout", () => point(null));
    report.addEventListener("input", update);
    report.addEventListener("click", ({ target }) => {
      if (!target.closest(".controls, .room-panel")) pin(target);
    });
    report.addEventListener("keydown", (event) => {
      if (event.key === "Escape") pin(null);
      if (["Enter", " "].includes(event.key) && event.target.matches("[role=button]")) {
        event.preventDefault();
        pin(event.target);
      }
    });
    update();
  }
  return () => roomView?.dispose();
}
