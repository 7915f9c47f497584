import { html, icon } from "../../kit/index.js";
import { counterSection } from "./counters.js";
import { formSection } from "./forms.js";
import { leftToSpend, levelLine, pointMeter, rankAndXp } from "./growth.js";
import { itemSection, slotsOf } from "./items.js";
import { pictureRow } from "./picture.js";

/** The fields that have a place of their own, besides the maxima and the items. A game's others go with its basics. */
const PLACED = ["name", "size", "picture", "icon", "rank", "xp", "stats", "dark_sight", "lamp", "forms", "counters"];

/** @param {Table} table @param {Editing} editing @param {boolean} setsXp */
function basics(table, editing, setsXp) {
  const { fields, value, set } = editing;
  const boxes = (/** @type {string[]} */ ...keys) => fields.object(fields.types.Sheet, value, set, keys);
  const placed = [...PLACED, ...Object.keys(slotsOf(editing))];
  const others = Object.keys(fields.types.Sheet.properties).filter(
    (key) => !placed.includes(key) && !key.startsWith("max_"),
  );
  return html`<div class="thirds basics">
      ${boxes("name", "size")} ${rankAndXp(table, editing, setsXp)} ${boxes(...others)}
    </div>
    ${levelLine(editing)}`;
}

/** @param {Editing} editing */
function stats(editing) {
  const { fields, value, change } = editing;
  if (!fields.types.Sheet.properties.stats) return "";
  const set = (/** @type {Json} */ next) => change(["stats"], () => next);
  return html`<div class="row">
      <h3 class="grow">Stats</h3>
      ${pointMeter(editing)}
    </div>
    <div class="thirds">${fields.object(fields.types.Stats, value.stats, set)}</div>
    ${leftToSpend(editing)}`;
}

/** @param {Editing} editing */
function inTheDark({ fields, value, set }) {
  return html`<h3>In the dark</h3>
    <div class="thirds">${fields.object(fields.types.Sheet, value, set, ["dark_sight", "lamp"])}</div>
    <small>How many squares it sees unlit, and its lamp lights. Only the GM raises them.</small>`;
}

/** Each box shows what the formula gives until a number is typed over it. @param {Table} table
 * @param {Editing<Wire.SheetReport>} editing */
function maxima({ system }, { fields, value, set, report }) {
  const properties = Object.fromEntries(
    Object.entries(fields.types.Sheet.properties)
      .filter(([key]) => key.startsWith("max_"))
      .map(([key, schema]) => [key, { ...Object(schema), unset: report?.maxima[key.replace("max_", "")] }]),
  );
  return html`<h3>Maxima</h3>
    <div class="thirds">${fields.object({ properties }, value, set)}</div>
    <small>${system.words.maxima ?? "Leave empty to use the formula."}</small>`;
}

/** @param {Editing<Wire.SheetReport>} editing */
function remarks({ report, failure }) {
  /** @param {string} tone @param {string[]} [texts] */
  const lines = (tone, texts) => texts?.map((text) => html`<li class=${tone}>${icon("ping")} ${text}</li>`);
  return html`<ul class="stack" aria-live="polite">
    ${lines("bad", failure ? [failure] : report?.errors)}${lines("warn", report?.warnings)}
  </ul>`;
}

/** @param {Table} table @param {Editing<Wire.SheetReport>} editing @param {Json} token
 * @param {unknown} [beside] More for the side column. */
export function sheetPage(table, editing, token, beside) {
  const inPlay = "scene" in token;
  const slots = Object.keys(slotsOf(editing));
  return html`<div class="split">
    <div class="stack side">
      ${pictureRow(table, editing, token)} ${basics(table, editing, table.isGm || !inPlay)} ${stats(editing)}
      ${maxima(table, editing)} ${inTheDark(editing)} ${beside} ${remarks(editing)}
    </div>
    <div class="stack">
      ${slots.map((slot) => itemSection(table, editing, slot))} ${formSection(table, editing, token)}
      ${counterSection(editing)}
    </div>
  </div>`;
}
