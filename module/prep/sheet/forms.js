// A sheet's forms: a boss's phases, and E.G.O. Each is edited with the sheet's own controls.
import { button, html, iconButton, repeat, toggle } from "../../kit/index.js";
import { words } from "../forms/controls.js";
import { numberFields } from "../forms/schemas.js";
import { newId, numbered } from "../forms/values.js";
import { itemSection, offerToName, slotsOf } from "./items.js";
import { pictureRow } from "./picture.js";

/** The editor as it is for one form. @param {Editing<Wire.SheetReport>} editing @param {Json} form @param {number} index
 * @returns {Editing} */
const within = (editing, form, index) => ({
  ...editing,
  value: form,
  set: (next) => editing.change(["forms", form.id], () => next),
  change: (path, next) => editing.change(["forms", form.id, ...path], next),
  report: editing.report?.forms?.[index],
});

/** An empty box shows what the form would have anyway. @param {Editing} editing @param {Json} sheet */
function numbers({ fields, value, set, report }, sheet) {
  const { properties } = fields.types.SheetForm;
  const boxes = numberFields(properties).map((key) => {
    const unset = report?.maxima[key.replace("max_", "")] ?? sheet[key];
    return [key, { ...properties[key], unset }];
  });
  return html`<div class="quarters">${fields.object({ properties: Object.fromEntries(boxes) }, value, set)}</div>`;
}

/** @param {Editing} editing @param {string} key */
function blank(editing, key) {
  if (key === "stats") return {};
  return slotsOf(editing)[key].many ? [] : { id: newId(), name: words(key) };
}

/** A part that is switched on starts as a copy of the sheet's. @param {Editing} editing @param {Json} sheet
 * @param {string} key */
function replacing(editing, sheet, key) {
  const { value, change } = editing;
  const flip = () => change([key], (part) => (part ? undefined : (sheet[key] ?? blank(editing, key))));
  return toggle(words(key), !!value[key], flip);
}

/** @param {Editing} editing */
function stats({ fields, value, change }) {
  const set = (/** @type {Json} */ next) => change(["stats"], () => next);
  return html`<div class="thirds">${fields.object(fields.types.Stats, value.stats, set)}</div>`;
}

/** @param {Table} table @param {Editing} editing The form's. @param {Json} sheet @param {Json} token */
function formCard(table, editing, sheet, token) {
  const { fields, value: form, set } = editing;
  const schema = fields.types.SheetForm;
  const parts = ["stats", ...Object.keys(slotsOf(editing))].filter((key) => key in schema.properties);
  const section = (/** @type {string} */ key) => (key === "stats" ? stats(editing) : itemSection(table, editing, key));
  return html`<div class="card stack item form" role="group" data-item=${form.id} aria-label=${form.name ?? "Form"}>
    <div class="row">
      ${fields.object(schema, form, set, ["name"])} ${iconButton("trash", `Remove ${form.name}`, () => set(undefined))}
    </div>
    <div class="row">${fields.object(schema, form, set, ["when"])} ${pictureRow(table, editing, token, sheet)}</div>
    ${numbers(editing, sheet)}
    <div class="row" role="group" aria-label="Replaces">
      <small>Replaces</small> ${parts.map((key) => replacing(editing, sheet, key))}
    </div>
    ${parts.filter((key) => form[key]).map(section)}
  </div>`;
}

/** @param {Table} table @param {Editing<Wire.SheetReport>} editing @param {Json} token Whose sheet it is. */
export function formSection(table, editing, token) {
  /** @type {Json[]} */
  const forms = editing.value.forms ?? [];
  const add = () => {
    const form = { id: newId(), name: numbered("Form", forms, forms.length + 1) };
    editing.change(["forms"], (list) => [...(list ?? []), form]);
    queueMicrotask(() => offerToName(form.id));
  };
  const hasRoom = forms.length < editing.fields.types.Sheet.properties.forms.maxItems;
  /** @param {Json} form @param {number} index */
  const card = (form, index) => formCard(table, within(editing, form, index), editing.value, token);
  return html`<div class="row">
      <h3 class="grow" data-tip=${table.system.words.forms ?? "A boss's phases, or an E.G.O."}>Forms</h3>
      ${hasRoom ? button("plus", "Add form", add, "quiet") : ""}
    </div>
    ${forms.length ? html`<small>A form keeps the wounds and whatever it does not replace, and ends with the combat.</small>` : ""}
    ${repeat(forms, ({ id }) => id, card)}`;
}
