// The app's start: which screen an address leads to, and the search field.

import { html, pageData } from "../dom.js";
import { libraryScreen } from "./library.js";
import { addressOf, go, startRouter } from "./router.js";
import { takeToken } from "./token.js";
import { markShownUpload, startUploads } from "./uploads.js";
import { photoScreen } from "./viewer.js";

const { hasLibrary } = pageData();
const search = document.getElementById("search");
const welcome = document.getElementById("welcome").content.firstElementChild;

function goneScreen({ message }) {
  const element = html(
    "div",
    { class: "gone" },
    html("h1", { tabindex: -1 }, "This photo is not here"),
    html("p", {}, message),
    html("a", { href: "./" }, "Back to the start"),
  );
  return { element, title: "Not found" };
}

function screenFor(query, signal, resume) {
  markShownUpload();
  if (query.photo || query.upload) {
    return photoScreen(query, signal, hasLibrary)
      .catch((error) => (error.status === 404 ? goneScreen(error) : Promise.reject(error)));
  }
  if (!hasLibrary) return { element: welcome };
  search.elements.q.value = query.q ?? "";
  search.elements.exact.checked = query.exact === "true";
  return libraryScreen(query, signal, resume);
}

search?.addEventListener("submit", (event) => {
  event.preventDefault();
  const q = search.elements.q.value.trim();
  go(addressOf({ q, exact: q && search.elements.exact.checked }));
});
addEventListener("hashchange", takeToken);
takeToken();
startUploads();
startRouter(screenFor);
