import { button, html, icon, toggle } from "../kit/index.js";
import { oneAtATime } from "./badges.js";
import { draftCard } from "./draft-card.js";
import { Draft } from "./draft.js";
import { iconLabel, offerButton } from "./offer.js";
import { standingOrders } from "./standing.js";
import { objections } from "./verdict.js";

/** More other actions than this are folded away. */
const MOST_UNFOLDED = 4;

/** @param {Aim} aim @param {string[]} weapons @param {string | undefined} shown */
function weaponTabs(aim, weapons, shown) {
  if (weapons.length < 2) return shown && html`<h3>${shown}</h3>`;
  const tabs = weapons.map((name) => toggle(name, name === shown, () => aim.showWeapon(name)));
  return html`<div class="row fill" role="group" aria-label="Weapon">${tabs}</div>`;
}

/** @param {Aim} aim @param {Wire.Offer} offer @param {string} by */
function attackButton(aim, offer, by) {
  const label = html`${icon("aim")} ${offer.title || offer.label}`;
  return offerButton(offer, label, () => aim.begin(new Draft(aim.table, offer, by, aim.keptTarget(offer, by))));
}

/** The attacks of one weapon at a time. @param {Aim} aim @param {Wire.Controls} controls */
function attackList(aim, { attacks: all, by }) {
  const attacks = all.filter(({ pressing }) => !pressing);
  const weapons = [...new Set(attacks.map(({ group = "" }) => group))];
  const shown = weapons.includes(aim.weapon) ? aim.weapon : weapons[0];
  const buttons = attacks.filter(({ group }) => group === shown).map((offer) => attackButton(aim, offer, by));
  return html`${weaponTabs(aim, weapons, shown)}
    <div class="stack attacks" role="group" aria-label="Attacks">${buttons}</div>`;
}

/** Sends an offer, or first asks for what it lacks. @param {Aim} aim @param {Wire.Offer} offer @param {string} by */
async function take(aim, offer, by) {
  const { table } = aim;
  if (offer.aim) aim.begin(new Draft(table, offer, by));
  else if (offer.blank) (await table.busyWith(import("./blank.js"))).fillIn(table, offer, offer.blank);
  else await table.send(offer.command);
}

/** What belongs to this moment, such as an off-hand Attack. @param {Aim} aim @param {Wire.Controls} controls */
function pressingOffers(aim, { attacks, actions, by }) {
  const buttons = [...attacks, ...actions]
    .filter(({ pressing }) => pressing)
    .map((offer) => offerButton(offer, offer.title || offer.label, () => take(aim, offer, by)));
  return buttons.length ? html`<div class="stack attacks" role="group" aria-label="Right now">${buttons}</div>` : "";
}

/** @param {Aim} aim @param {Wire.Controls} controls */
function otherActions(aim, { actions: all, by }) {
  const actions = all.filter(({ pressing }) => !pressing);
  /** @param {Wire.Offer[]} offers */
  const buttons = (offers) =>
    offers.map((offer) => offerButton(offer, iconLabel(aim.table, offer), () => take(aim, offer, by)));
  const lamp = actions.filter(({ command }) => command.do === "lamp");
  const others = actions.filter(({ command }) => command.do !== "end-turn" && command.do !== "lamp");
  // With nothing to choose from, or little, a second fold would only hide why.
  const crowded = others.length > MOST_UNFOLDED;
  const sifted = crowded && others.some(({ refusal }) => !refusal);
  const barred = others.filter(({ refusal }) => sifted && refusal);
  const listed = others.filter((offer) => !barred.includes(offer));
  /** @param {string} heading */
  const section = (heading) =>
    html`${heading && crowded ? html`<h3>${heading}</h3>` : ""}
    ${buttons(listed.filter(({ group = "" }) => group === heading))}`;
  const headings = [...new Set(listed.map(({ group = "" }) => group))];
  return html`${buttons(lamp)}
    <details ?open=${!crowded} ?hidden=${!others.length}>
      <summary>Other actions</summary>
      <div class="offers">${headings.map(section)}</div>
      <details ?hidden=${!barred.length}>
        <summary>Not now (${barred.length})</summary>
        <div class="offers">${buttons(barred)}</div>
      </details>
    </details>`;
}

/** @param {Aim} aim @param {Wire.Controls} controls */
function turnFooter(aim, { by, can_take_back: canTakeBack, progress }) {
  const { table } = aim;
  const { to, route } = aim.walk;
  const { combat, rev, waiting } = table.view;
  const endTurn = () => table.send({ do: "end-turn", by, round: combat?.round });
  const risky = route?.code || route?.warnings?.length;
  return html`<footer class="stack" ?hidden=${waiting}>
    ${objections(route, route?.message)} ${progress ? html`<small class="progress">${progress.text}</small>` : ""}
    <div class="row fill">
      ${to ? button("move", "Move here", () => aim.commitWalk(route), risky ? "danger" : "primary") : ""}
      ${canTakeBack && !table.isGm && !to ? button("undo", "Take back", () => table.send({ do: "undo", rev })) : ""}
      ${combat?.turn === by ? button("next", "End turn", endTurn, to || progress?.used === false ? "" : "primary") : ""}
    </div>
  </footer>`;
}

/** All that the character being played can do. @param {Aim} aim */
export function actionPanel(aim) {
  const { table, controls, draft } = aim;
  if (!controls) return "";
  if (draft?.offer.aim) return oneAtATime(table, "aiming", draftCard(aim, draft));
  return oneAtATime(table, "actions stack", [
    pressingOffers(aim, controls),
    attackList(aim, controls),
    otherActions(aim, controls),
    standingOrders(table, controls),
    aim.marks.zone.length ? html`<small>Pick a lit square to move.</small>` : "",
    turnFooter(aim, controls),
  ]);
}
