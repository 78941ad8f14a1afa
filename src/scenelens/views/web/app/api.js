// Calls to the server, with the token, and with failures put into plain words.

import { askForToken, token } from "./token.js";

const MOST_TRIES = 30;
const UNREACHABLE = "The server cannot be reached. Check the connection, and that it still runs.";

/** What went wrong, for the user to read. `status` is missing if the server did not answer. */
export class Failure extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Gives the answer's `headers`, and its `body`: as JSON, or `as` another method of a Response reads it. */
export async function call(path, { as = "json", ...request } = {}) {
  for (let tries = 1;; tries++) {
    const sent = token();
    const headers = sent ? { Authorization: `Bearer ${sent}` } : {};
    let response, body;
    try {
      response = await fetch(path, { ...request, headers });
      body = await (response.ok ? response[as]() : response.json().catch(() => ({})));
    } catch (error) {
      throw request.signal?.aborted ? error : new Failure(UNREACHABLE);
    }
    const { ok, status } = response;
    if (ok) return { headers: response.headers, body };
    if (status === 401) await askForToken(sent);
    else if (status === 503 && tries < MOST_TRIES) {
      const seconds = response.headers.get("Retry-After") ?? 1;
      await new Promise((wake) => setTimeout(wake, 1000 * seconds));
    } else throw new Failure(body.detail || `The server answered ${status}.`, status);
  }
}

/** An `img` cannot send the token, so its picture is fetched for it. */
export async function loadPicture(image, path, signal) {
  const { body } = await call(path, { as: "blob", signal });
  image.src = URL.createObjectURL(body);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return image;
}
