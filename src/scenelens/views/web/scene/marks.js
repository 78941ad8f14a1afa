// Where arrows and labels go on the photo, at the size that it has on the screen.

const LABEL_HEIGHT = 20;
const LABEL_GAP = 3;
const STEP = 5;
const FARTHEST_LABEL = 3.5 * LABEL_HEIGHT;
// A label that hides more than this, such as a fifth of a thing, is left out.
const MOST_HIDDEN = 1.6;
// Around an arrow's end: the room that all labels leave, and that those of other objects leave.
const END_ROOM = 7;
const STRANGER_ROOM = 24;
const USUAL_ARROW = 120;

const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const between = (a, b, share) => [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share];
const around = ([x, y], across, down = across) => [x - across, y - down, x + across, y + down];
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
const least = (items, cost) =>
  items.map((each) => [cost(each), each]).reduce((a, b) => (b[0] < a[0] ? b : a))[1];

/** Points are [x, y] in pixels. The first marks get the best places. */
export class Marks {
  /** By relation: its start and its end. */
  arrows = new Map();
  /** By object or relation: its `text`, `box` and, if it stands aside, the `anchor` it is of. */
  labels = new Map();

  constructor(regions, width, height) {
    Object.assign(this, { regions, width, height });
  }

  /** The marks of these objects and relations alone, each where it is now. */
  only(items) {
    const marks = new Marks(this.regions, this.width, this.height);
    marks.arrows = new Map([...this.arrows].filter(([each]) => items.has(each)));
    marks.labels = new Map([...this.labels].filter(([each]) => items.has(each)));
    return marks;
  }

  /** It ends well inside its objects, off faces, labels and other arrows' ends. */
  addArrow(relation) {
    const taken = [...this.arrows.values()].flat();
    const [starts, ends] = relation.ends.map((object) =>
      this.regions.spots(object).map(({ point, depth }) => {
        const at = this.#pixels(point);
        const crowding = taken.reduce((sum, end) => sum + Math.max(1 - apart(at, end) / 40, 0), 0);
        const covered = [...this.labels.values()]
          .some(({ box }) => overlap(box, around(at, STRANGER_ROOM)));
        return { at, cost: 1 - Math.sqrt(depth) + crowding + covered };
      })
    );
    const usual = Math.min(USUAL_ARROW, this.width / 4);
    const pairs = starts.flatMap((start) => ends.map((end) => [start, end]));
    const best = least(pairs, ([start, end]) => {
      const length = apart(start.at, end.at) / usual;
      const onFaces = [0, 0.25, 0.5, 0.75, 1]
        .filter((share) => this.regions.isOnFace(this.#shares(between(start.at, end.at, share))));
      return start.cost + end.cost + 2 * Math.max(1 - length, 0) + length / 4 + onFaces.length;
    });
    this.arrows.set(relation, best.map(({ at }) => at));
  }

  /** On or beside the middle of the relation's arrow. */
  addPredicate(relation, text, width) {
    const middle = between(...this.arrows.get(relation), 0.5);
    const distance = (point) => apart(point, middle);
    const box = this.#place(relation, width, around(middle, 0), (at) => distance(at) / 30);
    if (!box) return;
    const anchor = overlap(box, around(middle, 2)) ? null : middle;
    this.labels.set(relation, { text, box, anchor });
  }

  /** On the object if that hides little of it, and else beside it. */
  addName(object, text, width) {
    const spots = this.regions.spots(object).map(({ point }) => this.#pixels(point));
    const [xs, ys] = [0, 1].map((axis) => spots.map((point) => point[axis]));
    const bounds = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
    const cell = this.width / this.regions.columns;
    const gaps = ([x, y]) =>
      [x - width / 2, x, x + width / 2]
        .map((each) => cell * this.regions.gap(object, this.#shares([each, y])));
    const astray = (found) => found.filter(Boolean).length / found.length;
    const box = this.#place(object, width, bounds, (at) => {
      const found = gaps(at), gap = Math.min(...found);
      const fromHome = Math.log1p(apart(at, spots[0]) / LABEL_HEIGHT);
      return gap > FARTHEST_LABEL ? Infinity : gap / 40 + 0.6 * astray(found) + 0.25 * fromHome;
    });
    if (!box) return;
    const centre = between(box, box.slice(2), 0.5);
    const nearest = least(spots, (point) => apart(point, centre) + apart(point, spots[0]) / 3);
    this.labels.set(object, { text, box, anchor: astray(gaps(centre)) > 0.5 ? nearest : null });
  }

  /** The cheapest free box near `bounds`, or null. */
  #place(item, width, [left, top, right, bottom], costAt) {
    const taken = this.#takenFor(item);
    const [across, down] = [width / 2, LABEL_HEIGHT / 2];
    const reach = (from, to, half, side) => [
      Math.max(from - FARTHEST_LABEL - half, half + LABEL_GAP),
      Math.min(to + FARTHEST_LABEL + half, side - half - LABEL_GAP),
    ];
    const [x0, x1] = reach(left, right, across, this.width);
    const [y0, y1] = reach(top, bottom, down, this.height);
    const step = Math.max(STEP, (x1 - x0) / 50);
    let best = { box: null, cost: Infinity };
    for (let y = y0; y <= y1; y += step) {
      for (let x = x0; x <= x1; x += step) {
        const box = around([x, y], across, down);
        const hidden = this.regions.worth(...this.#shares(box), ...this.#shares(box.slice(2)));
        if (hidden > Math.min(MOST_HIDDEN, best.cost)) continue;
        const cost = hidden + costAt([x, y]);
        if (cost < best.cost && !taken.some((each) => overlap(each, box))) best = { box, cost };
      }
    }
    return best.box;
  }

  #takenFor(item) {
    const taken = [...this.labels.values()].map((
      { box: [left, top, right, bottom] },
    ) => [left - LABEL_GAP, top - LABEL_GAP, right + LABEL_GAP, bottom + LABEL_GAP]);
    for (const [relation, ends] of this.arrows) {
      ends.forEach((point, end) => {
        const isOwn = item === relation || item === relation.ends[end];
        taken.push(around(point, isOwn ? END_ROOM : STRANGER_ROOM));
      });
      const steps = item === relation ? 0 : Math.ceil(apart(...ends) / LABEL_HEIGHT);
      for (let step = 1; step < steps; step++) {
        taken.push(around(between(...ends, step / steps), 2));
      }
    }
    return taken;
  }

  #pixels([x, y]) {
    return [x * this.width, y * this.height];
  }

  #shares([x, y]) {
    return [x / this.width, y / this.height];
  }
}
