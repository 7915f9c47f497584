import { html, portrait } from "../kit/index.js";

/** A crowd is better met in the turn order and on the board. */
const MOST = 12;

/** @param {Table} table @param {[string, Wire.CharacterView]} entry */
function fighter(table, [id, character]) {
  const weapon = table.view.sheets[id]?.weapons?.[0]?.name ?? Object.keys(character.numbers?.clips ?? {})[0];
  return html`<button
    class="quiet"
    aria-label=${`Play ${character.name}`}
    data-name=${character.name}
    data-weapon=${weapon ?? ""}
    @click=${() => table.select(id)}
  >
    ${portrait(table, character)}
  </button>`;
}

/** The two sides face to face, for a GM who has picked nobody. @param {Table} table */
export function lineUp(table) {
  const standing = table.tokens.filter(([, { defeated, part_of: body }]) => !defeated && !body);
  const sides = ["players", "enemies"].map((team) => standing.filter(([, { side }]) => side === team));
  if (!table.isGm || standing.length > MOST || sides.some(({ length }) => !length)) return "";
  const [party, enemies] = sides.map((side) => html`<div>${side.map((entry) => fighter(table, entry))}</div>`);
  return html`<div class="line-up" role="group" aria-label="Line-up">
    ${party}
    <p>against</p>
    ${enemies}
  </div>`;
}
