import { WALLED } from "./barriers.js";
import { ALL_CLEAR, clearness } from "./soft-edge.js";

/** @typedef {import("./shade.js").Area} Area */
/** @typedef {(x: number, y: number) => number} SquareTest */

const OPAQUE = 255;
const HATCH = { perSquare: 2, leastGrain: 5 };

/** Which of the nine squares about one are clear. An edge stays sharp at a wall and at the end of the map, because what
 * lies past them counts as this side does.
 * @param {number} x @param {number} y @param {SquareTest} isClear @param {SquareTest} sides */
function patternAt(x, y, isClear, sides) {
  /** @param {number} column @param {number} row @param {number} right */
  const across = (column, row, right) => (sides(column + Math.max(right, 0), row) & WALLED.left ? 0 : right);
  /** @param {number} column @param {number} row @param {number} lower */
  const down = (column, row, lower) => (sides(column, row + Math.max(lower, 0)) & WALLED.top ? 0 : lower);
  let pattern = 0;
  for (let bit = 0; bit < 9; bit++) {
    const right = across(x, y, (bit % 3) - 1);
    const lower = down(x, y, Math.floor(bit / 3) - 1);
    pattern |= isClear(x + across(x, y + lower, right), y + down(x + right, y, lower)) << bit;
  }
  return pattern;
}

/** A colour over the squares that are not clear, with soft edges. */
export class Veil {
  #look;
  #pen = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));
  /** One square's pixels, by the grain and the pattern. @type {Map<number, Uint32Array>} */
  #tiles = new Map();

  /** `hatching` is how far its opacity swings, in slanting stripes.
   * @param {{rgb: number[], opacity: number, hatching?: number, edge: import("./soft-edge.js").Edge}} look */
  constructor(look) {
    this.#look = look;
  }

  /** @param {Area} area @param {SquareTest} isClear @param {SquareTest} sides Their `WALLED` flags. */
  over({ left, top, across, down, grain }, isClear, sides) {
    const image = new ImageData(across * grain, down * grain);
    const pixels = new Uint32Array(image.data.buffer);
    const veiled = this.#tile(0, grain);
    for (let row = 0; row < down; row++) {
      const y = top + row;
      /** @param {number} x */
      const clearIn = (x) => isClear(x, y - 1) + isClear(x, y) + isClear(x, y + 1);
      let behind = clearIn(left - 1);
      let here = clearIn(left);
      for (let column = 0; column < across; column++) {
        const ahead = clearIn(left + column + 1);
        const clear = behind + here + ahead;
        behind = here;
        here = ahead;
        const tile = clear
          ? this.#tile(clear === 9 ? ALL_CLEAR : patternAt(left + column, y, isClear, sides), grain)
          : veiled;
        const corner = (row * image.width + column) * grain;
        for (let line = 0; line < grain; line++) {
          for (let at = 0; at < grain; at++) pixels[corner + line * image.width + at] = tile[line * grain + at];
        }
      }
    }
    const canvas = Object.assign(this.#pen.canvas, { width: image.width, height: image.height });
    this.#pen.putImageData(image, 0, 0);
    return canvas;
  }

  /** @param {number} pattern @param {number} grain */
  #tile(pattern, grain) {
    const key = grain * (ALL_CLEAR + 1) + pattern;
    let tile = this.#tiles.get(key);
    if (!tile) {
      const { rgb, opacity, hatching = 0, edge } = this.#look;
      const bytes = new Uint8ClampedArray(grain * grain * 4);
      for (let at = 0; at < grain * grain; at++) {
        const x = ((at % grain) + 0.5) / grain - 0.5;
        const y = (Math.floor(at / grain) + 0.5) / grain - 0.5;
        const stripe = grain < HATCH.leastGrain ? 0 : Math.sin(2 * Math.PI * HATCH.perSquare * (x - y));
        bytes.set(rgb, at * 4);
        bytes[at * 4 + 3] = OPAQUE * (opacity + hatching * stripe) * (1 - clearness(pattern, x, y, edge));
      }
      tile = new Uint32Array(bytes.buffer);
      this.#tiles.set(key, tile);
    }
    return tile;
  }
}
