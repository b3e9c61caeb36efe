/** Lays out a room: the header, the boards, the controls, and the panel of players and chat. */

import { addSpareEntry, openSheet } from "../back-button.js";
import { linkTrouble } from "../parts/link-status.js";
import { rivalStrip } from "../parts/rival-strip.js";
import { html, nothing } from "../vendor/lit-html.js";
import {
  featured,
  featuredBoard,
  legend,
  minutes,
  sizing,
  spokenClue,
  statusWords,
  symbolName,
} from "./board.js";
import { RoomController } from "./controller.js";
import { controls, leave, menu } from "./controls.js";
import { outside } from "./door.js";
import { keepFocus, pressKey } from "./keyboard.js";
import { waitingRoom } from "./waiting-room.js";

/** @import { App, Screen } from "../main.js" */
/** @import { View } from "../types.js" */
/** @import { Sheet } from "./controller.js" */

const URGENT_SECONDS = 10;
const ROW_MARGIN_PX = 5;
/** Where the panel stands beside the board, as in styles/08-panel.css. */
const WIDE_WINDOW = matchMedia("(min-width: 52rem) and (min-height: 30.01rem)");

/** @type {Sheet} It stays in the document while closed, so it has a dialog of its own. */
const MENU = { title: "Menu", draw: () => nothing };

/**
 * @param {App} app
 * @param {string} code
 * @returns {Screen}
 */
export function openRoom(app, code) {
  const room = new RoomController(app, code, { isBigScreen: false });
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", (event) => pressKey(room, event), { signal });
  addEventListener("resize", scrollToLatestRow, { signal });
  WIDE_WINDOW.addEventListener("change", () => app.redraw(), { signal });

  // Scrolling happens only on a change, so that whoever has scrolled back can go on reading.
  const followBoard = onChange(scrollToLatestRow);
  const followChat = onChange(scrollToLatestChat);
  const followHint = onChange(scrollToCitedRow);
  const speak = onChange((text) => app.announce(text));
  const invite = onChange(() => app.loadPart("invitation").then((part) => part?.pinUp(room)));
  return {
    draw: () => (room.view ? inside(room, room.view) : outside(room.admission)),
    settle() {
      const { view, draft, notice, panelShown } = room;
      if (view === null) {
        speak("");
        return;
      }
      if (view.leaving) {
        addSpareEntry();
      }
      setOpen("menu", room.sheet === MENU);
      setOpen("sheet", room.sheet !== null && room.sheet !== MENU);
      const board = featured(view);
      // What stands over and under the board takes its height from it.
      const neighbors = document.querySelectorAll(".announcements p, .dock p, .dock > *").length;
      const layout = [view.presentation, view.focus, view.question, draft, notice, panelShown];
      followBoard(JSON.stringify([board?.rows.length, neighbors, layout]));
      followHint(JSON.stringify([board?.cited_rows, notice]));
      followChat(JSON.stringify([view.chat, panelShown, app.loadedPart("panel") !== null]));
      speak(narration(view));
      if (view.is_owner && view.round === null) {
        invite(view.room);
      }
    },
    close() {
      listening.abort();
      room.close();
    },
  };
}

/**
 * The state of play in words, for a screen reader: the latest clue, the result and the question.
 * @param {View} view
 */
export function narration(view) {
  if (view.presentation) {
    const { title, progress, remarks } = view.presentation;
    return [`${title}, ${progress}.`, ...remarks.map(({ text }) => text)].join(" ");
  }
  const sentences = [];
  const rows = featured(view)?.rows ?? [];
  const row = rows.at(-1);
  if (row) {
    const names = [...(row.code ?? "")].map((symbol) => symbolName(view.rules, symbol));
    sentences.push(`Guess ${rows.length}: ${names.join(" ")}. ${spokenClue(row)}.`);
  }
  sentences.push(...[...view.round_result, ...view.match_result].map((remark) => remark.text));
  if (view.question.kind === "guess" || view.question.kind === "code") {
    sentences.push(view.question.label);
  }
  return sentences.join(" ");
}

/**
 * What the room has just announced. It stays for a few seconds.
 * @param {RoomController} room
 */
export function announcements(room) {
  const lines = room.announcements.map(({ text }) => html`<p><bdi>${text}</bdi></p>`);
  return html`<div class="announcements" aria-live="polite">${lines}</div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function inside(room, view) {
  const hasPanel = !view.solo && (room.panelShown || WIDE_WINDOW.matches);
  return html`
    <div class="room" ?data-solo=${view.solo} ?data-panel-shown=${room.panelShown}
      .style=${sizing(view.rules)} @mousedown=${keepFocus}
      ?data-asks-first=${view.leaving} @cancel=${() => leave(room, view)}>
      ${header(room, view)}
      <main ?data-covering=${room.panelShown && !WIDE_WINDOW.matches}
        @cancel=${() => room.togglePanel()}>
        <div class="play">
          ${playArea(room, view)}
          ${dock(room, view)}
        </div>
        ${hasPanel ? room.app.part("panel")?.panel(room, view) : nothing}
      </main>
      ${dialog(room, "menu", MENU.title, menu(room, view))}
      ${dialog(room, "sheet", room.sheet?.title ?? "", room.sheet?.draw())}
    </div>`;
}

/**
 * What stands under the board: the result, any messages, and the controls.
 * @param {RoomController} room
 * @param {View} view
 */
function dock(room, view) {
  const { app } = room;
  const { question, round } = view;
  const hasResult = view.round_result.length > 0 && view.presentation === null;
  const tally = round?.over ? "" : round?.tally;
  const isFirstGuess = question.kind === "guess" && featured(view)?.rows.length === 0;
  return html`
    <div class="dock">
      ${view.facts ? app.part("factGrid")?.factGrid(view.rules, view.facts) : nothing}
      ${hasResult ? app.part("outcome")?.outcome(view) : nothing}
      ${round && hasResult && view.leaving ? app.part("resultsKept")?.resultsKept(room, round) : nothing}
      ${round?.proposals.length ? app.part("proposals")?.proposals(room, view, round) : nothing}
      <div class="messages" role="status">
        ${view.paused ? html`<p class="paused">${view.paused}</p>` : nothing}
        ${round === null && view.door.closed ? html`<p class="muted">${view.door.closed}</p>` : nothing}
        ${round?.just_solved ? html`<p class="good">${round.just_solved}</p>` : nothing}
        ${tally ? html`<p class="muted" aria-live="off">${tally}</p>` : nothing}
        ${question.kind === "code" ? codePrompt(room, question.label) : nothing}
        ${question.status && !view.paused ? html`<p>${question.status}</p>` : nothing}
        ${isFirstGuess ? view.briefing.map((text) => html`<p class="muted">${text}</p>`) : nothing}
        ${view.codes_left ? html`<p class="muted">${view.codes_left}</p>` : nothing}
        ${notice(room)}
      </div>
      ${controls(room, view)}
    </div>`;
}

/**
 * Asks the maker for the code, and says why its pegs appear as question marks.
 * @param {RoomController} room
 * @param {string} label
 */
function codePrompt({ secretShown }, label) {
  const advice = secretShown ? "Let nobody peek!" : "Tap Show to see them.";
  return html`
    <p class="strong">${label}</p>
    <p class="muted">Choose its pegs. ${advice}</p>`;
}

/** @param {RoomController} room */
function notice({ notice }) {
  return notice ? html`<p class="notice ${notice.tone}">${notice.text}</p>` : nothing;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function header(room, view) {
  const [title, ...facts] = view.headline;
  const togglePanel = async () => {
    addSpareEntry();
    if (room.app.loadedPart("panel") || (await room.fetchPart("panel"))) {
      room.togglePanel();
    }
  };
  const chatButton = html`
    <button class="panel-toggle" aria-expanded=${room.panelShown} ?data-unread=${room.unreadChat}
      @click=${togglePanel}>${room.panelShown ? "Board" : "Chat"}</button>`;
  return html`
    <header>
      <div class="title">
        <h1>${title}</h1>
        <p class="muted">${facts.join(" · ")}</p>
      </div>
      ${room.connection.failures === 0 ? clock(view.my_deadline, room.now) : nothing}
      ${view.solo ? nothing : chatButton}
      <button aria-label="Menu" aria-haspopup="dialog" @click=${() => room.show(MENU)}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d="M2 4h16M2 10h16M2 16h16"/>
        </svg>
      </button>
      ${linkTrouble(room.connection)}
      ${announcements(room)}
    </header>`;
}

/**
 * @param {number | null} deadline
 * @param {number} now
 */
function clock(deadline, now) {
  if (deadline === null) {
    return nothing;
  }
  return html`
    <span class="clock" role="timer" aria-label="Time left"
      ?data-urgent=${deadline - now <= URGENT_SECONDS}>${minutes(deadline - now)}</span>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function playArea(room, view) {
  const { round, presentation } = view;
  if (round === null) {
    return waitingRoom(room, view);
  }
  if (presentation) {
    return room.app.part("presentation")?.presented(presentation);
  }
  const board = featured(view);
  if (board === undefined) {
    return room.app.part("everyBoard")?.everyBoard(room, view, round);
  }
  const isAnothers = !board.is_mine && round.code.state !== "typing";
  const title = html`
    <h2 class="board-title">
      <bdi>${round.featured_title}</bdi> ${statusWords(board.status, room.now)}
    </h2>`;
  return html`
    ${isAnothers ? title : rivalStrip(view, round)}
    ${featuredBoard(room, view, round, board)}
    ${legend(view.rules)}`;
}

/**
 * @param {RoomController} room
 * @param {string} id
 * @param {string} title
 * @param {unknown} content
 */
function dialog(room, id, title, content) {
  const close = () => room.show(null);
  const closeOnBackdrop = (/** @type {Event} */ event) => {
    if (event.target === event.currentTarget) {
      close();
    }
  };
  return html`
    <dialog id=${id} aria-labelledby="${id}-title" @cancel=${close} @click=${closeOnBackdrop}>
      <div class="sheet-head">
        <h2 id="${id}-title">${title}</h2>
        <button @click=${close}>Close</button>
      </div>
      <div class="sheet-body">${content}</div>
    </dialog>`;
}

/**
 * @param {string} id
 * @param {boolean} open
 */
function setOpen(id, open) {
  const element = /** @type {HTMLDialogElement} */ (document.getElementById(id));
  if (open && !element.open) {
    openSheet(element);
  } else if (!open && element.open) {
    element.close();
  }
}

function scrollToLatestChat() {
  const log = document.getElementById("chat-log");
  log?.scrollTo({ top: log.scrollHeight });
}

function scrollToLatestRow() {
  const rows = document.querySelectorAll(".board > .rows > :is(.played, .sent, .current)");
  const latest = [...rows].at(-1) ?? document.querySelector(".board > .rows > .row");
  const list = latest?.parentElement;
  if (latest && list) {
    // Only the list scrolls. Under zoom the page can too, which would move the palette away.
    const row = latest.getBoundingClientRect();
    const frame = list.getBoundingClientRect();
    const below = Math.max(0, row.bottom + ROW_MARGIN_PX - frame.bottom);
    const above = Math.max(0, frame.top - row.top + ROW_MARGIN_PX);
    list.scrollTop += below - above;
  }
}

function scrollToCitedRow() {
  document.querySelector(".row[data-cited]")?.scrollIntoView({ block: "nearest" });
}

/**
 * Returns a function that calls `react` whenever it is given another value than the last time.
 * @param {(value: string) => void} react
 */
function onChange(react) {
  let last = "";
  return (/** @type {string} */ value) => {
    if (value !== last) {
      last = value;
      react(value);
    }
  };
}
