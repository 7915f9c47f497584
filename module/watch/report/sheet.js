import { html } from "../../kit/index.js";
import { outcomeText } from "../../play/log/summary.js";
import { percent } from "../../play/odds.js";
import { damageChart } from "./chart.js";

/** @typedef {(moment: Wire.KeyMoment) => unknown} MomentLink */

/** @type {Record<Wire.KeyMoment["kind"], string>} */
const HEADINGS = { upset: "The longest odds beaten", hit: "The hardest hit", defeat: "The fallen" };

/** @param {Wire.Score} score */
const scoreRow = ({ name, side, dealt, taken, ammo_spent: ammo, defeated, removed }) =>
  html`<tr>
    <th scope="row" class=${side}>
      ${name} <small>${[defeated && "defeated", removed && "removed"].filter(Boolean).join(", ")}</small>
    </th>
    <td>${dealt}</td>
    <td>${taken}</td>
    <td>${ammo ?? "?"}</td>
  </tr>`;

/** @param {Wire.KeyMoment} moment @param {MomentLink} [link] */
function momentRow(moment, link) {
  const { round, text, chance, lines } = moment;
  return html`<li>
    <details>
      <summary>
        ${typeof chance === "number" ? html`<b>${percent(chance)}</b>` : ""} ${text} <small>Round ${round}</small>
      </summary>
      ${lines.map((line) => html`<p>${line}</p>`)}
    </details>
    ${link?.(moment)}
  </li>`;
}

/** @param {Wire.KeyMoment[]} moments @param {MomentLink} [link] */
const momentLists = (moments, link) =>
  Object.entries(HEADINGS).map(([kind, heading]) => {
    const rows = moments.filter((moment) => moment.kind === kind).map((moment) => momentRow(moment, link));
    if (!rows.length) return "";
    return html`<section>
      <h3>${heading}</h3>
      <ul class="moments">
        ${rows}
      </ul>
      ${kind === "upset" ? html`<small>Each is the chance before either side rolled.</small>` : ""}
    </section>`;
  });

/** The same in the page and in a saved file, which has no `link` to the replay.
 * @param {Wire.CombatReport} combat @param {string} title @param {MomentLink} [link] */
export const reportSheet = (combat, title, link) =>
  html`<article class="after-action">
    <hgroup>
      <p>${combat.table} · ${title}</p>
      <h2 class=${combat.winner ?? ""}>${outcomeText(combat)}</h2>
    </hgroup>
    ${combat.charts.map((chart, index) => damageChart(chart, combat, index === 0))}
    ${combat.charts.length ? "" : html`<p>No damage was seen.</p>`}
    <section>
      <table>
        <tr>
          <th>Who</th>
          <th>Dealt</th>
          <th>Taken</th>
          <th>Ammo spent</th>
        </tr>
        ${combat.scores.map(scoreRow)}
      </table>
      <small>Here a status's damage goes to whoever inflicted it. In the charts it stands by itself.</small>
    </section>
    ${momentLists(combat.moments, link)}
  </article>`;
