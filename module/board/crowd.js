// All the tokens of a scene. Those that stand have a canvas of their own, so that a walk repaints only its walker.
import { emblemsSettled } from "../kit/index.js";
import { areSame, around, overlap, unshared } from "./changes.js";
import { drawJoints } from "./joints.js";
import { drawHolds } from "./holds.js";
import { drawNames, placedNames, reachOfName } from "./names.js";
import { middle } from "./paint.js";
import { remembering } from "./remembering.js";
import { drawToken } from "./tokens.js";

/** Tokens are named from this scale, or twice it in a crowd. */
const NAMED_SCALE = 24;
const CROWD = 30;
/** How far a badge may stick out, in squares. */
const BADGE_ROOM = 0.4;

/** @typedef {[string, Wire.CharacterView][]} Tokens */

/** @param {Tokens[0]} one @param {Tokens[0]} other */
const byDefeat = ([, one], [, other]) => Number(!one.defeated) - Number(!other.defeated);

/** With its badges and the turn's marker. @param {Wire.CharacterView} character */
const reachOf = (character) => around(middle(character), character.size + BADGE_ROOM);

/** @param {Board} board @param {BoardFrame} frame @param {{tokens: Tokens, named: Tokens}} which */
function troupe({ table, camera, show }, { pixel }, { tokens, named }) {
  const { view, selected } = table;
  const turn = show?.lags ? null : view.combat?.turn;
  const figures = tokens.toSorted(byDefeat).map(([id, character]) => ({
    character,
    look: { picture: table.picture(character.picture), turn: id === turn, selected: id === selected },
  }));
  const sources = [view.characters, show?.held, table.expected, turn, selected, tokens.map(([id]) => id).join()];
  const isNamed = camera.scale >= (table.present.length > CROWD ? 2 : 1) * NAMED_SCALE;
  const names = remembering(() => placedNames(isNamed ? named.map(([, character]) => character) : [], pixel));
  const pictures = figures.map(({ look }) => look.picture);
  return {
    figures,
    names,
    /** While these stay the same, so does all of it. */
    sources: [...sources, named.length, ...pictures],
    /** @param {Pen} pen @param {BoardBox} box */
    draw(pen, box) {
      drawJoints(pen, tokens);
      for (const { character, look } of figures) {
        if (overlap(reachOf(character), box)) drawToken(pen, character, table.system, pixel, look);
      }
      drawHolds(pen, view.combat, tokens);
      drawNames(pen, names(), box);
    },
  };
}

/** @typedef {ReturnType<typeof troupe>} Troupe */

/** @param {Troupe} old @param {Troupe} now */
function changedTokens(old, now) {
  if (areSame(old.sources, now.sources)) return [];
  const figures = unshared(old.figures, now.figures, (figure) => JSON.stringify(figure) + figure.look.picture?.src);
  const names = unshared(old.names(), now.names(), (name) => JSON.stringify(name));
  return [...figures.map(({ character }) => reachOf(character)), ...names.map(reachOfName)];
}

/** Joints and holds run from one token to another, however far apart. @param {Tokens} tokens @param {Wire.View} view */
function linksOf(tokens, { combat }) {
  const holds = Object.entries(combat?.holds ?? {});
  const linked = new Set([...holds.flat(), ...tokens.flatMap(([id, { part_of }]) => (part_of ? [id, part_of] : []))]);
  return JSON.stringify([holds, tokens.filter(([id]) => linked.has(id))]);
}

/** @param {Board} board @param {BoardFrame} frame @returns {Painting<Troupe>} */
export function standingTokens(board, frame) {
  const { table } = board;
  const { walkers, leaners } = board.animations;
  // One who only leans leaves its name where it is.
  const named = board.tokens.filter(([id]) => !walkers.includes(id));
  const tokens = named.filter(([id]) => !leaners.includes(id));
  const details = troupe(board, frame, { tokens, named });
  return {
    inputs: [table.sceneId, emblemsSettled(), linksOf(tokens, table.view)],
    details,
    changedSince: (earlier) => changedTokens(earlier, details),
    draw: details.draw,
  };
}

/** @param {Pen} pen @param {BoardBox} box @param {Board} board @param {BoardFrame} frame */
export function drawWalkers(pen, box, board, frame) {
  const { animations } = board;
  const { walkers, leaners } = animations;
  if (!walkers.length && !leaners.length) return;
  /** @type {Tokens} */
  const tokens = board.tokens
    .filter(([id]) => walkers.includes(id) || leaners.includes(id))
    .map(([id, walker]) => [id, { ...walker, at: animations.stance(id, walker.at, frame.now) }]);
  troupe(board, frame, { tokens, named: tokens.filter(([id]) => walkers.includes(id)) }).draw(pen, box);
}
