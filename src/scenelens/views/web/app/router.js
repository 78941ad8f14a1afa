// Every screen has an address, and comes back as it was after a reload or Back.

import { attempt } from "./notice.js";

const main = document.querySelector("main");
let screenFor;
// A screen's calls end when another has taken its place. One that fails to load takes none.
let shown = null;
let loading = null;
let shownAddress = null;

/** What this tab remembers of an address, with `changes` made to it. */
export function remembered(address, changes = {}) {
  const key = `screen ${address}`;
  const values = { ...JSON.parse(sessionStorage.getItem(key)), ...changes };
  sessionStorage.setItem(key, JSON.stringify(values));
  return values;
}

/** `{ q: "cat", place: null }` gives `?q=cat`. */
export function addressOf(values) {
  const given = Object.entries(values).filter(([, value]) => value || value === 0);
  return given.length ? `?${new URLSearchParams(given)}` : "./";
}

/** `screens(query, signal)` gives the `element` and the `title` for an address's query. */
export function startRouter(screens) {
  screenFor = screens;
  history.scrollRestoration = "manual";
  addEventListener("popstate", () => show({ resume: true }));
  addEventListener("pagehide", rememberScroll);
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='?'], a[href='./']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(link.getAttribute("href"), { resume: link.matches(".back") });
  });
  show({ resume: true });
}

/** With `resume`, the screen is scrolled to where it was left. */
export function go(address, { resume = false } = {}) {
  const isNew = new URL(address, location).href !== location.href;
  history[isNew ? "pushState" : "replaceState"](null, "", address);
  show({ resume });
}

/** Give the screen that is shown another address. */
export function readdress(address) {
  history.replaceState(null, "", address);
  shownAddress = location.search;
}

function rememberScroll() {
  if (shownAddress !== null) remembered(shownAddress, { scroll: scrollY });
}

function show({ resume }) {
  rememberScroll();
  if (loading !== shown) loading.abort();
  const { signal } = loading = new AbortController();
  const address = location.search;
  if (!resume) sessionStorage.removeItem(`screen ${address}`);
  attempt(async () => {
    const query = Object.fromEntries(new URLSearchParams(address));
    const { element, title, focus } = await screenFor(query, signal, resume);
    signal.throwIfAborted();
    const isFirst = !shown;
    shown?.abort();
    shown = loading;
    main.replaceChildren(element);
    document.title = title ? `${title} – Scenelens` : "Scenelens";
    shownAddress = address;
    scrollTo(0, remembered(address).scroll ?? 0);
    // What had the focus may have left with the last screen.
    if (!isFirst && document.activeElement === document.body) {
      (focus ?? element.querySelector("h1")).focus({ preventScroll: true });
    }
  });
}
