// The control for one plain value, drawn from its JSON Schema.
import { html, live, nothing } from "../../kit/index.js";

const LONGEST_LINE = 999;
/** The pattern of a box with a `problem`, so that its form is not sent. */
const NO_TEXT_FITS = "(?!)";

/** "max_hp" as "Max HP". @param {string} name */
export const words = (name) =>
  name.replace(/[-_]/g, " ").replace(/\b([hse]p|st|n|\dh)\b|^./g, (part) => part.toUpperCase());

/** A menu that acts at once. @param {string} label @param {{value: Json, text: string}[]} entries @param {Setter} pick */
export function menu(label, entries, pick) {
  const change = (/** @type {Json} */ { target }) => {
    pick(target.value);
    target.value = "";
  };
  if (!entries.length) return "";
  return html`<select class="menu" aria-label=${label} @change=${change}>
    <option value="">+ ${label}</option>
    ${entries.map(({ value, text }) => html`<option value=${value}>${text}</option>`)}
  </select>`;
}

/** @param {string} label @param {Json} schema @param {Json} value @param {Setter} set */
export function control(label, schema, value, set) {
  if (schema.enum) return dropdown(label, schema, value, set);
  if (schema.type === "boolean") return checkbox(value, set);
  if (schema.maxLength > LONGEST_LINE) return paragraph(schema, value, set);
  return line(label, schema, value, set);
}

/** @param {string} label @param {Json} schema @param {Json} value @param {Setter} set */
function dropdown(label, schema, value, set) {
  const values = schema.nullable ? [null, ...schema.enum] : schema.enum;
  const change = (/** @type {Json} */ { target }) => set(values[target.selectedIndex]);
  const option = (/** @type {Json} */ item) =>
    html`<option .selected=${live(item === (value ?? null))}>
      ${schema.labels?.[item] ?? words(item ?? schema.unset ?? "None")}
    </option>`;
  return html`<select aria-label=${label} @change=${change}>
    ${values.map(option)}
  </select>`;
}

/** @param {Json} value @param {Setter} set */
function checkbox(value, set) {
  const change = (/** @type {Json} */ { target }) => set(target.checked);
  return html`<input type="checkbox" .checked=${live(!!value)} @input=${change} />`;
}

/** @param {Json} schema @param {Json} value @param {Setter} set */
function paragraph({ maxLength }, value, set) {
  const change = (/** @type {Json} */ { target }) => set(target.value || undefined);
  return html`<textarea maxlength=${maxLength} .value=${value ?? ""} @input=${change}></textarea>`;
}

/** @param {string} label @param {Json} schema @param {Json} value @param {Setter} set */
function line(label, schema, value, set) {
  const numeric = schema.type === "integer";
  const change = (/** @type {Json} */ { target }) => {
    if (target.value) set(numeric ? target.valueAsNumber : target.value);
    else if (!target.validity.badInput) set(undefined);
  };
  return html`<input
    type=${numeric ? "number" : "text"}
    aria-label=${label}
    list=${schema.suggests}
    min=${schema.minimum}
    max=${schema.maximum}
    maxlength=${schema.maxLength}
    pattern=${schema.problem ? NO_TEXT_FITS : nothing}
    title=${schema.problem ?? nothing}
    ?required=${schema.needed}
    placeholder=${schema.unset ?? schema.default}
    .value=${value ?? ""}
    @input=${change}
  />`;
}
