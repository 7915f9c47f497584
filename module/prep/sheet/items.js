import { button, html, icon, iconButton, repeat } from "../../kit/index.js";
import { words } from "../forms/controls.js";
import { newId, numbered } from "../forms/values.js";
import { effectList } from "./effects.js";

/** A part of a sheet that holds items: their type, their icon, and whether it is a list.
 * @typedef {{type: string, symbol: IconName, many?: boolean}} Slot */

/** @type {Record<string, Slot>} */
const SLOTS = {
  weapons: { type: "Weapon", symbol: "blade", many: true },
  outfit: { type: "Outfit", symbol: "block" },
  spare_outfits: { type: "Outfit", symbol: "block", many: true },
  augment: { type: "Augment", symbol: "stagger" },
  skills: { type: "Skill", symbol: "star", many: true },
  tools: { type: "Tool", symbol: "ammo", many: true },
};
const NOT_ITEMS = ["forms", "counters"];

/** Those of this game's sheet. Any other list of objects holds items of the game's own.
 * @param {Editing} editing @returns {Record<string, Slot>} */
export function slotsOf({ fields }) {
  const { properties } = fields.types.Sheet;
  const usual = Object.entries(SLOTS).filter(([key]) => key in properties);
  const own = Object.keys(properties)
    .filter((key) => properties[key].items?.$ref && !(key in SLOTS) && !NOT_ITEMS.includes(key))
    .map((key) => [key, { type: properties[key].items.$ref.split("/").pop(), symbol: "aim", many: true }]);
  return Object.fromEntries([...usual, ...own]);
}

/** The fields that only one kind of tool has. @type {Record<string, string>} */
const OF_ONE_KIND = { stat: "standalone", applies_to: "applied" };

/** @param {string[]} names @param {string} unset */
const oneOf = (names, unset) => ({
  enum: names,
  nullable: true,
  unset,
  labels: Object.fromEntries(names.map((name) => [name, name])),
});

/** The fields whose choices a preset lists, each under its plural. @param {Editing} editing @param {string} type */
const ofThePreset = ({ fields, catalogue }, type) =>
  Object.keys(fields.types[type].properties).filter((key) => catalogue.presets.some((one) => `${key}s` in one));

/** For an item that has a `preset`, with the catalogue's to pick from.
 * @param {Editing} editing @param {string} type @param {Json} item */
function itemSchema(editing, type, item) {
  const schema = editing.fields.types[type];
  if (!schema.properties.preset) return schema;
  const { presets } = editing.catalogue;
  /** @type {Json} */
  const preset = presets.find(({ name }) => name === item.preset);
  const names = presets.map(({ name }) => name);
  const properties = { ...schema.properties, preset: { ...oneOf(names, "custom"), description: preset?.text } };
  for (const key of ofThePreset(editing, type)) properties[key] = oneOf(preset?.[`${key}s`] ?? [], "default");
  return { ...schema, properties };
}

/** @param {Wire.ItemReport} report */
function epMeter({ ep, budget }) {
  const over = ep > budget;
  return html`<label class="ep ${over ? "bad" : ""}">
    ${ep} / ${budget} EP${over ? ": over" : ""}
    <progress max=${Math.max(budget, 1)} value=${ep}></progress>
  </label>`;
}

/** @param {Table} table @param {Editing} editing @param {string} slot @param {SheetItem} sheetItem */
function itemCard(table, editing, slot, sheetItem) {
  const { fields, change } = editing;
  const { item, path, report } = sheetItem;
  const { type, symbol } = slotsOf(editing)[slot];
  const schema = itemSchema(editing, type, item);
  const keys = Object.keys(schema.properties).filter((key) => key !== "effects" && key !== "name");
  const custom = keys.filter((key) => schema.properties[key].custom);
  const rare = keys.filter((key) => schema.properties[key].folded || (item.preset && custom.includes(key)));
  const usual = keys.filter((key) => !rare.includes(key) && (OF_ONE_KIND[key] ?? item.kind) === item.kind);
  const unpicked = Object.fromEntries([...ofThePreset(editing, type), ...custom].map((key) => [key, null]));
  const set = (/** @type {Json} */ next) =>
    change(path, () => (next.preset === item.preset ? next : { ...next, ...unpicked }));
  return html`<div class="card stack item" role="group" data-item=${item.id} aria-label=${item.name ?? type}>
    <div class="row">
      ${icon(symbol)}${fields.object(schema, item, set, ["name"])} ${report && epMeter(report)}
      ${iconButton("trash", `Remove ${item.name}`, () => change(path, () => undefined))}
    </div>
    <div class="fields">${fields.object(schema, item, set, usual)}</div>
    ${schema.properties.effects && effectList(table, editing, sheetItem)}
    <details ?hidden=${!rare.length}>
      <summary>${rare.map(words).join(", ")}${item.notes ? " •" : ""}</summary>
      <div class="fields">${fields.object(schema, item, set, rare)}</div>
    </details>
  </div>`;
}

/** A new item may be below the fold: this brings it into view, ready for its name. @param {string} id */
export function offerToName(id) {
  const box = /** @type {HTMLInputElement | null} */ (document.querySelector(`[data-item="${id}"] input`));
  box?.focus();
  box?.select();
}

/** @param {Editing} editing @param {string} slot @param {Json[]} items */
function addItem(editing, slot, items) {
  const { fields, change, catalogue } = editing;
  const { type, many } = slotsOf(editing)[slot];
  const name = many ? numbered(type, items, items.length + 1) : type;
  const preset = fields.types[type].properties.preset && { preset: catalogue.presets[0]?.name };
  const item = { id: newId(), name, ...preset, ...(slot === "weapons" && { kind: "ranged" }) };
  change([slot], (list) => (many ? [...(list ?? []), item] : item));
  queueMicrotask(() => offerToName(item.id));
}

/** @param {Table} table @param {Editing<Wire.SheetReport>} editing @param {string} slot */
export function itemSection(table, editing, slot) {
  const { type, many } = slotsOf(editing)[slot];
  const host = type.toLowerCase();
  /** @type {Json[]} */
  const items = [editing.value[slot] ?? []].flat();
  const isSpare = slot === "spare_outfits";
  if (isSpare && !items.length && !editing.value.outfit) return "";
  const add = `Add ${isSpare ? "spare " : ""}${host}`;
  /** @param {Json} item @param {number} index */
  const card = (item, index) => {
    const report = editing.report?.items.find((entry) => entry.slot === slot && entry.index === index);
    return itemCard(table, editing, slot, { host, item, path: many ? [slot, item.id] : [slot], report });
  };
  return html`<div class="row">
      <h3 class="grow">${slot.replace("_", " ")}</h3>
      ${many || !items.length ? button("plus", add, () => addItem(editing, slot, items), "quiet") : ""}
    </div>
    ${repeat(items, ({ id }) => id, card)}`;
}
