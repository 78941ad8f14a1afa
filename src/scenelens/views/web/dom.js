// Elements from code. Text goes in as text nodes, so a label or a file's name never becomes markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.replace(/^on/, ""), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) {
      element.setAttribute(name, value);
    }
  }
  fill(element, children);
  return element;
}

/** `html("a", { href, onclick }, "text")`. Attributes that are false or null are left out. */
export function html(tag, attributes = {}, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replace an element's children. Lists are flattened, and whatever is falsy is left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(Boolean));
}

export function button(text, onclick, attributes = {}) {
  return html("button", { type: "button", onclick, ...attributes }, text);
}

export function card(title, attributes, ...children) {
  return html("section", attributes, html("h2", {}, title), children);
}

/** An SVG file that Scenelens itself has written, and so has escaped. */
export function drawing(source) {
  return new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
}

/** A screen reader announces every write, even of the same words. */
export function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function counted(count, noun, plural = `${noun}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** What the server or the report has put into the page for its script. */
export function pageData() {
  return JSON.parse(document.getElementById("data").textContent);
}
