"use strict";

const PAGE_SIZE = 24;
const PICTURES_AT_ONCE = 3;
let running = new AbortController();
let cards = [];

function box(end, role, hit) {
  const [left, top, right, bottom] = end.box;
  const share = (pixels, whole) => `${(100 * pixels) / whole}%`;
  const mark = document.createElement("span");
  mark.className = `mark ${role}`;
  mark.appendChild(document.createElement("b")).textContent = end.label;
  Object.assign(mark.style, {
    left: share(left, hit.width),
    top: share(top, hit.height),
    width: share(right - left, hit.width),
    height: share(bottom - top, hit.height),
  });
  return mark;
}

function card(hit) {
  const item = byId("card").content.firstElementChild.cloneNode(true);
  const frame = item.querySelector(".frame");
  frame.style.setProperty("--aspect", hit.width / hit.height);
  for (const match of hit.matches) {
    frame.append(box(match.subject, "subject", hit));
    if (match.object) frame.append(box(match.object, "object", hit));
  }
  item.querySelector("img").alt = hit.description;
  item.querySelector(".why").textContent = hit.why;
  item.querySelector(".source").textContent = hit.source + (hit.missing ? " (missing)" : "");
  return { hit, item, done: false };
}

/** A few of these run at once, and share the cards that still lack a picture. */
async function showPictures(waiting, signal) {
  for (const each of waiting) {
    try {
      const image = each.item.querySelector("img");
      const content = await (await call(each.hit.picture, { signal })).blob();
      image.src = URL.createObjectURL(content);
      image.onload = () => URL.revokeObjectURL(image.src);
      image.hidden = false;
    } catch (error) {
      if (signal.aborted) return;
      each.item.querySelector(".note").textContent = error.message;
    }
    each.done = true;
  }
}

async function search(query, top) {
  running.abort();
  const { signal } = (running = new AbortController());
  byId("problem").textContent = "";
  byId("count").textContent = "Searching…";
  byId("more").hidden = true;
  let hits = [];
  try {
    hits = await (await call(`v1/search?${query}&top=${top}`, { signal })).json();
    byId("count").textContent = hits.length ? `Hits: ${hits.length}` : "Nothing matches.";
  } catch (error) {
    if (signal.aborted) return;
    byId("count").textContent = "";
    byId("problem").textContent = error.message;
  }
  const isSame = (each, hit) => each && JSON.stringify(each.hit) === JSON.stringify(hit);
  cards = hits.map((hit, rank) => (isSame(cards[rank], hit) ? cards[rank] : card(hit)));
  byId("hits").replaceChildren(...cards.map((each) => each.item));
  byId("more").hidden = hits.length < top || top + PAGE_SIZE > byId("more").dataset.most;
  byId("more").onclick = () => search(query, top + PAGE_SIZE);
  const waiting = cards.filter((each) => !each.done).values();
  for (let lane = 0; lane < PICTURES_AT_ONCE; lane++) showPictures(waiting, signal);
}

/** The query stands in the address, so that a search can be bookmarked and gone back to. */
function searchAddress() {
  const given = new URLSearchParams(location.search);
  byId("query").value = given.get("q") ?? "";
  byId("exact").checked = given.get("exact") === "true";
  if (byId("query").value) return search(typed(), PAGE_SIZE);
  running.abort();
  byId("hits").replaceChildren();
  byId("count").textContent = "";
  byId("more").hidden = true;
}

/** The address that `serve` prints brings a token, which is kept for reloads and other tabs. */
function takeToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (given) localStorage.setItem("token", given);
  history.replaceState(null, "", location.pathname + location.search);
  byId("token").value = localStorage.getItem("token") ?? "";
}

function typed() {
  return new URLSearchParams({ q: byId("query").value, exact: byId("exact").checked });
}

byId("search").addEventListener("submit", (event) => {
  event.preventDefault();
  history.pushState(null, "", `?${typed()}`);
  searchAddress();
});
addEventListener("popstate", () => {
  if (location.hash) takeToken();
  searchAddress();
});
takeToken();
searchAddress();
