// What an attack, or anything else, does to a token.
import { circle, fill, glyph, INK, label, middle, polyline, stroke } from "../../board/paint.js";
import {
  easeOut,
  glow,
  keptOnCanvas,
  phase,
  scatter,
  sparks,
  star,
  swell,
  toward,
  TURN,
  WHITE_HOT,
  widthOf,
  write,
} from "../brush.js";

/** @typedef {Wire.CharacterView} Token */

const MOST_CAPTIONS = 5;
/** In lines of readable text. */
const ROW = { small: 1.45, large: 1.95, largeSize: 1.9 };

/** @param {Token} victim @param {number} angle Of the blow. @returns {ShowEffect} */
export const impact = (victim, angle) => ({
  milliseconds: 520,
  draw(pen, progress) {
    const at = middle(victim);
    const fading = 1 - easeOut(progress);
    glow(pen, at, victim.size * 1.5 * (1 - progress), "#ff5a48");
    fill(pen, star(at, victim.size * 0.85 * fading, { points: 7, waist: 0.4, angle }), WHITE_HOT);
    sparks(pen, at, progress, { colour: INK.enemies, reach: victim.size + 0.9, angle, fan: 1.9 });
  },
});

/** A shield that faces the attack. @param {Token} defender @param {number} angle Toward the attacker. @returns {ShowEffect} */
export const shield = (defender, angle) => ({
  milliseconds: 750,
  still: 0.3,
  draw(pen, progress) {
    const [x, y] = middle(defender);
    const radius = defender.size * (0.55 + 0.2 * easeOut(progress));
    const arc = new Path2D();
    arc.arc(x, y, radius, angle - 1.05, angle + 1.05);
    stroke(pen, arc, { colour: "#7dc4ff70", width: 0.3 });
    stroke(pen, arc, { colour: "#dff1ff", width: 0.09 });
    sparks(pen, toward([x, y], angle, radius), phase(progress, 0, 0.7), {
      colour: INK.amber,
      reach: 1.3,
      angle,
      fan: 3,
    });
  },
});

/** A status goes off, in its own colour. @param {Token} victim @param {number} hue @returns {ShowEffect} */
export const blast = (victim, hue) => ({
  milliseconds: 800,
  still: 0.3,
  draw(pen, progress) {
    const at = middle(victim);
    const colour = `hsl(${hue} 95% 65%)`;
    const radius = victim.size * (0.5 + 1.1 * easeOut(progress));
    const jagged = star(at, radius, { points: 11, waist: 0.68, angle: hue });
    jagged.closePath();
    fill(pen, jagged, `hsl(${hue} 95% 60% / ${0.45 * (1 - progress)})`);
    stroke(pen, jagged, { colour, width: 0.14 * (1 - progress) });
    sparks(pen, at, progress, { colour, reach: victim.size + 1.2, count: 14 });
  },
});

/** Its guard breaks like glass, and it sees stars. @param {Token} victim @returns {ShowEffect} */
export const stagger = (victim) => ({
  milliseconds: 1600,
  still: 0.2,
  draw(pen, progress) {
    const at = middle(victim);
    const broken = easeOut(phase(progress, 0.08, 0.7));
    glow(pen, at, victim.size * 1.7 * (1 - broken), INK.amber);
    for (let piece = 0; piece < 12; piece += 1) {
      const angle = (piece * TURN) / 12;
      const centre = toward(at, angle, victim.size * 0.62 + broken * (0.5 + scatter(piece)));
      const corners = [0, 2.4, 3.9].map((turn) => toward(centre, angle + turn + broken * 4, 0.26 * (1 - broken ** 3)));
      fill(pen, polyline(corners), piece % 2 ? INK.amber : WHITE_HOT);
    }
    for (let index = 0; index < 3; index += 1) {
      const [across, down] = toward([0, 0], progress * 11 + (index * TURN) / 3, victim.size * 0.55);
      const place = [at[0] + across, at[1] - victim.size * 0.3 + down * 0.35];
      fill(pen, star(place, 0.2, { points: 5, waist: 0.45 }), INK.amber);
    }
  },
});

/** It is struck out, and its embers rise. @param {Token} fallen @returns {ShowEffect} */
export const defeat = (fallen) => ({
  milliseconds: 1800,
  still: 0.35,
  draw(pen, progress) {
    const at = middle(fallen);
    const { size } = fallen;
    const wave = easeOut(phase(progress, 0, 0.6));
    glow(pen, at, size * 2.4 * wave, "#7a0c14");
    if (wave < 1) stroke(pen, circle(at, size * (0.5 + 2.2 * wave)), { colour: INK.enemies, width: 0.2 * (1 - wave) });
    for (const [index, angle] of [0.85, Math.PI - 0.85].entries()) {
      const cut = easeOut(phase(progress, index * 0.07, index * 0.07 + 0.1));
      const from = toward(at, angle, -size);
      const to = toward(from, angle, 2 * size * cut);
      const waist = [-1, 1].map((side) => toward(toward(from, angle, size * cut), angle + side * 1.57, 0.13 * cut));
      fill(pen, polyline([from, waist[0], to, waist[1]]), "#ff4d4d");
    }
    for (let ember = 0; ember < 14; ember += 1) {
      const place = [at[0] + (scatter(ember) - 0.5) * size * 1.6, at[1] - progress * (0.6 + scatter(ember + 20) * 1.6)];
      fill(pen, circle(place, 0.05 * swell(progress)), ember % 2 ? INK.enemies : INK.amber);
    }
    glyph(pen, "skull", at, { size: size * (0.5 + 0.3 * wave), colour: INK.text });
  },
});

/** A cylinder with nothing in it turns on the token, and clicks. It stays as near to the token as a camera's
 * margin. @param {Token} shooter @returns {ShowEffect} */
export const empty = (shooter) => ({
  key: `empty ${shooter.at}`,
  milliseconds: 1700,
  still: 0.6,
  draw(pen, progress, textSize) {
    const [x, y] = middle(shooter);
    const radius = (shooter.size / 2) * easeOut(phase(progress, 0, 0.1));
    const at = [x, y];
    const turned = (easeOut(phase(progress, 0.15, 0.25)) + easeOut(phase(progress, 0.4, 0.5))) * (TURN / 6);
    fill(pen, circle(at, radius), INK.slate);
    stroke(pen, circle(at, radius), { colour: INK.text, width: radius * 0.08 });
    fill(pen, circle(at, radius * 0.11), INK.night);
    for (let chamber = 0; chamber < 6; chamber += 1) {
      fill(pen, circle(toward(at, turned + (chamber * TURN) / 6, radius * 0.6), radius * 0.24), INK.night);
    }
    const below = [x, y + shooter.size / 2 + textSize * 2.1];
    write(pen, "Empty!", below, { size: textSize * 1.4, font: "heavy", outlined: true });
  },
});

/** Words that rise from a token. They take the place of its last ones, so that none hides another.
 * @param {string} id @param {() => Token | undefined} find @param {Caption[]} captions
 * @param {boolean} hangs Whether they go under its name instead. @returns {ShowEffect} */
export const captioned = (id, find, captions, hangs) => ({
  key: `captions ${id}`,
  milliseconds: 1900,
  still: 0.5,
  draw(pen, progress, textSize) {
    const token = find();
    if (!token) return;
    const [x, y] = middle(token);
    const kept = captions.toSorted((one, other) => Number(!one.large) - Number(!other.large)).slice(0, MOST_CAPTIONS);
    const down = hangs ? 1 : -1;
    let far = token.size / 2 + 0.25 * easeOut(progress) + (hangs ? textSize : 0);
    for (const [index, { text, colour, large }] of captions.filter((each) => kept.includes(each)).entries()) {
      const arrived = phase(progress, index * 0.035, index * 0.035 + 0.09);
      const row = textSize * (large ? ROW.large : ROW.small);
      const size = textSize * (1 + 0.45 * (1 - easeOut(arrived)));
      const width = widthOf(pen, text, size * (large ? ROW.largeSize : 1), "heavy") + size;
      const at = [keptOnCanvas(pen, x, width), y + down * (far + row / 2)];
      far += row;
      if (!arrived) continue;
      if (large) write(pen, text, at, { size: size * ROW.largeSize, colour, font: "heavy", outlined: true });
      else label(pen, text, at, { size, plate: colour });
    }
  },
});
