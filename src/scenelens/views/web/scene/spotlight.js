// Pointing at anything that shows an object or a relation lights up all else that shows it.
// Such an element has `data-object` or `data-relation`: its place in the scene's lists.

const PARTS = "[data-object], [data-relation]";
const LEAST_LIT_WEIGHT = 0.02;

export class Spotlight {
  #root;
  #onChange;
  #objects = new Map();
  #relations = new Map();
  #pointed = null;
  #pinned = null;
  #attention = "";

  /** `onChange` gets the chosen item or null, the set of all that is lit, and any weights. */
  constructor(root, onChange) {
    this.#root = root;
    this.#onChange = onChange;
    // A finger has no hover, and its tap pins.
    const hover = (event) => event.pointerType !== "touch" && this.#point(event.target);
    root.addEventListener("pointerover", hover);
    root.addEventListener("pointerleave", () => this.#point(null));
    root.addEventListener("focusin", ({ target }) => {
      if (target.matches(":focus-visible")) this.#point(target);
    });
    root.addEventListener("focusout", () => this.#point(null));
    root.addEventListener("click", ({ target }) => {
      if (target.closest(`${PARTS}, .photo`)) this.#pin(this.#itemAt(target));
    });
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.#pin(null));
  }

  show({ objects, relations }) {
    const byRow = (items) => new Map(items.map((each) => [String(each.row), each]));
    [this.#objects, this.#relations] = [byRow(objects), byRow(relations)];
    this.#pin(null);
  }

  /** For `"subject"` or `"object"`, a key relation also lights what was attended to. */
  attend(end) {
    this.#attention = end;
    this.#update();
  }

  #itemAt(target) {
    const { object, relation } = target?.closest(PARTS)?.dataset ?? {};
    return this.#objects.get(object) ?? this.#relations.get(relation) ?? null;
  }

  #point(target) {
    const item = this.#itemAt(target);
    if (item === this.#pointed) return;
    this.#pointed = item;
    this.#update();
  }

  #pin(item) {
    this.#pinned = item === this.#pinned ? null : item;
    this.#pointed = null;
    this.#update();
  }

  #weightsOf(item) {
    const byId = new Map([...this.#objects.values()].map((each) => [each.id, each]));
    const pairs = item?.attention?.[this.#attention]
      ?.filter(([id, weight]) => byId.has(id) && weight >= LEAST_LIT_WEIGHT);
    return pairs && new Map(pairs.map(([id, weight]) => [byId.get(id), weight]));
  }

  /** An object lights its relations, and a relation its two ends. */
  #update() {
    const relations = [...this.#relations.values()];
    const attended = this.#attention ? relations.find((each) => each.attention) : null;
    const item = this.#pointed ?? this.#pinned ?? attended ?? null;
    const weights = this.#weightsOf(item);
    const touching = item ? [item, ...relations.filter((each) => each.ends.includes(item))] : [];
    const lit = new Set(touching.flatMap((each) => [each, ...each.ends ?? []]));
    weights?.forEach((_, each) => lit.add(each));

    this.#onChange(item, lit, weights);
    this.#root.classList.toggle("pointing", lit.size > 0);
    for (const part of this.#root.querySelectorAll(PARTS)) {
      const each = this.#itemAt(part);
      part.classList.toggle("left-out", !each);
      part.classList.toggle("lit", lit.has(each));
      part.classList.toggle("chosen", each === item);
      part.style.setProperty("--weight", weights ? 0.7 * (weights.get(each) ?? 0) : "");
      if (part.matches("button")) part.ariaPressed = each === this.#pinned;
    }
  }
}
