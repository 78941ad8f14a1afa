// A photo in the library's grid. Its picture is fetched as it nears the screen.

import { html } from "../dom.js";
import { Failure, loadPicture } from "./api.js";
import { addressOf } from "./router.js";

const AT_ONCE = 3;
const SIDE = devicePixelRatio > 1.5 ? 640 : 400;
const [NARROWEST, WIDEST] = [0.6, 2.2];
const MISSING = "File not found";

const paths = new WeakMap();
const waiting = new Set();
let loading = 0;

const nearness = new IntersectionObserver((changes) => {
  for (const { target, isIntersecting } of changes) {
    waiting[isIntersecting ? "add" : "delete"](target);
  }
  while (loading < AT_ONCE && waiting.size) loadWaiting();
}, { rootMargin: "300px" });

async function loadWaiting() {
  loading++;
  for (const frame of waiting) {
    waiting.delete(frame);
    nearness.unobserve(frame);
    try {
      frame.prepend(await loadPicture(html("img", { alt: "" }), paths.get(frame)));
      frame.dataset.state = "";
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      frame.dataset.state = error.status === 404 ? MISSING : "Not loaded";
    }
  }
  loading--;
}

/** Ask again for the pictures that a lost connection has kept away. */
export function retryPictures(grid) {
  grid.querySelectorAll("[data-state='Not loaded']").forEach((frame) => nearness.observe(frame));
}

/** Whole seconds as a player shows them. */
export function clock(seconds) {
  return new Date(1000 * seconds).toISOString().slice(11, 19).replace(/^00:0?|^0/, "");
}

/** Of an entry of the library, or of a search's hit. */
export function tile(entry) {
  const { source, width, height, time, why, missing, picture } = entry;
  const name = source.split(/[\\/]/).slice(-2).join("/");
  const frame = html(
    "span",
    { class: "frame", style: `--own: ${width / height}`, "data-state": missing ? MISSING : "" },
    rings(entry),
  );
  paths.set(frame, `${picture}?side=${SIDE}`);
  if (!missing) nearness.observe(frame);
  const aspect = Math.min(Math.max(width / height, NARROWEST), WIDEST);
  const link = html(
    "a",
    { href: addressOf({ photo: picture.split("/").at(-1) }), title: source },
    html("span", { class: "mount" }, frame, time !== null && html("time", {}, `▶ ${clock(time)}`)),
    html("span", { class: "caption" }, why || entry.description || "Nothing was found."),
    html("span", { class: "file" }, name),
  );
  return html("li", { class: "tile", style: `--aspect: ${aspect}` }, link);
}

/** Each stands just outside what matched, and has no label that could hide it. */
function rings({ matches = [], width, height }) {
  const ends = matches.flatMap(({ subject, object }) => [[subject, "subject"], [object, "object"]]);
  return ends.filter(([end]) => end).map(([{ box: [left, top, right, bottom] }, role]) => {
    const shares = [top / height, 1 - right / width, 1 - bottom / height, left / width];
    const inset = shares.map((share) => `max(${100 * share}% - 4px, 0px)`).join(" ");
    return html("span", { class: `ring ${role}`, style: `inset: ${inset}` });
  });
}
