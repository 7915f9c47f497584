import { areSame, EVERYWHERE, merged, overlap } from "./changes.js";

const MOST_DENSITY = 2;
/** Some browsers leave a larger canvas blank. */
const MOST_PIXELS_A_SIDE = 4096;
/** A painting may be stretched along with a zoom until that has rested, or has gone too far. */
const STRETCH = { restMs: 120, least: 0.6, most: 2.5 };
/** What may lag is painted in bands across the canvas, one in each frame, from the middle outwards. */
const BANDS = [4, 5, 3, 6, 2, 7, 1, 8, 0, 9];

/** One of the board's canvases, drawn on in squares. */
export class Layer {
  #pen;
  #camera;
  /** @type {unknown[]} */
  #inputs = [];
  /** @type {unknown} */
  #details;
  /** The parts that are still to be painted, in squares, by band. @type {BoardBox[][]} */
  #owed = [];
  /** Where the map lies on the canvas. */
  #painted = { left: 0, top: 0, scale: 0, density: 1 };
  /** The camera's latest scale, and since when. */
  #zoom = { scale: 0, since: 0 };
  /** Each canvas waits a frame longer than the last to end a stretch, so that no one frame has it all to do. */
  #place;
  #framesOverdue = 0;

  /** @param {HTMLElement} parent @param {import("./camera.js").Camera} camera */
  constructor(parent, camera) {
    this.#place = parent.querySelectorAll("canvas").length;
    const canvas = parent.appendChild(document.createElement("canvas"));
    this.#pen = /** @type {Pen} */ (canvas.getContext("2d"));
    this.#camera = camera;
  }

  get canvas() {
    return this.#pen.canvas;
  }

  /** Whether the canvas is now up to date. A pan paints only what it brings into view, and a change of `details` only
   * where they differ. With `mayLag`, a zoom stretches the last painting for a while, and then sharpens it by bands.
   * @param {Painting} painting @param {boolean} mayLag */
  show({ inputs, details, changedSince, trailingSince, draw }, mayLag) {
    const { width, height, scale } = this.#camera;
    const density = Math.min(MOST_DENSITY, devicePixelRatio, MOST_PIXELS_A_SIDE / Math.max(width, height));
    const all = [width, height, density, ...inputs];
    const earlier = this.#details;
    const zoomed = scale !== this.#painted.scale;
    const anew = !areSame(all, this.#inputs) || (zoomed && !mayLag);
    this.#inputs = all;
    this.#details = details;
    const stretched = !anew && zoomed && this.#mayStretch();
    this.canvas.style.transform = stretched ? this.#stretch() : "";
    if (anew) {
      for (const part of this.#wipe(density)) this.#paint(draw, part);
      return true;
    }
    const rescaled = zoomed && !stretched;
    if (rescaled) this.#rescale();
    for (const part of zoomed ? [] : this.#scroll()) this.#paint(draw, part);
    const changed = changedSince?.(earlier) ?? [];
    const trailing = trailingSince?.(earlier) ?? [];
    if (trailing.length) this.#owe(trailing);
    const due = this.#owed.splice(0, mayLag ? Number(!rescaled && !trailing.length) : Infinity).flat();
    for (const boxes of [changed, due]) {
      for (const part of merged(boxes.flatMap((box) => this.#pixelsOf(box)))) this.#paint(draw, part);
    }
    return !stretched && !this.#owed.length;
  }

  #mayStretch() {
    const { scale } = this.#camera;
    const now = performance.now();
    if (scale !== this.#zoom.scale) this.#zoom = { scale, since: now };
    const stretch = scale / this.#painted.scale;
    const isFit = now - this.#zoom.since < STRETCH.restMs && stretch > STRETCH.least && stretch < STRETCH.most;
    this.#framesOverdue += Number(!isFit);
    return this.#framesOverdue <= this.#place;
  }

  /** What lays the last painting where the camera now has the map, in the page's pixels. */
  #shift() {
    const painted = this.#painted;
    const [left, top] = this.#camera.pixelsAt(0, 0);
    const zoom = this.#camera.scale / painted.scale;
    return { zoom, x: left - painted.left * zoom, y: top - painted.top * zoom };
  }

  #stretch() {
    const { zoom, x, y } = this.#shift();
    return `translate(${x}px, ${y}px) scale(${zoom})`;
  }

  /** Keeps the stretched painting as a stand-in, until each band of it has been painted. */
  #rescale() {
    const { zoom, x, y } = this.#shift();
    const { density } = this.#painted;
    this.#copy(x * density, y * density, zoom);
    this.#follow(density);
    this.#owe([EVERYWHERE]);
  }

  /** @param {BoardBox[]} boxes */
  #owe(boxes) {
    const { width, height } = this.canvas;
    const owed = [...this.#owed.flat(), ...boxes];
    const bands = BANDS.map((band) => {
      const whole = this.#squaresOf([0, (band * height) / BANDS.length, width, ((band + 1) * height) / BANDS.length]);
      return merged(owed.map((box) => overlap(box, whole)).filter((box) => !!box));
    });
    this.#owed = bands.filter((band) => band.length);
  }

  /** @param {number} x @param {number} y */
  #copy(x, y, zoom = 1) {
    const { canvas } = this;
    const pen = this.#pen;
    pen.save();
    pen.globalCompositeOperation = "copy";
    pen.drawImage(canvas, x, y, canvas.width * zoom, canvas.height * zoom);
    pen.restore();
  }

  /** @param {number} density */
  #follow(density) {
    const [left, top] = this.#camera.pixelsAt(0, 0);
    this.#painted = { left, top, scale: this.#camera.scale, density };
    this.#framesOverdue = 0;
  }

  /** Moves the painting by whole pixels, which keeps it sharp. Returns the parts that are left bare.
   * @returns {BoardBox[]} */
  #scroll() {
    const painted = this.#painted;
    const { density } = painted;
    const { width, height } = this.canvas;
    const [left, top] = this.#camera.pixelsAt(0, 0);
    const right = Math.round((left - painted.left) * density);
    const lower = Math.round((top - painted.top) * density);
    if (!right && !lower) return [];
    if (Math.abs(right) >= width || Math.abs(lower) >= height) return this.#wipe(density);
    painted.left += right / density;
    painted.top += lower / density;
    this.#copy(right, lower);
    const keptLeft = Math.max(0, right);
    const keptRight = Math.min(width, width + right);
    /** @type {BoardBox[]} */
    const bare = [];
    if (right) bare.push(right > 0 ? [0, 0, keptLeft, height] : [keptRight, 0, width, height]);
    if (lower) bare.push(lower > 0 ? [keptLeft, 0, keptRight, lower] : [keptLeft, height + lower, keptRight, height]);
    return bare;
  }

  /** @param {number} density @returns {BoardBox[]} */
  #wipe(density) {
    const { canvas } = this;
    const { width, height } = this.#camera;
    this.#follow(density);
    this.#owed = [];
    const size = { width: Math.round(width * density), height: Math.round(height * density) };
    if (canvas.width !== size.width || canvas.height !== size.height) Object.assign(canvas, size);
    // Were it stretched by a fraction of a pixel, it would be blurred, and far slower to put on the screen.
    Object.assign(canvas.style, { width: `${size.width / density}px`, height: `${size.height / density}px` });
    this.#pen.reset();
    return [[0, 0, size.width, size.height]];
  }

  /** The whole pixels of the canvas that a box touches, if any. @param {BoardBox} box @returns {BoardBox[]} */
  #pixelsOf(box) {
    const { left, top, scale, density } = this.#painted;
    const pixels = box.map((edge, at) =>
      (at < 2 ? Math.floor : Math.ceil)((edge * scale + (at % 2 ? top : left)) * density),
    );
    const part = overlap(/** @type {BoardBox} */ (pixels), [0, 0, this.canvas.width, this.canvas.height]);
    return part ? [part] : [];
  }

  /** @param {BoardBox} part In the canvas's pixels. */
  #squaresOf(part) {
    const { left, top, scale, density } = this.#painted;
    return /** @type {BoardBox} */ (part.map((edge, at) => (edge / density - (at % 2 ? top : left)) / scale));
  }

  /** @param {Painting["draw"]} draw @param {BoardBox} part In the canvas's pixels. */
  #paint(draw, part) {
    const pen = this.#pen;
    const { left, top, scale, density } = this.#painted;
    const [x, y, toX, toY] = part;
    pen.save();
    pen.beginPath();
    pen.rect(x, y, toX - x, toY - y);
    pen.clip();
    pen.clearRect(x, y, toX - x, toY - y);
    pen.setTransform(scale * density, 0, 0, scale * density, left * density, top * density);
    pen.lineCap = "round";
    pen.lineJoin = "round";
    draw(pen, this.#squaresOf(part));
    pen.restore();
  }
}
