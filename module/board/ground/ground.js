import { changedSquares, changedWalls, widened } from "../changes.js";
import { calm } from "../effects.js";
import { zoneOf } from "../marks.js";
import { Pace } from "../pace.js";
import { isNear } from "../paint.js";
import { glowsOf } from "../shade/glows.js";
import { changedLight, changedShadows, isPlain, Shade } from "../shade/shade.js";
import { drawDoors } from "./doors.js";
import { drawArrival, drawLamps } from "./fittings.js";
import { drawBorder, drawFloor } from "./floor.js";
import { dimUnseen } from "./remembered.js";
import { drawTerrain } from "./terrain.js";
import { drawWalls } from "./walls.js";

/** All of a map but its walls, which the party comes to know a few at a time. @param {Wire.Layout} layout */
const unwalled = ({ size, solids, terrain, extent, origin }) => [
  solids,
  terrain,
  JSON.stringify([size, extent, origin]),
];

/** What lies under the tokens, on two canvases: walls are slow to paint, and change less often than the light does. */
export class Ground {
  #board;
  #shade = new Shade();
  #pace = new Pace();

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** Whether the next frame will differ by itself. */
  get changing() {
    return this.#shade.fading;
  }

  /** @param {BoardFrame} frame @param {Marks} marks @param {import("./picture.js").MapPicture | null} picture
   * @returns {Painting} */
  floor(frame, marks, picture) {
    const { now, pixel } = frame;
    const { table, layout, live, tool } = this.#board;
    const gently = !calm.matches && this.#pace.keepsUp(now);
    const outlook = this.#outlook(gently ? now : Infinity);
    const zone = live && !tool ? marks.zone : [];
    const details = this.#shade.follow(outlook, now, gently);
    this.#pace.note(now, this.changing);
    const shaded = !isPlain(outlook) || this.changing;
    const map = [...unwalled(layout), JSON.stringify(outlook.doors), picture, picture?.pieces.version];
    return {
      inputs: [...map, table.pictureOnly, outlook.allKnowing, shaded, zone.join(), marks.hostile],
      details,
      changedSince: (earlier) => (shaded ? changedLight(earlier, details) : []),
      trailingSince: (earlier) => (shaded ? changedShadows(earlier, details) : []),
      draw: (pen, box) => {
        if (table.pictureOnly) {
          picture?.draw(pen, layout);
          return;
        }
        drawFloor(pen, layout, picture, shaded, pixel, table.system.street);
        drawTerrain(pen, layout, table.system, pixel);
        const { tint, outline } = zoneOf(zone, marks.hostile, layout.size);
        tint(pen);
        this.#shade.draw(pen, box, frame);
        drawBorder(pen, layout, pixel);
        outline(pen);
      },
    };
  }

  /** @param {BoardFrame} frame @returns {Painting} */
  walls({ pixel }) {
    const { table, layout, seen } = this.#board;
    const { doors, picture, dark, lamps = [], arrival = [] } = table.view.scenes[table.sceneId];
    const allKnowing = table.you.role === "gm";
    const dimmedBy = allKnowing ? null : seen;
    // Each update of a scene brings new lists, which seldom differ.
    const fittings = JSON.stringify([doors, lamps, arrival]);
    return {
      inputs: [...unwalled(layout), fittings, picture, dark, allKnowing],
      details: { walls: layout.walls, dimmedBy },
      trailingSince: (earlier) => [
        ...changedWalls(earlier.walls, layout.walls),
        ...changedSquares(earlier.dimmedBy, dimmedBy, layout.size).map((box) => widened(box, 1)),
      ],
      draw(pen, box) {
        drawWalls(pen, layout, box, !!picture, pixel);
        drawDoors(pen, doors, box, pixel);
        drawArrival(pen, arrival, pixel);
        const near = lamps.filter(({ at }) => isNear(at, box, 2));
        if (dark || allKnowing) drawLamps(pen, near, allKnowing, pixel);
        if (dimmedBy !== null) dimUnseen(pen, dimmedBy, layout.size, box);
      },
    };
  }

  /** @param {number} now How far those who carry a light have walked. @returns {import("../shade/shade.js").Outlook} */
  #outlook(now) {
    const { table, layout, animations, seen, explored } = this.#board;
    const { sceneId } = table;
    const { doors, dark = false, lamps = [] } = table.view.scenes[sceneId];
    const bearers = table.present
      .filter(([, { lamp, flash }]) => lamp || flash)
      .map(([id, character]) => ({ ...character, at: animations.place(id, character.at, now) }));
    const glows = dark ? glowsOf(lamps, bearers) : [];
    return { sceneId, layout, doors, dark, glows, seen, explored, allKnowing: table.you.role === "gm" };
  }
}
