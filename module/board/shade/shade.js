// Darkness, lamplight and fog, as one small picture that is stretched over the floor in hard light: there black gives
// black, mid-grey changes nothing, and what is lighter than that glows. Its cost follows the screen, not the map.
import { clamp, squareTest } from "../../core/squares.js";
import { around, changedSquares, changedWalls, EVERYWHERE, merged, overlap, unshared, widened } from "../changes.js";
import { isNear } from "../paint.js";
import { barriersOf } from "./barriers.js";
import { drawGlows } from "./glows.js";
import { Veil } from "./veil.js";

/** The squares being painted, and the shade's pixels to a square.
 * @typedef {{left: number, top: number, across: number, down: number, grain: number}} Area */
/** All that decides the shade. `seen` and `explored` are the party's, and null for every square.
 * @typedef {object} Outlook
 * @property {string} sceneId
 * @property {Wire.Layout} layout
 * @property {Wire.Door[]} doors
 * @property {boolean} dark
 * @property {import("./glows.js").Glow[]} glows
 * @property {string | null} seen
 * @property {string | null} explored
 * @property {boolean} allKnowing Whether the viewer has the whole map, and must be able to read it. */

const GRAIN = { screenPixels: 4, most: 16 };
/** How far a square's sight bears on the shade, with the room that a painted area has to spare. */
const VEIL_REACH = 2.5;
const FADE_MS = 260;
const DAYLIGHT = "#808080";
const SLOPE = { from: 0.2, to: 0.9 };
/** The picture ends where the explored squares do, and that edge must not show. */
const INWARD = { from: 0.38, to: 0.98, margin: 0.55 };
const LOOKS = {
  party: {
    night: "#535b70",
    unseen: new Veil({ rgb: [44, 51, 68], opacity: 1, edge: SLOPE }),
    unseenByNight: new Veil({ rgb: [33, 39, 55], opacity: 0.88, edge: SLOPE }),
    unexplored: new Veil({ rgb: [0, 0, 0], opacity: 1, edge: INWARD }),
  },
  gm: {
    night: "#5a6072",
    unseen: new Veil({ rgb: [78, 84, 100], opacity: 0.85, edge: SLOPE }),
    unseenByNight: new Veil({ rgb: [70, 75, 90], opacity: 0.34, edge: SLOPE }),
    unexplored: new Veil({ rgb: [20, 21, 30], opacity: 0.3, hatching: 0.15, edge: SLOPE }),
  },
};

const newPen = () => /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext("2d"));

/** With room to spare, so that parts which are painted apart meet without a seam.
 * @param {BoardBox} box @param {Square} size @param {number} pixel @returns {Area} */
function areaOf(box, size, pixel) {
  const [left, top, right, bottom] = box.map((edge, index) =>
    clamp(Math.floor(edge + (index < 2 ? -0.5 : 0.5)), 0, size[index % 2] - 1),
  );
  const grain = clamp(Math.round(1 / (pixel * GRAIN.screenPixels)), 1, GRAIN.most);
  return { left, top, across: right - left + 1, down: bottom - top + 1, grain };
}

/** @param {CanvasDrawImage} pen @param {OffscreenCanvas} image @param {Area} area */
const lay = (pen, image, { left, top, across, down }) => pen.drawImage(image, left, top, across, down);

/** @param {OffscreenCanvasRenderingContext2D} pen @param {Area} area @param {Outlook} outlook */
function paint(pen, area, { layout, doors, dark, glows, seen, explored, allKnowing }) {
  const { left, top, across, down, grain } = area;
  const look = allKnowing ? LOOKS.gm : LOOKS.party;
  const barriers = barriersOf(layout, doors);
  const [width] = layout.size;
  /** @param {number} x @param {number} y */
  const sides = (x, y) => barriers[0].sides[y * width + x] | barriers[1].sides[y * width + x];
  /** @param {Veil} veil @param {string | null} clear */
  const cover = (veil, clear) =>
    clear !== null && lay(pen, veil.over(area, squareTest(clear, layout.size), sides), area);
  /** @param {import("./glows.js").Glow} glow */
  const isInView = ({ from, reach }) => isNear(from, [left, top, left + across, top + down], reach);

  Object.assign(pen.canvas, { width: across * grain, height: down * grain });
  pen.setTransform(grain, 0, 0, grain, -left * grain, -top * grain);
  pen.fillStyle = dark ? look.night : DAYLIGHT;
  pen.fillRect(left, top, across, down);
  if (dark) drawGlows(pen, glows.filter(isInView), barriers);
  cover(dark ? look.unseenByNight : look.unseen, seen);
  cover(look.unexplored, explored);
  return pen.canvas;
}

/** @param {Outlook} outlook */
export const isPlain = ({ dark, seen, explored }) => !dark && seen === null && explored === null;

/** Where two outlooks on one map are veiled differently. @param {Outlook} one @param {Outlook} other */
function changedVeils(one, other) {
  if (one.dark !== other.dark) return [EVERYWHERE];
  const { size } = other.layout;
  return [...changedSquares(one.seen, other.seen, size), ...changedSquares(one.explored, other.explored, size)];
}

/** @param {import("./glows.js").Glow} glow */
const reachOf = ({ from, reach }) => around(from, reach + 1);

/** An outlook, and where it is still fading in. @typedef {{outlook: Outlook, fading: BoardBox[]}} Shading */

/** Where other glows and other sight make two shades differ. @param {Shading} old @param {Shading} now */
export function changedLight(old, now) {
  const glows = unshared(old.outlook.glows, now.outlook.glows, (glow) => `${Object.values(glow)}`);
  const veils = [...old.fading, ...now.fading, ...changedVeils(old.outlook, now.outlook)];
  return [...glows.map(reachOf), ...veils.map((box) => widened(box, VEIL_REACH))];
}

/** And where other walls do. @param {Shading} old @param {Shading} now */
export function changedShadows(old, { outlook }) {
  const walls = changedWalls(old.outlook.layout.walls, outlook.layout.walls);
  return [...walls, ...outlook.glows.map(reachOf).filter((glow) => walls.some((box) => overlap(glow, box)))];
}

export class Shade {
  #pen = newPen();
  #fadingPen = newPen();
  /** @type {Outlook | undefined} */
  #outlook;
  /** What was shown before the party's sight last changed. @type {{outlook: Outlook, until: number, boxes: BoardBox[]} | null} */
  #fading = null;

  get fading() {
    return !!this.#fading;
  }

  /** @param {Outlook} outlook @param {number} now @param {boolean} gently Whether a change fades in.
   * @returns {Shading} */
  follow(outlook, now, gently) {
    const before = this.#outlook;
    this.#outlook = outlook;
    if (!gently || before?.sceneId !== outlook.sceneId || `${before.layout.size}` !== `${outlook.layout.size}`) {
      this.#fading = null;
    } else if (before.seen !== outlook.seen || before.explored !== outlook.explored || before.dark !== outlook.dark) {
      this.#fading = { outlook: before, until: now + FADE_MS, boxes: merged(changedVeils(before, outlook)) };
    } else if (this.#fading && now >= this.#fading.until) this.#fading = null;
    return { outlook, fading: this.#fading?.boxes ?? [] };
  }

  /** @param {Pen} pen @param {BoardBox} box @param {BoardFrame} frame */
  draw(pen, box, { now, pixel }) {
    const outlook = this.#outlook;
    if (!outlook || (isPlain(outlook) && !this.#fading)) return;
    const area = areaOf(box, outlook.layout.size, pixel);
    const image = paint(this.#pen, area, outlook);
    const fading = this.#fading;
    for (const changed of fading?.boxes ?? []) {
      const part = overlap(widened(changed, 1), widened(box, 1));
      if (!fading || !part) continue;
      // On today's walls, whose shadows are at hand.
      const earlier = { ...fading.outlook, layout: outlook.layout, doors: outlook.doors, glows: outlook.glows };
      const within = areaOf(part, outlook.layout.size, pixel);
      this.#pen.globalAlpha = (fading.until - now) / FADE_MS;
      lay(this.#pen, paint(this.#fadingPen, within, earlier), within);
    }
    pen.save();
    pen.globalCompositeOperation = "hard-light";
    lay(pen, image, area);
    pen.restore();
  }
}
