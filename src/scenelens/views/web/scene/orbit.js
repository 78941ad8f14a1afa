// A viewpoint that circles the room, and the drags, pinches and keys that move it.
// Room axes are x right, y down and z forward, from the camera that took the photo.

const TURN_PER_PIXEL = 0.008;
const ZOOM_PER_PIXEL = 0.005;
const STEEPEST = 1.5;
const OUTSIDE = { pitch: 0.55, turn: 0.3, radii: 2.8, focal: 1.45 };
const KEY_STEPS = {
  ArrowLeft: [-20, 0, 1],
  ArrowRight: [20, 0, 1],
  ArrowUp: [0, -20, 1],
  ArrowDown: [0, 20, 1],
  "+": [0, 0, 0.8],
  "=": [0, 0, 0.8],
  "-": [0, 0, 1.25],
};

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const moved = (point, direction, by) => point.map((each, at) => each + direction[at] * by);

/** `eye` looks along the last row of `axes` at a point `distance` away. */
export class Orbit {
  /** `coordinates` are the x, y and z of each point that it circles, in one list. */
  constructor(coordinates) {
    const range = (axis) => coordinates.filter((_, at) => at % 3 === axis);
    this.least = [0, 1, 2].map((axis) => Math.min(...range(axis)));
    this.most = [0, 1, 2].map((axis) => Math.max(...range(axis)));
    const diagonal = moved(this.most, this.least, -1);
    this.centre = moved(this.least, diagonal, 0.5);
    this.radius = Math.hypot(...diagonal) / 2;
  }

  fromOutside() {
    const yaw = Math.atan2(this.centre[0], this.centre[2]) + OUTSIDE.turn;
    this.focal = OUTSIDE.focal;
    this.#aim(this.centre, yaw, OUTSIDE.pitch, OUTSIDE.radii * this.radius);
  }

  /** The whole photo fits a view that is `aspect` times as wide as it is high. */
  fromCamera({ camera, width, height }, aspect) {
    this.focal = camera.focal_length / Math.max(height, width / aspect);
    this.eye = [0, 0, 0];
    this.axes = camera.rotation;
    this.distance = Math.hypot(...this.centre);
  }

  move(right, down, zoom) {
    const [x, y, z] = this.axes[2];
    this.#aim(
      moved(this.eye, this.axes[2], this.distance),
      Math.atan2(x, z) + right * TURN_PER_PIXEL,
      clamp(Math.asin(y) + down * TURN_PER_PIXEL, -STEEPEST, STEEPEST),
      clamp(this.distance * zoom, this.radius / 10, this.radius * 10),
    );
  }

  #aim(target, yaw, pitch, distance) {
    const { sin, cos } = Math;
    this.axes = [
      [cos(yaw), 0, -sin(yaw)],
      [-sin(yaw) * sin(pitch), cos(pitch), -cos(yaw) * sin(pitch)],
      [sin(yaw) * cos(pitch), sin(pitch), cos(yaw) * cos(pitch)],
    ];
    this.eye = moved(target, this.axes[2], -distance);
    this.distance = distance;
  }
}

/** Call `move(right, down, zoom)` for each drag, pinch and key. The wheel alone scrolls the page. */
export function listenForMoves(element, move) {
  const fingers = new Map();
  const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
  element.addEventListener("pointerdown", (event) => fingers.set(event.pointerId, event));
  for (const name of ["pointerup", "pointercancel", "pointerleave"]) {
    element.addEventListener(name, (event) => fingers.delete(event.pointerId));
  }
  element.addEventListener("pointermove", (now) => {
    const before = fingers.get(now.pointerId);
    if (!before) return;
    element.setPointerCapture(now.pointerId);
    const other = [...fingers.values()].find((each) => each !== before);
    fingers.set(now.pointerId, now);
    if (other) move(0, 0, apart(before, other) / apart(now, other));
    else move(now.clientX - before.clientX, now.clientY - before.clientY, 1);
  });
  // A pinch on a trackpad comes as the wheel with Ctrl.
  element.addEventListener("wheel", (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    move(0, 0, Math.exp(event.deltaY * ZOOM_PER_PIXEL));
  }, { passive: false });
  element.addEventListener("keydown", (event) => {
    if (!(event.key in KEY_STEPS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    move(...KEY_STEPS[event.key]);
  });
}
