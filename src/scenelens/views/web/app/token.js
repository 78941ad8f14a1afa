// The token: from the address that `scenelens serve` prints, or else asked for.

const form = document.getElementById("token");
let asking = null;

export function token() {
  return localStorage.getItem("token");
}

/** Keep the address's token for reloads and other tabs, and out of the history. */
export function takeToken() {
  const given = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!given) return;
  history.replaceState(null, "", location.pathname + location.search);
  form.elements.token.value = given;
  form.requestSubmit();
}

/** Resolves once there is another token than the `refused` one. All callers share the question. */
export async function askForToken(refused) {
  if (token() !== refused) return;
  asking ??= Promise.withResolvers();
  form.querySelector(".wrong").hidden = !refused;
  form.hidden = false;
  form.elements.token.focus();
  await asking.promise;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  localStorage.setItem("token", form.elements.token.value.trim());
  form.reset();
  form.hidden = true;
  asking?.resolve();
  asking = null;
});
