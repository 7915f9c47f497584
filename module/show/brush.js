// Easing, light and lettering, for the effects and the cut-in alike.
import { circle, fill, INK, polyline } from "../board/paint.js";
import { clamp } from "../core/squares.js";

export const TURN = 2 * Math.PI;
export const WHITE_HOT = "#fff8e6";
const FONTS = {
  plain: "600 40px system-ui, sans-serif",
  heavy: "italic 900 40px system-ui, sans-serif",
  display: 'italic 700 40px "Iowan Old Style", "Palatino Linotype", Palatino, Georgia, serif',
};
/** Text is set at one size and scaled, as the board's is. The rest is measured at that size. */
const TYPE = { size: 40, baseline: 14, outline: 9, mostSqueezed: 1.25 };

/** How far `value` is from one number to another, from 0 to 1. @param {number} value @param {number} from @param {number} to */
export const phase = (value, from, to) => clamp((value - from) / (to - from), 0, 1);
/** @param {number} share */
export const easeOut = (share) => 1 - (1 - share) ** 3;
/** Up and down again. @param {number} share */
export const swell = (share) => Math.sin(Math.PI * share);
/** From 0 to 1, and the same in every frame. @param {number} seed */
export const scatter = (seed) => Math.abs(Math.sin(seed * 12.9898 + 1) * 43758.5453) % 1;
/** @param {number[]} from @param {number[]} to */
export const angleOf = ([x, y], [toX, toY]) => Math.atan2(toY - y, toX - x);
/** @param {number[]} from @param {number} angle @param {number} far */
export const toward = ([x, y], angle, far) => [x + Math.cos(angle) * far, y + Math.sin(angle) * far];

/** @param {Pen} pen @param {number[]} at @param {number} radius @param {string} colour As #rrggbb. */
export function glow(pen, [x, y], radius, colour) {
  if (radius <= 0) return;
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0, `${colour}d0`);
  light.addColorStop(0.35, `${colour}50`);
  light.addColorStop(1, `${colour}00`);
  fill(pen, circle([x, y], radius), light);
}

/** @param {number[]} at @param {number} radius @param {{points?: number, waist?: number, angle?: number}} [shape] */
export function star(at, radius, { points = 4, waist = 0.24, angle = 0 } = {}) {
  const corner = (/** @type {unknown} */ _unused, /** @type {number} */ index) =>
    toward(at, angle + (index * Math.PI) / points, index % 2 ? radius * waist : radius);
  return polyline(Array.from({ length: 2 * points }, corner));
}

/** A streak that is widest near its head. @param {number[]} tail @param {number[]} head @param {number} width */
export function streak(tail, head, width) {
  const angle = angleOf(tail, head);
  const sides = [-1, 1].map((side) => toward(head, angle + (side * Math.PI) / 2, width / 2));
  return polyline([tail, sides[0], toward(head, angle, width), sides[1]]);
}

/** @param {Pen} pen @param {number[]} at @param {number} progress
 * @param {{colour: string, reach: number, count?: number, angle?: number, fan?: number}} look */
export function sparks(pen, at, progress, { colour, reach, count = 12, angle = 0, fan = TURN }) {
  if (progress <= 0 || progress >= 1) return;
  for (let index = 0; index < count; index += 1) {
    const heading = angle + fan * ((index + scatter(index)) / count - 0.5);
    const far = reach * (0.45 + 0.55 * scatter(index + count));
    const path = streak(
      toward(at, heading, far * progress),
      toward(at, heading, far * easeOut(progress)),
      reach * 0.07 * (1 - progress),
    );
    fill(pen, path, index % 3 ? colour : WHITE_HOT);
  }
}

/** @param {Pen} pen @param {string} text @param {number} size @param {keyof typeof FONTS} font */
export function widthOf(pen, text, size, font) {
  pen.font = FONTS[font];
  return (pen.measureText(text).width * size) / TYPE.size;
}

/** The nearest middle at which something so wide is all on the canvas. @param {Pen} pen @param {number} x @param {number} width */
export function keptOnCanvas(pen, x, width) {
  const { a: scale, e: shift } = pen.getTransform();
  const [left, right] = [0, pen.canvas.width].map((pixels) => (pixels - shift) / scale);
  return x < left || x > right ? x : clamp(x, left + width / 2, right - width / 2);
}

/** Text that is too long is squeezed a little, and then cut short.
 * @param {Pen} pen @param {string} text @param {number[]} at
 * @param {{size: number, colour?: string, font?: keyof typeof FONTS, align?: CanvasTextAlign, room?: number, outlined?: boolean}} look */
export function write(
  pen,
  text,
  [x, y],
  { size, colour = INK.text, font = "plain", align = "center", room, outlined },
) {
  const scale = size / TYPE.size;
  const letters = [...text];
  const fits = room ? (room * TYPE.mostSqueezed) / widthOf(pen, text, size, font) : 1;
  const kept = letters.slice(0, Math.floor(letters.length * fits) - 1);
  const shown = fits < 1 ? `${kept.join("").trimEnd()}…` : text;
  const most = room ? room / scale : undefined;
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  Object.assign(pen, { font: FONTS[font], textAlign: align, fillStyle: colour });
  if (outlined) {
    Object.assign(pen, { strokeStyle: INK.night, lineWidth: TYPE.outline });
    pen.setLineDash([]);
    pen.strokeText(shown, 0, TYPE.baseline, most);
  }
  pen.fillText(shown, 0, TYPE.baseline, most);
  pen.restore();
}

/** A number is never cut short: it is made smaller.
 * @param {Pen} pen @param {number} number @param {number[]} at @param {{size: number, room: number, colour?: string}} look */
export function writeNumber(pen, number, at, { size, room, colour }) {
  const fitting = Math.min(size, (size * room) / widthOf(pen, `${number}`, size, "heavy"));
  write(pen, `${number}`, at, { size: fitting, colour, font: "heavy", outlined: true });
}

/** A box that leans to the right. @param {number[]} centre @param {number} width @param {number} height */
export function slab([x, y], width, height) {
  const lean = height * 0.14;
  const path = polyline([
    [x - width / 2 + lean, y - height / 2],
    [x + width / 2 + lean, y - height / 2],
    [x + width / 2 - lean, y + height / 2],
    [x - width / 2 - lean, y + height / 2],
  ]);
  path.closePath();
  return path;
}
