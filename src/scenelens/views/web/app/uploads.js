// The strip of photos that this tab has added. The server holds them, and the tab only their ids.

import { button, html } from "../dom.js";
import { call, Failure, loadPicture } from "./api.js";
import { attempt } from "./notice.js";
import { addressOf, go } from "./router.js";

const THUMBNAIL_SIDE = 200;
const UNREADABLE = "The file cannot be read. It may have been moved or renamed. Add it again.";

const strip = document.getElementById("strip");
const failures = document.getElementById("failures");
const held = new Map(JSON.parse(sessionStorage.getItem("uploads")));
let sending = Promise.resolve();

const save = () => sessionStorage.setItem("uploads", JSON.stringify([...held]));
const shownId = () => new URLSearchParams(location.search).get("upload");

/** Files come from the chooser, a drop or a paste. */
export function startUploads() {
  held.forEach((name, id) => strip.append(thumbnail(id, name)));
  const chooser = document.getElementById("files");
  chooser.addEventListener("change", () => {
    add([...chooser.files]);
    chooser.value = "";
  });
  document.addEventListener("paste", (event) => add(event.clipboardData.files));
  for (const name of ["dragover", "dragleave", "drop"]) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dragging", name === "dragover");
      if (name === "drop") add(event.dataTransfer.files);
    });
  }
}

export function markShownUpload() {
  for (const link of strip.querySelectorAll("a")) {
    link.ariaCurrent = link.dataset.id === shownId() ? "page" : null;
  }
}

/** They go one at a time. The first that succeeds is opened, unless the user has moved on. */
function add(files) {
  const from = location.href;
  for (const file of files) {
    const waiting = html("li", { class: "waiting" }, html("span", {}, file.name));
    strip.append(waiting);
    sending = sending.then(async () => {
      try {
        const id = await send(file);
        waiting.replaceWith(thumbnail(id, file.name));
        if (location.href === from) go(addressOf({ upload: id }));
      } catch (error) {
        waiting.remove();
        showFailure(file.name, error, () => add([file]));
      }
    });
  }
}

async function send(file) {
  // A file that has gone would otherwise look like a lost connection.
  await file.slice(0, 1).arrayBuffer().catch(() => Promise.reject(new Failure(UNREADABLE, 400)));
  const path = `v1/uploads?${new URLSearchParams({ name: file.name })}`;
  const { body: { id } } = await call(path, { method: "POST", body: file });
  held.set(id, file.name);
  save();
  return id;
}

function showFailure(name, { message, status }, retry) {
  const mayPass = !status || status >= 500;
  const item = html(
    "li",
    {},
    html("p", {}, html("b", {}, name), " ", message),
    mayPass && button("Try again", () => (item.remove(), retry())),
    button("Dismiss", () => item.remove(), { "aria-label": `Dismiss ${name}` }),
  );
  failures.append(item);
  item.scrollIntoView({ block: "nearest" });
}

function thumbnail(id, name) {
  const href = addressOf({ upload: id });
  const link = html("a", { href, title: name, "data-id": id }, html("span", {}, name));
  const forget = () => {
    item.remove();
    held.delete(id);
    save();
  };
  const remove = async () => {
    await call(`v1/uploads/${id}`, { method: "DELETE", as: "text" });
    forget();
    if (shownId() === id) go(addressOf({ upload: [...held.keys()].at(-1) }));
  };
  const cross = button("×", () => attempt(remove), { "aria-label": `Remove ${name}` });
  const item = html("li", {}, link, cross);
  loadPicture(html("img", { alt: "" }), `v1/uploads/${id}/picture?side=${THUMBNAIL_SIDE}`).then(
    (image) => link.prepend(image),
    (error) => {
      if (error.status !== 404) return;
      forget();
      showFailure(name, error);
    },
  );
  return item;
}
