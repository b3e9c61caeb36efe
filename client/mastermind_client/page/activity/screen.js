/** The whole screen for any activity that is kept under the card. A `Plan` says which. */

import { html, nothing } from "lit-html";
import { onChange } from "../browser/changes.js";
import { Dialog } from "../browser/dialog.js";
import { Listeners } from "../browser/listeners.js";
import { lastOf } from "../browser/lists.js";
import { words } from "../browser/words.js";
import { showCardSheet } from "../card/sheet.js";
import { languageSwitch } from "../language/switch.js";
import { linkTrouble } from "../link/trouble.js";
import { showPegStyles } from "../peg-style/sheet.js";
import { spokenGuess } from "../pieces/clues.js";
import { crossing, holding } from "../pieces/marking.js";
import { menuButton } from "../pieces/menu-button.js";
import { showPageSheet } from "../pieces/page-sheet.js";
import { sizing, spokenPegs } from "../pieces/pegs.js";
import { scrollToRowsInUse } from "../pieces/scrolling.js";
import { keepFocus } from "../pieces/typing.js";
import { pressKey } from "./answers.js";
import { KeptActivity } from "./kept.js";
import { linkButton, playArea, toolButton } from "./play-area.js";

/** @import { App, Screen } from "../app.js" */
/** @import { ActivityBoard, Command, WayOn } from "../types.js" */
/** @import { Tool } from "./controller.js" */
/** @import { Options } from "./options.js" */

/**
 * @typedef {object} Plan
 * @property {string} title Of the tab, and of the screen while it has no board.
 * @property {() => Command} open Without its card. It is made once, as the screen opens.
 * @property {WayOn} [back] The front page, if not given. An activity that is over leads there too.
 * @property {string[]} [deadEnds] If it cannot be opened for one of these reasons, `back` takes its place.
 * @property {Options} [options] With these, "New" starts the activity afresh.
 * @property {(activity: KeptActivity) => Tool[]} [menu] What else the menu has.
 */

/** While a row is made, the menu has the actions that end the game, or that come and go. So no button moves. */
const IN_THE_MENU = ["resign", "result", "previous"];
const MOST_TOOLS = 3;

/**
 * @param {App} app
 * @param {Plan} plan
 * @returns {Screen}
 */
export function openActivity(app, plan) {
  /** @type {(() => void) | null} */
  let redrawSheet = null;
  const activity = new KeptActivity(app, plan, () => {
    app.redraw();
    redrawSheet?.();
  });

  /** @type {ShowSheet} */
  const showSheet = async (title, draw) => {
    const dialog = new Dialog();
    const body = () => html`<div class="sheet-body">${draw(() => dialog.close())}</div>`;
    const redraw = () => dialog.show(title, body());
    redrawSheet = redraw;
    redraw();
    await dialog.closed;
    redrawSheet = redrawSheet === redraw ? null : redrawSheet;
  };

  const listeners = new Listeners();
  const scrollBoard = () => scrollToRowsInUse(document.querySelector("#app .board > .rows"));
  listeners.add(window, "resize", scrollBoard);
  listeners.add(window, "storage", () => activity.followCard());
  listeners.add(window, "keydown", (event) => {
    if (!document.querySelector("dialog[open]")) {
      pressKey(activity, event);
    }
  });
  // Scrolling happens only on a change, so that whoever has scrolled back can go on reading.
  const followBoard = onChange(scrollBoard);
  const followWords = onChange(() => showLatestWords(activity));
  const speak = onChange((text) => app.announce(text));
  document.title = `${plan.title} · Mastermind`;
  return {
    draw: () => layOut(activity, showSheet),
    settle() {
      const { view, draft, notice } = activity;
      followBoard(JSON.stringify([view, draft, notice]));
      followWords(JSON.stringify([view, notice]));
      speak(view?.board ? latestRow(view.board) : "");
    },
    close() {
      listeners.removeAll();
      activity.close();
      document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
    },
  };
}

/** @typedef {(title: string, draw: (close: () => void) => unknown) => Promise<void>} ShowSheet */

/**
 * @param {KeptActivity} activity
 * @param {ShowSheet} showSheet
 */
function layOut(activity, showSheet) {
  const { plan, back, view } = activity;
  const { options } = plan;
  const board = view?.board;
  const { tools } = placeTools(activity, showSheet);
  const showMenu = () =>
    showSheet(words.tr("Menu"), (close) => menu(activity, placeTools(activity, showSheet).others, close));
  const startNew = options && html`
    <button @click=${() => activity.showForm("showOptions", options)}>
      ${words.trc("a short button: start another", "New")}
    </button>`;
  return html`
    <div class="room kept-activity" ?data-solo=${!(board?.is_game && view?.ending)}
      .style=${board ? sizing(board.rules) : ""} @mousedown=${keepFocus}>
      <header>
        <a class="button" href=${back.path} aria-label=${back.label} title=${back.label}>
          <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d="M18 10H3M9 4l-6 6 6 6" fill="none"/></svg>
        </a>
        <div class="title"><h1><bdi>${board?.title ?? plan.title}</bdi></h1></div>
        ${startNew ?? nothing}
        ${menuButton(showMenu)}
        ${linkTrouble(activity.connection, { isBrief: Boolean(board) })}
      </header>
      <main>${playArea(activity, tools, linkButton(back))}</main>
    </div>`;
}

/**
 * Which stand under the board. The menu has the others.
 * @param {KeptActivity} activity
 * @param {ShowSheet} showSheet
 */
function placeTools(activity, showSheet) {
  const all = [...activity.buttons, ...marks(activity, showSheet)];
  const inTheMenu = activity.isComposing ? IN_THE_MENU : [];
  const tools = all.filter(({ word = "", isDanger }) => !isDanger && !inTheMenu.includes(word));
  tools.splice(MOST_TOOLS);
  return { tools, others: all.filter((tool) => !tools.includes(tool)) };
}

/**
 * Holding pegs, and crossing colors off.
 * @param {KeptActivity} activity
 * @param {ShowSheet} showSheet
 * @returns {Tool[]}
 */
function marks(activity, showSheet) {
  const board = activity.view?.board;
  if (!board || !activity.isComposing) {
    return [];
  }
  const code = lastOf(board.rows)?.code ?? "";
  /** @type {(label: string, draw: (close: () => void) => unknown) => Tool} */
  const tool = (label, draw) => ({ label, press: () => showSheet(label, draw) });
  const cross = tool(words.tr("Cross off"), (close) => crossing(activity, board.rules, close));
  const hold = tool(words.tr("Hold pegs"), (close) => holding(activity, board.rules, code, close));
  return board.is_game ? [{ ...hold, isOff: !code }, cross] : [cross];
}

/**
 * @param {KeptActivity} activity
 * @param {Tool[]} others Those that do not stand under the board.
 * @param {() => void} close
 */
function menu(activity, others, close) {
  const { app, plan, view, back } = activity;
  const rules = view?.board?.rules;
  const help = view?.question?.help;
  /** @type {Tool[]} */
  const tools = [
    ...others,
    ...(rules && help ? [{ label: words.tr("Help"), press: () => showPageSheet(rules, help) }] : []),
    ...(plan.menu?.(activity) ?? []),
    { label: words.tr("Colors and shapes"), press: showPegStyles },
    { label: words.tr("My card"), press: () => showCardSheet("mine", { onChange: () => app.route() }) },
  ];
  /** @param {Tool} tool */
  const closingFirst = (tool) => () => {
    close();
    tool.press();
  };
  return html`
    <div class="choices">
      ${tools.map((tool) => toolButton({ ...tool, press: closingFirst(tool) }))}
      ${linkButton(back)}
    </div>
    ${languageSwitch()}`;
}

/**
 * Where the words do not all fit, an answer to the last press comes first. So does the usual choice.
 * @param {KeptActivity} activity
 */
function showLatestWords({ view, notice }) {
  const messages = document.querySelector("#app .messages");
  messages?.scrollTo({ top: notice || view?.said.length ? messages.scrollHeight : 0 });
  document.querySelector(".choice-list .primary")?.scrollIntoView({ block: "nearest" });
}

/**
 * For a screen reader. The words under the board announce themselves.
 * @param {ActivityBoard} board
 */
function latestRow({ rules, rows, pending, is_game: isGame }) {
  const row = lastOf(rows);
  if (!isGame || !row?.code || pending) {
    return "";
  }
  return spokenGuess(rows.length, spokenPegs(rules, [...row.code]), row);
}
