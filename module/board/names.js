import { around, overlap } from "./changes.js";
import { INK, label, middle } from "./paint.js";

const LONGEST_NAME = 16;
const HEIGHT = { squares: 0.25, leastPixels: 11 };
/** As shares of a name's height: the width of a letter, and how far its middle lies from the token's edge. */
const LETTER_WIDTH = 0.62;
const OFFSET = 0.65;
/** A token leaves this much of its square's width free. */
const TOKEN_SLACK = 0.2;
/** The letters' worth of room that keeps two names from reading as one. */
const GAP = 1;
const UNDER = 1;
const OVER = -1;

/** Measured about its middle. @typedef {{x: number, y: number, width: number, height: number}} Box */

/** @param {Box} one @param {Box} other */
const areApart = (one, other) =>
  Math.abs(one.x - other.x) * 2 > one.width + other.width || Math.abs(one.y - other.y) * 2 > one.height + other.height;

/** @param {Wire.CharacterView} character @returns {Box} */
function tokenBox(character) {
  const [x, y] = middle(character);
  return { x, y, width: character.size - TOKEN_SLACK, height: character.size };
}

/** @param {Wire.CharacterView} character @param {string} text @param {number} side @param {number} pixel @returns {Box} */
function nameBox(character, text, side, pixel) {
  const height = Math.max(HEIGHT.leastPixels * pixel, HEIGHT.squares);
  const [x, y] = middle(character);
  return {
    x,
    y: y + side * (character.size / 2 + height * OFFSET),
    width: (text.length + GAP) * height * LETTER_WIDTH,
    height,
  };
}

/** @param {string} name */
function shortened(name) {
  const bare = name.replace(/^the /i, "");
  return bare.length > LONGEST_NAME ? `${bare.slice(0, LONGEST_NAME - 1)}…` : bare;
}

/** A whole name, over whatever is there. @param {Pen} pen @param {Wire.CharacterView} character @param {number} pixel */
export function drawName(pen, character, pixel) {
  const { x, y, height } = nameBox(character, character.name, UNDER, pixel);
  label(pen, character.name, [x, y], { size: height, colour: INK.text, plate: INK.night });
}

/** Each name that has a place where it covers no token and no other name.
 * @param {Wire.CharacterView[]} characters @param {number} pixel */
export function placedNames(characters, pixel) {
  const standing = characters.filter(({ defeated }) => !defeated);
  const taken = standing.map(tokenBox);
  return standing.flatMap((character) => {
    const text = shortened(character.name);
    const places = [UNDER, OVER].map((side) => nameBox(character, text, side, pixel));
    const free = places.find((place) => taken.every((box) => areApart(place, box)));
    if (free) taken.push(free);
    return free ? [{ ...free, text }] : [];
  });
}

/** With room for the widest letters. @param {Box} name */
export const reachOfName = ({ x, y, width, height }) => around([x, y], width, height);

/** @param {Pen} pen @param {ReturnType<typeof placedNames>} names @param {BoardBox} shown */
export function drawNames(pen, names, shown) {
  for (const name of names) {
    if (overlap(reachOfName(name), shown)) label(pen, name.text, [name.x, name.y], { size: name.height });
  }
}
