import { same } from "../core/squares.js";
import { Latest } from "../kit/latest.js";

/** @typedef {Partial<Omit<Wire.Attack, "do"> & Pick<Wire.Fire, "times">>} Choices */

/** The part of a form that offers a choice, where their names differ. @type {Record<string, string>} */
const OFFERED_AS = {
  kind: "kinds",
  damage_type: "damage_types",
  fragile_type: "fragile_types",
  move_before: "step",
  move_after: "step_after",
  amounts: "dials",
};

/** An Attack or an answer being put together, with its preview. */
export class Draft {
  /** @type {Choices} */
  choices = {};
  /** A target under the pointer, previewed until one is picked. @type {Choices} */
  hovered = {};
  /** The step that the next picked square sets. @type {"move_before" | "move_after" | null} */
  stepping = null;
  /** What is wrong with a number that was typed. @type {string | null} */
  problem = null;
  /** The target last picked from the list, which the board should show. @type {string | null} */
  listed = null;
  /** The strike whose odds were asked for. @type {number | null} */
  strike = null;

  /** @param {Table} table @param {Wire.Offer} offer @param {string} by @param {Choices} [choices] */
  constructor(table, offer, by, choices = {}) {
    this.table = table;
    this.offer = offer;
    this.by = by;
    /** @type {Latest<Wire.AskPreview>} */
    this.preview = new Latest(table);
    this.set(choices);
  }

  get command() {
    return /** @type {Wire.Attack} */ ({ ...this.offer.command, ...this.choices });
  }

  get aimed() {
    return !!(this.choices.target || this.choices.toward || this.choices.targets?.length);
  }

  /** Whether these choices pick again the one target or direction that is picked already. @param {Choices} choices */
  isAimedAt({ toward, target }) {
    return toward ? same(toward, this.choices.toward) : !!target && target === this.choices.target;
  }

  /** How many dice may each take an Ammo Tool. */
  get dice() {
    const { form, aim } = this.offer;
    if (!form) return 0;
    if (this.choices.automatic_fire) return form.automatic_fire;
    return aim === "targets" ? this.choices.targets?.length || 1 : form.dice;
  }

  /** @param {Choices} choices */
  set(choices) {
    if (choices.toward) this.strike = null;
    const before = this.choices.targets ?? [];
    Object.assign(this.choices, choices);
    this.#dropLostTargets();
    this.#dropSpareTools(before);
    this.preview.ask({ ask: "preview", command: { ...this.command, ...(this.aimed ? {} : this.hovered) } });
    this.table.changed();
  }

  /** The same offer as it now stands. A choice whose control has changed starts afresh. @param {Wire.Offer} offer */
  renew(offer) {
    const [before, now] = [this.offer, offer].map(({ form }) => Object(form));
    const differs = (/** @type {string} */ part) => JSON.stringify(before[part]) !== JSON.stringify(now[part]);
    const stale = Object.keys(this.choices).filter((key) => differs(OFFERED_AS[key] ?? key));
    this.offer = offer;
    for (const key of stale) delete Object(this.choices)[key];
    if (differs("step")) this.stepping = null;
    if (stale.length) this.set({});
  }

  /** Previews a target under the pointer, until one is picked. @param {Square | null} square */
  hover(square) {
    if (!this.offer.aim || this.aimed || this.stepping) return;
    const hovered = square ? this.at(square) : {};
    if (JSON.stringify(hovered) === JSON.stringify(this.hovered)) return;
    this.hovered = hovered;
    this.set({});
  }

  /** @param {Square} square */
  stepTo(square) {
    if (this.stepping) this.set({ move_before: null, move_after: null, [this.stepping]: square });
    this.stepping = null;
  }

  /** A target that has left the board could not be unpicked. */
  #dropLostTargets() {
    const { choices } = this;
    const { characters } = this.table.view;
    if (choices.target && !(choices.target in characters)) choices.target = null;
    choices.targets &&= choices.targets.filter((id) => id in characters);
  }

  /** An Ammo Tool goes with its target or its die, so none is sent that the card does not show.
   * @param {string[]} before The targets for which the tools were picked. */
  #dropSpareTools(before) {
    const { tools, targets = [] } = this.choices;
    if (!tools) return;
    const kept = before.length ? targets.map((id) => tools[before.indexOf(id)] ?? "") : tools;
    this.choices.tools = kept.slice(0, this.dice);
  }

  /** The choices that aim at a square, or at the character on it. @param {Square} square @returns {Choices} */
  at(square, id = this.table.characterAt(square)) {
    const { aim, most_targets: most = 1 } = this.offer;
    const { targets = [] } = this.choices;
    if (aim === "toward") return { toward: square };
    if (!id || id === this.by) return {};
    if (aim !== "targets") return { target: id };
    return { targets: targets.includes(id) ? targets.filter((other) => other !== id) : [...targets, id].slice(-most) };
  }
}
