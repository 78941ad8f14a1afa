// A photo's page: its scene, the controls, and its downloads.

import { button, fill, html } from "../dom.js";
import { SceneView } from "../scene/view.js";
import { call, Failure, loadPicture } from "./api.js";
import { controlsCard } from "./controls.js";
import { surroundings } from "./library.js";
import { attempt } from "./notice.js";
import { addressOf, readdress } from "./router.js";
import { clock } from "./tiles.js";

const PICTURE_SIDE = 1600;
const SAVING_MS = 60_000;

// One view serves every photo, so that its switches stay as the user has set them.
const view = new SceneView();

export async function photoScreen({ photo, upload, ...options }, signal, hasLibrary) {
  const id = encodeURIComponent(upload ?? photo);
  const base = upload ? `v1/uploads/${id}` : `v1/photos/${id}`;
  const picture = `${upload ? `${base}/picture` : `v1/pictures/${id}`}?side=${PICTURE_SIDE}`;
  const pathFor = (part, values) => `${base}/${part}${addressOf(values).replace("./", "")}`;
  let absence;
  const [{ body: first }, image] = await Promise.all([
    call(pathFor("page", options), { signal }),
    loadPicture(html("img"), picture, signal).catch((error) => {
      if (error.status !== 404) throw error;
      absence = html("p", { class: "absence" }, error.message);
    }),
  ]);
  signal.throwIfAborted();

  const downloads = html("ul", { class: "menu" });
  let adjusting = new AbortController();

  /** Downloads take the options of the scene on the screen, whatever the controls say by then. */
  function show(page, shown) {
    const model = pathFor("scene", { ...shown, format: "glb" });
    const fetchModel = async () => (await call(model, { as: "arrayBuffer", signal })).body;
    view.show(page, { image, fetchModel });
    view.element.classList.toggle("has-room", Boolean(page.scene.room));
    view.element.classList.toggle("is-forced", shown.room === "always");
    view.element.classList.toggle("is-adjusted", Object.values(shown).some(Boolean));
    const item = ({ format, title, name }) => {
      const save = () => attempt(() => download(pathFor("scene", { ...shown, format }), name));
      return html("li", {}, button(title, save));
    };
    fill(downloads, page.downloads.map(item));
  }

  function adjust(values) {
    const wanted = { ...values };
    adjusting.abort();
    adjusting = new AbortController();
    const request = { signal: AbortSignal.any([signal, adjusting.signal]) };
    attempt(async () => {
      const { body: page } = await call(pathFor("page", wanted), request);
      if (!values) fill(view.controls, controlsCard({}, adjust));
      show(page, wanted);
      readdress(addressOf({ photo, upload, ...wanted }));
    });
  }

  fill(view.controls, absence ?? controlsCard(options, adjust));
  show(first, options);
  const { time } = first.scene;
  const bar = html(
    "div",
    { class: "toolbar" },
    hasLibrary && neighbours(photo),
    time !== null && image &&
      button(`▶ Play from ${clock(time)}`, () => attempt(() => play(base, time))),
    dropDown("Download", downloads),
  );
  return { element: html("div", {}, bar, view.element), title: first.title };
}

function neighbours(photo) {
  const { back, before, after } = surroundings(photo);
  const step = (href, text, label) =>
    href && html("a", { href, class: "button", "aria-label": label }, text);
  return [
    html("a", { class: "back", href: back }, back.includes("q=") ? "Results" : "Library"),
    step(before, "‹", "Previous photo"),
    step(after, "›", "Next photo"),
  ];
}

function dropDown(title, menu) {
  const close = () => details.open = false;
  const details = html(
    "details",
    {
      class: "drop-down",
      onkeydown: ({ key }) => key === "Escape" && close(),
      onfocusout: ({ relatedTarget }) =>
        relatedTarget && !details.contains(relatedTarget) && close(),
      onclick: ({ target }) => (target === details || target.matches("button")) && close(),
    },
    html("summary", { class: "button" }, title),
    menu,
  );
  return details;
}

async function download(path, name) {
  const { body } = await call(path, { as: "blob" });
  const link = html("a", { href: URL.createObjectURL(body), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), SAVING_MS);
}

async function play(base, time) {
  const { body: { path } } = await call(`${base}/video`, { method: "POST" });
  const video = html("video", { src: `${path}#t=${time}`, controls: true });
  const close = button("Close", () => dialog.close());
  const onclose = () => dialog.remove();
  const dialog = html("dialog", { class: "player", "aria-label": "Video", onclose }, close, video);
  document.querySelector("main").append(dialog);
  dialog.showModal();
  await video.play().catch(({ name }) => {
    if (name !== "NotSupportedError") return;
    dialog.close();
    throw new Failure("This browser cannot play the video's format.", 415);
  });
}
