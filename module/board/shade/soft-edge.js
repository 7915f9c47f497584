// How a veil lies on one square, given which of the nine squares about it are clear.
import { clamp } from "../../core/squares.js";

/** A veil thins out while the share of clear ground nearby goes `from` one value `to` another. With a `margin`, it also
 * covers every veiled square whole, and begins to thin only in the clear ones.
 * @typedef {{from: number, to: number, margin?: number}} Edge */

/** The nine squares, by rows. A pattern has a bit for each that is clear. */
const AROUND = 9;
export const ALL_CLEAR = 2 ** AROUND - 1;

/** @param {number} share */
function eased(share) {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
}

/** A quadratic spline, which turns stairs of squares into slopes. @param {number} neighbour @param {number} at */
const weight = (neighbour, at) => (neighbour ? (0.5 + neighbour * at) ** 2 / 2 : 0.75 - at ** 2);

/** @param {number} neighbour @param {number} at */
const gap = (neighbour, at) => Math.max(0, Math.abs(at - neighbour) - 0.5);

/** From 0 to 1, at a place measured from the square's middle.
 * @param {number} pattern @param {number} x @param {number} y @param {Edge} edge */
export function clearness(pattern, x, y, { from, to, margin }) {
  let share = 0;
  let nearestVeiled = Infinity;
  for (let bit = 0; bit < AROUND; bit++) {
    const right = (bit % 3) - 1;
    const lower = Math.floor(bit / 3) - 1;
    if ((pattern >> bit) & 1) share += weight(right, x) * weight(lower, y);
    else if (margin) nearestVeiled = Math.min(nearestVeiled, gap(right, x) ** 2 + gap(lower, y) ** 2);
  }
  return eased((share - from) / (to - from)) * (margin ? eased(Math.sqrt(nearestVeiled) / margin) : 1);
}
