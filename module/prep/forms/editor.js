import { button, html, openDialog, toast } from "../../kit/index.js";
import { conflictList } from "./conflicts.js";
import { Draft } from "./draft.js";
import { Fields } from "./fields.js";
import { onSubmit } from "./prompts.js";
import { valueAt, withValueAt } from "./values.js";

export const GONE = html`<p>This is no longer on the table.</p>`;

/** What the server says of a draft. `report` is its last good reply, and `failure` why the latest was refused. */
class Review {
  /** @type {Json} */
  report;
  failure = "";
  /** @type {unknown[]} */
  #asked = [];

  /** Asks again if the value or the table's rules have changed.
   * @param {Table} table @param {Json} value @param {(value: Json) => Wire.AnyQuery} query
   * @param {{element: HTMLElement, refresh: () => void}} dialog */
  async update(table, value, query, dialog) {
    if (this.#asked[0] === value && this.#asked[1] === table.known) return;
    const asked = [value, table.known];
    this.#asked = asked;
    const reply = await table.connection.ask(query(value)).catch((error) => error);
    if (asked !== this.#asked) return;
    // The browser's words for an empty box are plainer than the server's.
    const box = /** @type {HTMLInputElement?} */ (dialog.element.querySelector("input:invalid"));
    this.failure = box ? `${box.ariaLabel}: ${box.title || box.validationMessage}` : reply.message;
    if (!this.failure) this.report = reply;
    dialog.refresh();
  }
}

/** @param {Draft} draft @param {Review} review @param {Wire.Catalogue} catalogue @returns {Editing} */
function editingOf(draft, { report, failure }, catalogue) {
  return {
    value: draft.value,
    set: (value) => draft.set(value),
    change: (path, next) => draft.set(withValueAt(draft.value, path, next(valueAt(draft.value, path)))),
    refresh: () => draft.onChange(),
    catalogue,
    fields: new Fields(catalogue),
    report,
    failure,
  };
}

/** @param {Draft} draft @param {string | undefined} lockedBy @param {EditorOptions} options @param {() => void} close */
function footer(draft, lockedBy, { command, buttons, decides }, close) {
  const more = buttons?.({ save: () => draft.save(command), close });
  const status = lockedBy || (draft.edited ? "Unsaved edits" : "");
  return html`<div class="stack foot">
    ${conflictList(draft)}
    <div class="row end">
      <span class="grow warn" role="status" tabindex=${lockedBy ? 0 : -1}>${status}</span>
      ${draft.edited ? button(null, "Discard", () => draft.discard()) : ""} ${decides ? "" : more}
      <button class=${decides ? "" : "primary"} ?hidden=${!!lockedBy} ?disabled=${draft.conflicts.length > 0}>
        Save
      </button>
      ${decides ? more : ""}
    </div>
  </div>`;
}

/** A dialog with a Save button, which sends only what was changed in it.
 * @param {Table} table @param {EditorOptions} options */
export async function openEditor(table, options) {
  const { title, key, read, command, query, locked, body } = options;
  const first = await table.catalogue();
  if (!first || !read()) return;
  const draft = Draft.open(table, key, read);
  const review = new Review();

  const save = async () => {
    if (await draft.save(command)) {
      dialog.close();
      toast("Saved.");
    } else if (draft.conflicts.length && !dialog.element.open) openEditor(table, options);
  };
  const dialog = openDialog({
    title,
    table,
    wide: true,
    onClose() {
      if (!draft.edited || !read()) return;
      toast("Your edits are kept, but not saved yet.", { action: { label: "Save", run: save } });
    },
    body(shown) {
      draft.follow();
      if (!read()) return GONE;
      table.catalogue();
      if (query) review.update(table, draft.value, query, shown);
      const lockedBy = locked?.();
      return html`<form class="prep stack" @submit=${onSubmit(save)}>
        <fieldset class="stack" ?disabled=${!!lockedBy}>
          ${body(editingOf(draft, review, table.known ?? first))}
        </fieldset>
        ${footer(draft, lockedBy, options, shown.close)}
      </form>`;
    },
  });
  draft.onChange = dialog.refresh;
}

/** The same edit, with each side rearranged. @param {Wire.Edit} edit @param {(parts: Json) => Json} arrange */
export const rearranged = ({ was, now }, arrange) => ({ was: arrange(was), now: arrange(now) });
