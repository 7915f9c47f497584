import { Draft } from "./draft.js";
import { LiveControls } from "./live-controls.js";

/** The question that is on screen, with a draft of each answer on offer. */
export class Asking {
  /** @type {Wire.QuestionView | undefined} */
  question;
  /** @type {Draft[]} */
  answers = [];
  #table;
  #controls;

  /** @param {Table} table */
  constructor(table) {
    this.#table = table;
    this.#controls = new LiveControls(table, () => this.#draftAnswers());
  }

  get prompt() {
    return this.#controls.reply?.prompt;
  }

  /** The open questions that this viewer may answer. */
  get questions() {
    return this.#table.view.questions.filter(({ who }) => this.#table.playsByHand(who));
  }

  /** The one on screen stays. Then the GM's own characters come first: the players answer for theirs. */
  get next() {
    const { questions } = this;
    const shown = questions.find(({ id }) => id === this.question?.id);
    const own = questions.find(({ who }) => this.#table.view.characters[who].side !== "players");
    return shown ?? own ?? questions[0];
  }

  /** @param {Wire.QuestionView | undefined} question */
  open(question) {
    if (question?.id !== this.question?.id) {
      this.answers = [];
      this.#controls.follow(null);
    }
    this.question = question;
    if (question) this.#controls.follow(question.who);
  }

  /** Those that are being filled in are kept. */
  #draftAnswers() {
    const { reply } = this.#controls;
    const offers = reply?.prompt?.answers ?? [];
    if (reply && !this.answers.length) this.answers = offers.map((offer) => new Draft(this.#table, offer, reply.by));
    for (const [index, draft] of this.answers.entries()) draft.renew(offers[index] ?? draft.offer);
    this.#table.changed();
  }
}
