// Where two paintings differ, as boxes in squares, so that only those parts are painted again.

/** More parts than this cost more to paint one by one than as a whole. */
const MOST_PARTS = 6;
/** How far from its line a wall shows, or bears on the edge of the fog. */
const WALL_REACH = 2;

/** @type {BoardBox} */
export const EVERYWHERE = [-1e4, -1e4, 1e4, 1e4];

/** @param {unknown[]} one @param {unknown[]} other */
export const areSame = (one, other) => one.length === other.length && one.every((item, at) => item === other[at]);

/** @param {number[]} middle @param {number} across @param {number} down @returns {BoardBox} */
export const around = ([x, y], across, down = across) => [x - across, y - down, x + across, y + down];

/** @param {BoardBox} box @param {number} margin @returns {BoardBox} */
export const widened = ([left, top, right, bottom], margin) => [
  left - margin,
  top - margin,
  right + margin,
  bottom + margin,
];

/** @param {BoardBox} one @param {BoardBox} other @returns {BoardBox | null} */
export function overlap(one, other) {
  const [left, top, right, bottom] = one.map((edge, at) => (at < 2 ? Math.max : Math.min)(edge, other[at]));
  return left < right && top < bottom ? [left, top, right, bottom] : null;
}

/** @param {BoardBox} one @param {BoardBox} other */
const hull = (one, other) =>
  /** @type {BoardBox} */ (one.map((edge, at) => (at < 2 ? Math.min : Math.max)(edge, other[at])));

/** A few boxes that cover all those given. @param {BoardBox[]} boxes */
export function merged(boxes) {
  /** @type {BoardBox[]} */
  let parts = [];
  for (const box of boxes) {
    const apart = parts.length < MOST_PARTS ? parts.filter((part) => !overlap(part, box)) : [];
    parts = [...apart, parts.filter((part) => !apart.includes(part)).reduce(hull, box)];
  }
  return parts;
}

/** The items that are in only one of two lists.
 * @template T @param {T[]} old @param {T[]} now @param {(item: T) => unknown} keyOf */
export function unshared(old, now, keyOf = (item) => item) {
  if (old === now) return [];
  /** @param {T[]} items @param {T[]} others */
  const lacking = (items, others) => {
    const keys = new Set(others.map(keyOf));
    return items.filter((item) => !keys.has(keyOf(item)));
  };
  return [...lacking(old, now), ...lacking(now, old)];
}

/** @param {Wire.Wall[] | undefined} old @param {Wire.Wall[] | undefined} now */
export const changedWalls = (old = [], now = []) =>
  merged(unshared(old, now).map(({ line }) => hull(around(line, WALL_REACH), around(line.slice(2), WALL_REACH))));

/** One box round the squares that are in only one of two bitmaps, or none.
 * @param {string | null} old @param {string | null} now @param {Square} size @returns {BoardBox[]} */
export function changedSquares(old, now, [across]) {
  if (old === now) return [];
  if (old === null || now === null) return [EVERYWHERE];
  const [one, other] = [old, now].map((bitmap) => atob(bitmap));
  const box = /** @type {BoardBox} */ ([Infinity, Infinity, 0, 0]);
  for (let byte = 0; byte < other.length; byte++) {
    const bits = one.charCodeAt(byte) ^ other.charCodeAt(byte);
    for (let bit = 0; bits >> bit; bit++) {
      if (!((bits >> bit) & 1)) continue;
      const x = (8 * byte + bit) % across;
      const y = Math.floor((8 * byte + bit) / across);
      box[0] = Math.min(box[0], x);
      box[1] = Math.min(box[1], y);
      box[2] = Math.max(box[2], x + 1);
      box[3] = y + 1;
    }
  }
  return box[3] ? [box] : [];
}
