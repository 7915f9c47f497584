import { html, render } from "../kit/index.js";
import { Aim } from "../play/aim.js";
import { chatForm } from "../play/chat.js";
import { Journal } from "../play/journal.js";
import { characterPanel } from "../play/panel.js";
import { COUNTDOWN_TICK_MS, reactionPanel } from "../play/reaction.js";
import { tracker } from "../play/tracker.js";
import { Voice } from "../play/voice.js";
import { editors } from "../prep/load.js";
import { Replay } from "../watch/replay.js";
import { drawAttention } from "./attention.js";
import { presentHandouts } from "./handouts.js";
import { header } from "./header.js";
import { narrateHiddenLog } from "./narration.js";
import { stage } from "./stage.js";
import { holdingScreen } from "./stream.js";
import { Tabs } from "./tabs.js";
import { titleOf } from "./title.js";
import { followTunnel } from "./tunnel-notice.js";

/** The page of a table. @param {HTMLElement} root @param {Table} table @param {string[] | undefined} overlay Its panels. */
export function mountTable(root, table, overlay) {
  const aim = new Aim(table);
  const replay = new Replay(table);
  const tabs = new Tabs(table);
  const voice = new Voice(table);
  const board = stage(aim, replay, !!overlay);
  /** @type {string | null | undefined} */
  let shownTurn;

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @param {string} panel */
  const leftOut = (panel) => overlay?.includes(panel) === false;

  /** @param {string} id */
  function choose(id) {
    tabs.show("act");
    table.select(id);
    table.board.reveal(id);
  }

  const toldView = () => table.board.show?.view ?? table.view;

  function layout() {
    const { view, connection } = table;
    const hasPanel = table.acts || (table.selected ?? "") in view.characters;
    const holding = holdingScreen(table);
    const classes = `table ${connection.status}${holding ? " on-hold" : ""}`;
    return html`<div class=${classes} data-tab=${hasPanel ? tabs.current : "log"}>
      <header class="row" ?hidden=${!!overlay}>${header(table, replay)}</header>
      <nav aria-label="Turns" ?hidden=${leftOut("turns")}>${tracker(table, choose, toldView())}</nav>
      <main ?hidden=${leftOut("board")}>${board()}</main>
      <section class="tabs row fill" aria-label="Panels" ?hidden=${!hasPanel}>${tabs.buttons()}</section>
      <aside class="panel stack" aria-label="Character" tabindex="-1" ?hidden=${!hasPanel}>
        ${hasPanel ? [reactionPanel(aim), characterPanel(aim, editors)] : ""}
      </aside>
      <aside class="journal" aria-label="Log and chat" ?hidden=${leftOut("log")}>
        <div class="log" role="log" aria-label="Log" tabindex="0"></div>
        ${table.seated ? chatForm(table, voice) : ""}
      </aside>
      ${holding}
      <div class="narration unseen" aria-live="polite"></div>
    </div>`;
  }

  function scrollToTurn() {
    const { combat } = toldView();
    const turn = combat?.turn;
    if (turn === shownTurn) return;
    shownTurn = turn;
    // Out of combat the party is listed first.
    find(combat ? "[aria-current=true]" : "nav li")?.scrollIntoView({ block: "nearest", inline: "center" });
  }

  function draw() {
    const panelHadFocus = find(".panel")?.contains(document.activeElement);
    document.title = titleOf(table);
    render(layout(), root);
    // A control that was replaced while it had the focus hands it to the panel, not back to the top of the page.
    if (panelHadFocus && document.activeElement === document.body) find(".panel").focus();
    scrollToTurn();
  }

  table.onChange(draw);
  draw();
  new Journal(find(".log"), table).mount();
  if (!overlay) narrateHiddenLog(find(".narration"), find(".log"), table);
  addEventListener("keydown", ({ key }) => key === "Escape" && aim.cancel());
  drawAttention(root, aim, tabs);
  if (!overlay) followTunnel(table);
  if (!overlay) presentHandouts(aim);
  setInterval(() => aim.asking.question && table.view.table.options.answer_seconds && draw(), COUNTDOWN_TICK_MS);
  if (table.isGm && !Object.keys(table.view.characters).length) {
    editors().then(({ openChecklist }) => openChecklist(table));
  }
}
