// Says what has failed, until the user tries again, moves on or dismisses it.

import { button, fill, html } from "../dom.js";
import { Failure } from "./api.js";

const notice = document.getElementById("notice");
let running = 0;

/** Run a job that calls the server. If it fails, the page stays as it is. */
export async function attempt(job) {
  fill(notice);
  document.body.classList.toggle("busy", ++running > 0);
  try {
    await job();
  } catch (error) {
    if (error instanceof Failure) show(error, () => attempt(job));
    else if (error.name !== "AbortError") throw error;
  } finally {
    document.body.classList.toggle("busy", --running > 0);
  }
}

function show({ message, status }, retry) {
  const mayPass = !status || status >= 500;
  fill(
    notice,
    html("p", {}, message),
    mayPass && button("Try again", retry),
    button("Dismiss", () => fill(notice)),
  );
}
