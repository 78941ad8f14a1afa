// The scene in words: its relations, its graph, and its objects.

import { card, counted, drawing, html } from "../dom.js";

const KINDS = [["thing", "scenery"], ["detail"], ["surroundings"]];
const HEADINGS = [null, "Clothes and parts", "Surroundings"];
const MOST_ROWS = 5;

export function percent(score) {
  return `${Math.round(100 * score)}%`;
}

const score = (item) => html("span", { class: "score" }, percent(item.score));
const item = (each, ...children) =>
  html("li", {}, html("button", { type: "button", ...each.marker }, children, " ", score(each)));

function relationRow(relation) {
  const [subject, object] = relation.ends
    .map((end) => html("span", { class: "named", style: end.marker.style }, end.name));
  const predicate = html(relation.key_rank ? "b" : "i", {}, relation.predicate);
  return item(relation, html("span", { class: "triple" }, subject, " ", predicate, " ", object));
}

/** A long list folds its end away. */
function rows(items, noun) {
  const list = (part) => html("ul", { class: "rows" }, part);
  if (items.length <= MOST_ROWS + 1) return list(items);
  const rest = items.slice(MOST_ROWS);
  const summary = html("summary", {}, counted(rest.length, `more ${noun}`));
  return [list(items.slice(0, MOST_ROWS)), html("details", {}, summary, list(rest))];
}

/** The graph as a diagram where its text is readable at the card's width, and as a list. */
export function relationsCard({ relations, graph, left_out: leftOut }, attention) {
  if (!relations.length) return null;
  const diagram = drawing(graph);
  const leastWidth = Math.round(0.72 * diagram.getAttribute("width"));
  const tooNarrow = `@container (width < ${leastWidth}px) { .graph { display: none } }`;
  const hasKey = relations.some((each) => each.key_rank);
  return card(
    "Scene graph",
    { class: "card relations" },
    html("style", {}, tooNarrow),
    diagram,
    rows(relations.map(relationRow), "relation"),
    hasKey && html("p", { class: "note" }, "The key relations, in bold, tell the photo's story."),
    leftOut > 0 && html("p", { class: "note" }, `The JSON has ${leftOut} weaker ones too.`),
    relations.some((each) => each.attention) && attention,
  );
}

export function objectsCard({ objects }) {
  const chip = (each) => item(each, html("span", { class: "named" }, each.text));
  const groups = KINDS.map((kinds) => objects.filter((each) => kinds.includes(each.kind)));
  return objects.length > 0 && card(
    counted(objects.length, "object"),
    { class: "card objects" },
    groups.map((group, index) =>
      group.length > 0 && [
        HEADINGS[index] && html("h3", {}, HEADINGS[index]),
        html("ul", { class: "chips" }, group.map(chip)),
      ]
    ),
  );
}

export function placementRows({ objects }) {
  const row = ({ marker, placement }) =>
    html("li", {}, html("button", { type: "button", ...marker }, placement));
  return rows(objects.filter((each) => each.placement).map(row), "object");
}
