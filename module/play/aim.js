import { same } from "../core/squares.js";
import { Asking } from "./asking.js";
import { LiveControls } from "./live-controls.js";
import { marksOf } from "./marks.js";
import { warnsAnew } from "./verdict.js";
import { Walk } from "./walk.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** What this viewer is about to do. Any board can draw its `marks`, and feed it squares by `hover` and `pick`. */
export class Aim {
  /** The character being played. @type {string | null} */
  actor = null;
  /** The attack or answer being put together. @type {Draft | null} */
  draft = null;
  /** The weapon whose attacks are on show. */
  weapon = "";
  /** @type {Wire.View | undefined} */
  #seen;
  #controls;
  /** By attacker. @type {Map<string, string | null | undefined>} */
  #lastTargets = new Map();

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    this.asking = new Asking(table);
    this.walk = new Walk(table, () => this.controls);
    this.#controls = new LiveControls(table, () => this.#renewDraft());
    table.hooks.on("turn", () => {
      if (this.draft?.offer.any_turn) return;
      this.cancel();
      this.#followTurn();
    });
    table.onChange(() => this.#follow());
    table.select(table.you.characters.find((id) => table.commands(id)) ?? null);
    this.#followTurn();
  }

  get controls() {
    return this.#controls.reply?.by === this.actor ? this.#controls.reply : undefined;
  }

  get marks() {
    return marksOf(this);
  }

  /** Whether a picked square is a target or a step, rather than a move or a selection. */
  get aiming() {
    return !!this.draft?.offer.aim || this.#asksForSquare;
  }

  /** A player who looks at another's card still plays their own character. */
  get canWalk() {
    return !!this.actor && !this.table.pictureOnly && (this.actor === this.table.selected || !this.table.isGm);
  }

  get #asksForSquare() {
    const { prompt, question } = this.asking;
    if (this.draft?.stepping) return this.#canPlay(this.draft.by);
    return !!prompt?.squares?.length && this.#canPlay(question?.who ?? null);
  }

  /** @param {string} weapon */
  showWeapon(weapon) {
    this.weapon = weapon;
    this.table.changed();
  }

  /** @param {Wire.QuestionView | undefined} question */
  showQuestion(question) {
    if (question?.id !== this.asking.question?.id) this.draft = null;
    this.asking.open(question);
  }

  /** The last target, while it stands, for an offer that keeps it. @param {Wire.Offer} offer @param {string} by */
  keptTarget(offer, by) {
    const target = this.#lastTargets.get(by);
    const stands = this.table.present.some(([id, { defeated }]) => id === target && !defeated);
    return offer.keeps_target && stands ? { target } : {};
  }

  /** @param {Draft | null} draft */
  begin(draft) {
    this.draft = draft;
    this.walkTo(null);
  }

  cancel() {
    this.begin(null);
  }

  /** @param {Square | null} square */
  hover(square) {
    this.draft?.hover(square);
  }

  /** The first pick of a target or a destination previews it, and the second commits. @param {Square} square */
  pick(square) {
    if (!this.aiming) this.#pickDestination(square);
    else if (!this.table.busy) this.#pickAim(square);
  }

  /** Sends a draft, unless its preview warns of something that the user has not seen beside the button.
   * @param {Draft} draft @param {Wire.Preview} [seen] The preview that was on show, if it was the button that asked. */
  commit(draft, seen) {
    return this.table.busyWith(this.#send(draft, seen));
  }

  /** Previews a move of the selected character. @param {Square | null} to */
  walkTo(to, freely = false) {
    if (to && same(to, this.walk.to) && freely === this.walk.freely) return;
    this.#follow();
    this.walk.preview(this.actor, to, freely);
  }

  /** Makes the previewed move, on the terms of `commit`. @param {Wire.Preview} [seen] */
  commitWalk(seen) {
    return this.walk.commit(this.actor, seen);
  }

  /** @param {Square} square */
  #pickAim(square) {
    const { draft } = this;
    const { prompt, question } = this.asking;
    if (draft?.stepping) {
      draft.stepTo(square);
    } else if (draft?.offer.aim) {
      const choices = draft.at(square);
      if (draft.isAimedAt(choices)) this.commit(draft);
      else draft.set(choices);
    } else if (prompt && question) {
      const sending = this.table.send({ do: "answer", prompt: prompt.id, to: square });
      if (prompt.kind === "move" && prompt.squares?.some((lit) => same(lit, square)))
        this.table.expect(question.who, square, sending);
    }
  }

  /** @param {Square} square */
  #pickDestination(square) {
    if (!this.canWalk) {
      this.table.select(null);
    } else if (same(square, this.walk.to)) {
      this.commitWalk();
    } else {
      this.table.select(this.actor);
      this.walkTo(square);
    }
  }

  /** @param {Draft} draft @param {Wire.Preview} [seen] */
  async #send(draft, seen) {
    if (draft.offer.aim) await draft.preview.caughtUp();
    const cancelled = draft !== this.draft && !this.asking.answers.includes(draft);
    if (cancelled || draft.problem || warnsAnew(draft.preview.reply, seen)) return;
    if (draft.offer.keeps_target) this.#lastTargets.set(draft.by, draft.choices.target);
    await this.table.send(draft.command, () => this.draft === draft && this.cancel());
  }

  /** A draft follows its offer, and closes when that is gone. An answer is `asking`'s to follow. */
  #renewDraft() {
    const { draft, controls, table } = this;
    if (draft && draft.by === controls?.by && draft.offer.command.do !== "answer") {
      const sought = JSON.stringify(draft.offer.command);
      const offer = [...controls.attacks, ...controls.actions].find(
        ({ command }) => JSON.stringify(command) === sought,
      );
      if (offer) draft.renew(offer);
      else this.draft = null;
    }
    table.changed();
  }

  /** Only on its own scene's board: a square picked on another would move it unseen. @param {string | null} id */
  #canPlay(id) {
    const { table } = this;
    return table.commands(id) && table.view.characters[id ?? ""].scene === table.sceneId;
  }

  /** Selects the character whose turn it is, if this viewer plays it. */
  #followTurn() {
    const turn = this.table.view.combat?.turn ?? null;
    if (this.table.playsByHand(turn)) this.table.select(turn);
  }

  /** Follows a change of the view or of the selection. */
  #follow() {
    const { table, walk } = this;
    const { view } = table;
    const actor = [table.selected, this.actor, ...table.you.characters].find((id) => this.#canPlay(id)) ?? null;
    const updated = view !== this.#seen;
    const swapped = actor !== this.actor;
    if (!updated && !swapped) return;
    // An undo or a resync can end a combat with no event to say so.
    const ended = !!this.#seen?.combat && !view.combat;
    if (ended || (swapped && this.draft?.offer.command.do !== "answer")) this.draft = null;
    if (ended || swapped || same(walk.to, view.characters[actor ?? ""]?.at)) walk.to = null;
    this.#seen = view;
    this.actor = actor;
    this.#controls.follow(actor);
    if (!updated) return;
    this.showQuestion(this.asking.next);
    this.draft?.set({});
    if (walk.to) walk.preview(actor, walk.to, walk.freely);
  }
}
