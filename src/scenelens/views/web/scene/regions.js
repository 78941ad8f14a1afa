// Where each object lies on a coarse grid over the photo, and what it costs to hide each cell.

const GRID_SIDE = 128;
const MOST_SPOTS = 48;
// What a label pays for hiding all of a thing, all of a garment or a part, and all of a face.
const WORTHS = { thing: 8, detail: 2 };
const FACE_WORTH = 30;
// A close-up's face is too large for its share to count, so each of its cells costs at least this.
const FACE_CELL_WORTH = 0.1;

/** An object's outline, or its box where it has none, as an SVG path. */
export function pathOf({ outline, box: [left, top, right, bottom] }) {
  const box = [[left, top], [right, top], [right, bottom], [left, bottom]];
  return (outline.length ? outline : [box]).map((ring) => `M${ring.join(" ")}Z`).join("");
}

/** Points are [x, y] in shares of the photo. */
export class Regions {
  #regions = new Map();

  constructor(objects, width, height) {
    const cells = (side) => Math.max(1, Math.round(side * GRID_SIDE / Math.max(width, height)));
    [this.columns, this.rows] = [cells(width), cells(height)];
    const pen = new OffscreenCanvas(this.columns, this.rows)
      .getContext("2d", { willReadFrequently: true });
    pen.scale(this.columns / width, this.rows / height);
    for (const each of objects) {
      pen.clearRect(0, 0, width, height);
      pen.fill(new Path2D(pathOf(each)), "evenodd");
      const { data } = pen.getImageData(0, 0, this.columns, this.rows);
      const own = [];
      for (let cell = 0; 4 * cell < data.length; cell++) {
        if (data[4 * cell + 3] > 127) own.push(cell);
      }
      // An object may be too small to fill any cell.
      const [left, top, right, bottom] = each.box;
      const centre = this.#cellAt([(left + right) / 2 / width, (top + bottom) / 2 / height]);
      this.#regions.set(each, { cells: own.length ? own : [centre] });
    }

    const isBehind = (each) => each.kind === "surroundings";
    /** The objects from the bottom up. */
    this.stack = objects
      .toSorted((a, b) => isBehind(b) - isBehind(a) || this.share(b) - this.share(a));
    // Clothes and parts belong to their owner, so they do not hide it.
    this.onTop = [];
    for (const each of this.stack.filter(({ kind }) => kind !== "detail")) {
      for (const cell of this.#regions.get(each).cells) this.onTop[cell] = each;
    }
    this.#weigh(objects);
  }

  share(object) {
    return this.#regions.get(object).cells.length / (this.columns * this.rows);
  }

  /** Points all over an object's visible part. `depth` is how far inside each is, from 0 to 1. */
  spots(object) {
    return this.#measured(object).spots;
  }

  /** How many cells a point is from an object's visible part. */
  gap(object, point) {
    return this.#measured(object).away[this.#cellAt(point)];
  }

  isOnFace(point) {
    return this.faces.has(this.#cellAt(point));
  }

  /** The worth of what a rectangle hides. */
  worth(left, top, right, bottom) {
    const [x0, x1] = [Math.floor(left * this.columns), Math.ceil(right * this.columns)];
    const [y0, y1] = [Math.floor(top * this.rows), Math.ceil(bottom * this.rows)];
    const sum = (x, y) => this.sums[y * (this.columns + 1) + x];
    return sum(x1, y1) - sum(x0, y1) - sum(x1, y0) + sum(x0, y0);
  }

  /** Each thing is worth as much, so the cells of small ones are dear. */
  #weigh(objects) {
    const worth = new Float32Array(this.columns * this.rows);
    this.faces = new Set();
    for (const each of objects.filter(({ kind }) => kind in WORTHS)) {
      const { cells } = this.#regions.get(each);
      const face = this.#faceOf(each, cells);
      for (const cell of cells) worth[cell] += WORTHS[each.kind] / cells.length;
      for (const cell of face) {
        worth[cell] += Math.max(FACE_WORTH / face.length, FACE_CELL_WORTH);
        this.faces.add(cell);
      }
    }
    const stride = this.columns + 1;
    const sums = this.sums = new Float64Array(stride * (this.rows + 1));
    worth.forEach((value, cell) => {
      const at = cell + Math.floor(cell / this.columns) + stride + 1;
      sums[at] = value + sums[at - 1] + sums[at - stride] - sums[at - stride - 1];
    });
  }

  /** A face is all of a head, or the top of a person or an animal. */
  #faceOf({ face, box: [left, top, right, bottom] }, cells) {
    if (face !== "top") return face ? cells : [];
    const rowOf = (cell) => Math.floor(cell / this.columns);
    const share = Math.min(Math.max(0.7 * (right - left) / (bottom - top), 0.2), 0.55);
    const chin = rowOf(cells[0]) + share * (rowOf(cells.at(-1)) - rowOf(cells[0]));
    return cells.filter((cell) => rowOf(cell) <= chin);
  }

  #measured(object) {
    const region = this.#regions.get(object);
    if (region.spots) return region;
    const onTop = region.cells.filter((cell) => this.onTop[cell] === object);
    const cells = onTop.length ? onTop : region.cells;
    const mask = new Uint8Array(this.columns * this.rows);
    for (const cell of cells) mask[cell] = 1;
    const depths = this.#distances(mask.map((inside) => 1 - inside), 0);
    const deepest = cells.reduce((best, cell) => (depths[cell] > depths[best] ? cell : best));
    const step = Math.ceil(cells.length / MOST_SPOTS);
    region.spots = [deepest, ...cells.filter((_, index) => index % step === 0)].map((cell) => ({
      point: [
        (cell % this.columns + 0.5) / this.columns,
        (Math.floor(cell / this.columns) + 0.5) / this.rows,
      ],
      depth: depths[cell] / depths[deepest],
    }));
    region.away = this.#distances(mask, Infinity);
    return region;
  }

  /** From each cell to the mask, in two sweeps. `beyond` is the distance outside the photo. */
  #distances(mask, beyond) {
    const { columns, rows } = this;
    const found = Float32Array.from(mask, (inside) => (inside ? 0 : Infinity));
    const at = (x, y) =>
      x < 0 || y < 0 || x >= columns || y >= rows ? beyond : found[y * columns + x];
    for (const step of [1, -1]) {
      for (let cell = step > 0 ? 0 : found.length - 1; cell in found; cell += step) {
        const x = cell % columns, y = (cell - x) / columns;
        const straight = Math.min(at(x - step, y), at(x, y - step));
        const slanted = Math.min(at(x - 1, y - step), at(x + 1, y - step));
        found[cell] = Math.min(found[cell], straight + 1, slanted + Math.SQRT2);
      }
    }
    return found;
  }

  #cellAt([x, y]) {
    const within = (share, count) => Math.min(Math.max(Math.floor(share * count), 0), count - 1);
    return within(y, this.rows) * this.columns + within(x, this.columns);
  }
}
