// The index as a grid: all of it, what passes the filters, or the hits of a search.

import { button, counted, fill, html } from "../dom.js";
import { call } from "./api.js";
import { attempt } from "./notice.js";
import { addressOf, remembered } from "./router.js";
import { retryPictures, tile } from "./tiles.js";

const PAGE = 48;
// The most that the server gives at once, and of one search.
const MOST = 500;

let last = null;

/** The address of the grid that was seen last, and its links before and after a photo's. */
export function surroundings(photo) {
  const links = [...last?.grid.querySelectorAll("a") ?? []].map((each) =>
    each.getAttribute("href")
  );
  const at = links.indexOf(addressOf({ photo }));
  const back = sessionStorage.getItem("library") ?? "./";
  return { back, before: links[at - 1], after: at < 0 ? undefined : links[at + 1] };
}

export async function libraryScreen(query, signal, resume) {
  const address = addressOf(query);
  if (!(resume && last?.address === address)) {
    const library = new Library(query, address);
    await library.extend(remembered(location.search).count ?? PAGE, signal);
    last = library;
  }
  sessionStorage.setItem("library", address);
  retryPictures(last.grid);
  return { element: last.element, title: query.q, focus: last.opened };
}

class Library {
  #query;
  #key = location.search;
  #heading = html("h1", { tabindex: -1, "aria-live": "polite" });
  #note = html("p", { class: "note" });
  #filters = html("div", { class: "filters" });
  #more = button("More", () => this.#showMore(), { class: "more", hidden: true });
  #isLoading = false;
  #hasFailed = false;
  grid = html("ol", { class: "tiles", onclick: ({ target }) => this.opened = target.closest("a") });

  constructor(query, address) {
    this.#query = query;
    this.address = address;
    const top = html("header", {}, this.#heading, this.#note);
    this.element = html("div", { class: "library" }, top, this.#filters, this.grid, this.#more);
    // After a failure it waits to be asked, so that scrolling does not bring the notice back.
    const onNear = ([{ isIntersecting }]) => isIntersecting && !this.#hasFailed && this.#showMore();
    new IntersectionObserver(onNear, { rootMargin: "400px" }).observe(this.#more);
  }

  /** Show up to `count` photos. */
  async extend(count, signal) {
    const total = await (this.#query.q ? this.#search(count, signal) : this.#browse(count, signal));
    const shown = this.grid.children.length;
    this.#more.hidden = shown < count || shown >= total;
    remembered(this.#key, { count: Math.max(shown, PAGE) });
  }

  #showMore() {
    if (this.#isLoading) return;
    attempt(async () => {
      this.#isLoading = this.#hasFailed = true;
      await this.extend(this.grid.children.length + PAGE).finally(() => this.#isLoading = false);
      this.#hasFailed = false;
      retryPictures(this.grid);
    });
  }

  async #browse(count, signal) {
    const { place, thing } = this.#query, { children } = this.grid;
    const filters = !children.length && call("v1/commonest", { signal });
    const pages = async () => {
      let page;
      do {
        const limit = Math.min(count - children.length, MOST);
        const path = `v1/photos${addressOf({ offset: children.length, limit, place, thing })}`;
        page = (await call(path, { signal })).body;
        this.grid.append(...page.entries.map(tile));
      } while (page.entries.length && children.length < Math.min(count, page.total));
      return page;
    };
    const [{ total }, commonest] = await Promise.all([pages(), filters]);
    if (commonest) this.#showFilters(commonest.body);
    this.#heading.textContent = [place, thing].filter(Boolean).join(" · ") || "Library";
    this.#note.textContent = counted(total, "photo or video", "photos and videos");
    return total;
  }

  async #search(count, signal) {
    const { q, exact, closest } = this.#query;
    const path = `v1/search${addressOf({ q, exact, closest, top: Math.min(count, MOST) })}`;
    const { body: hits, headers } = await call(path, { signal });
    this.grid.append(...hits.slice(this.grid.children.length).map(tile));
    const total = Number(headers.get("X-Total-Count") ?? (hits.length < count ? hits.length : NaN));
    const unchecked = decodeURIComponent(headers.get("X-Passed-Over") ?? "").replaceAll(",", ", ");
    const found = isNaN(total)
      ? `At least ${hits.length} matches`
      : counted(total, "match", "matches");
    const canWiden = !closest && !exact && !q.includes("*") && hits.length < count;
    this.#heading.textContent = closest ? `Closest to “${q}”` : `“${q}”`;
    fill(
      this.#note,
      total === 0 ? "Nothing matches. " : `${found}. `,
      hits.length === MOST && `The first ${MOST} are shown. `,
      unchecked && `Not checked: ${unchecked}. `,
      canWiden && html("a", { href: addressOf({ q, closest: true }) }, "Show the closest photos"),
    );
    return Math.min(closest || isNaN(total) ? MOST : total, MOST);
  }

  #showFilters({ places, things }) {
    const { place, thing } = this.#query;
    const row = (title, name, counts) => {
      const chip = ([label, count]) => {
        const isOn = this.#query[name] === label;
        const href = addressOf({ place, thing, [name]: !isOn && label });
        const number = html("span", { class: "score" }, count.toLocaleString("en"));
        return html(
          "li",
          {},
          html("a", { href, "aria-current": isOn && "true" }, label, " ", number),
        );
      };
      const chips = html("ul", { class: "chips", "aria-label": title }, counts.map(chip));
      return counts.length > 0 && [html("h2", {}, title), chips];
    };
    fill(this.#filters, row("Places", "place", places), row("Things", "thing", things));
  }
}
