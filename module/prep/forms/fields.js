// Controls drawn from a JSON Schema. Values are never changed in place: each control hands `set` a new one.
import { button, html, iconButton } from "../../kit/index.js";
import { control, menu, words } from "./controls.js";
import { keysInUse, kindOf, Schemas } from "./schemas.js";
import { replaced } from "./values.js";

/** @param {Json} schema */
const isCompound = ({ anyOf, type }) => anyOf || type === "array" || type === "object";

/** The rows from which a mapping was typed. They keep their order, and a name that is on its way to being a new one.
 * @type {WeakMap<object, Json[]>} */
const typedRows = new WeakMap();

/** A repeated name is padded, so that it takes no other's place. @param {Json[]} rows */
function mappingOf(rows) {
  const amounts = new Map();
  for (const { name = "", amount = null } of rows) {
    let key = name;
    while (amounts.has(key)) key += " ";
    amounts.set(key, amount);
  }
  return Object.fromEntries(amounts);
}

export class Fields {
  #catalogue;

  /** @param {Wire.Catalogue} [catalogue] */
  constructor(catalogue, schemas = new Schemas(catalogue?.schema.$defs)) {
    this.#catalogue = catalogue;
    this.schemas = schemas;
    this.types = schemas.types;
  }

  /** The controls for an object's properties. @param {Json} schema @param {Json} value @param {Setter} set */
  object({ properties, required }, value, set, keys = Object.keys(properties)) {
    return keys.map((key) => {
      const property = properties[key];
      if (!property) return "";
      const schema = { ...this.schemas.resolve(property), title: property.title, needed: required?.includes(key) };
      const isTag = schema.enum?.length === 1 && schema.needed;
      if (isTag) return "";
      const chosen = value[key] ?? schema.default;
      schema.enum &&= schema.enum.filter(
        (/** @type {Json} */ option) => option === chosen || this.schemas.permits(key, option),
      );
      return this.field(key, schema, value[key], (part) => set({ ...value, [key]: part }));
    });
  }

  /** An object's usual properties and those in use, with a menu for the rest.
   * @param {Json} schema @param {Json} value @param {Setter} set @returns {unknown} */
  sparse(schema, value, set) {
    const { properties } = schema;
    const shown = keysInUse(schema, value);
    const others = Object.keys(properties).filter((key) => !shown.includes(key));
    const entries = others.map((key) => ({ value: key, text: properties[key].title ?? words(key) }));
    const add = (/** @type {string} */ key) =>
      set({ ...value, [key]: this.schemas.blank(properties[key]) || undefined });
    const inside = new Fields(this.#catalogue, this.schemas.within(schema, value));
    return [inside.object(schema, value, set, shown), menu("More", entries, add)];
  }

  /** One labelled property. @param {string} key @param {Json} schema @param {Json} value @param {Setter} set @returns {unknown} */
  field(key, schema, value, set) {
    const label = schema.title ?? words(key);
    const orDefault = value === undefined ? schema.default : value;
    if (isCompound(schema)) {
      return html`<div class="group ${schema.type} key-${key}" role="group" aria-label=${label}>
        <b data-tip=${schema.description}>${label}</b>
        <div class="fields">${this.#controls(label, schema, orDefault, set)}</div>
      </div>`;
    }
    // A box shows its default as a placeholder, which a menu or a tick cannot.
    const shown = schema.enum || schema.type === "boolean" ? orDefault : value;
    const trait = schema.enum && this.#catalogue?.traits.find(({ name }) => name === orDefault);
    const hint = schema.description ?? trait?.text;
    return html`<div class="entry ${schema.type} key-${key}">
      <label class="field"><span>${label}</span> ${control(label, schema, shown, set)}</label>
      ${schema.problem ? html`<small class="bad">${schema.problem}</small>` : hint && html`<small>${hint}</small>`}
    </div>`;
  }

  /** @param {string} label @param {Json} schema @param {Json} value @param {Setter} set @returns {unknown} */
  #controls(label, schema, value, set) {
    if (schema.anyOf) return this.#union(label, schema, value, set);
    if (schema.items) return this.#list(label, this.schemas.resolve(schema.items), value ?? [], set);
    if (schema.properties) return this.sparse(schema, value, set);
    if (schema.type === "object") return this.#mapping(label, schema, value ?? {}, set);
    return control(label, schema, value, set);
  }

  /** Drawn as a list of names and amounts. @param {string} label @param {Json} schema @param {Json} value @param {Setter} set */
  #mapping(label, schema, value, set) {
    const properties = { name: { type: "string" }, amount: schema.additionalProperties };
    const row = { type: "object", title: schema.row, properties, required: Object.keys(properties) };
    const rows = typedRows.get(value) ?? Object.entries(value).map(([name, amount]) => ({ name, amount }));
    const isRepeat = (/** @type {Json} */ item) => rows.find(({ name }) => name === item.name) !== item;
    const setRows = (/** @type {Json[]} */ next) => {
      const mapping = mappingOf(next);
      typedRows.set(mapping, next);
      set(mapping);
    };
    const repeat = { ...row, properties: { ...properties, name: { type: "string", problem: "This name is taken." } } };
    return this.#list(label, row, rows, setRows, (item) => (item.name && isRepeat(item) ? repeat : row));
  }

  /** @param {string} label @param {Json} schema An item's. @param {Json[]} items @param {Setter} set
   * @param {(item: Json) => Json} schemaOf */
  #list(label, schema, items, set, schemaOf = () => schema) {
    const lines = items.map((item, index) => {
      const setItem = (/** @type {Json} */ next) => set(replaced(items, index, next));
      return html`<div class="line">
        <div class="fields grow">${this.#controls(label, schemaOf(item), item, setItem)}</div>
        ${iconButton("close", `Remove from ${label}`, () => setItem(undefined))}
      </div>`;
    });
    return [lines, this.#adder(label, schema, (kind) => set([...items, this.schemas.blank(kind)]))];
  }

  /** A button that adds an item, or a menu if there are several kinds. @param {string} label @param {Json} schema @param {Setter} add */
  #adder(label, schema, add) {
    /** @type {Json[] | undefined} */
    const kinds = schema.anyOf;
    if (!kinds) return button("plus", schema.title ?? label, () => add(schema), "quiet");
    const offered = kinds.filter((kind) => this.schemas.offers(schema, kind));
    const entries = offered.map((kind) => ({ value: kinds.indexOf(kind), text: this.schemas.resolve(kind).title }));
    return menu(label, entries, (index) => add(kinds[index]));
  }

  /** A choice of kinds, and the controls of the one chosen. @param {string} label @param {Json} schema @param {Json} value @param {Setter} set */
  #union(label, schema, value, set) {
    /** @type {Json[]} */
    const kinds = schema.anyOf.map((/** @type {Json} */ kind) => this.schemas.resolve(kind));
    const chosen = kindOf(schema, kinds, value);
    const titles = kinds
      .filter((kind) => kind === chosen || this.schemas.offers(schema, kind))
      .map(({ title }) => title);
    const choose = (/** @type {string} */ title) => set(this.schemas.blank(kinds.find((kind) => kind.title === title)));
    const chooser = control(`${label}: kind`, { enum: titles }, chosen.title, choose);
    if (chosen.type === "null") return chooser;
    // An emptied number stays a number, so that its box does not vanish under the cursor.
    const parts = this.#controls(label, { ...chosen, needed: true }, value, (next) => set(next ?? ""));
    return [chooser, parts, schema.discriminator && html`<small class="wide">${chosen.description}</small>`];
  }
}
