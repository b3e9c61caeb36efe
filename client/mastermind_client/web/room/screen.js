/** Lays out a room: the header, the boards, the controls, and the panel of players and chat. */

import { html, nothing } from "../vendor/lit-html.js";
import {
  featuredBoard,
  keyPegs,
  latestRows,
  legend,
  secretRow,
  sizing,
  spokenClue,
  statusWords,
  symbolName,
  timeLeft,
} from "./board.js";
import { RoomController } from "./controller.js";
import { controls, menu, offerOf, pressKey, showHowToPlay, showInvitation } from "./controls.js";
import { linkTrouble, outside } from "./door.js";

/** @import { App, Screen } from "../main.js" */
/** @import { Board, Player, Round, Standing, View } from "../types.js" */
/** @import { Sheet } from "./controller.js" */

const URGENT_SECONDS = 10;
const ROWS_OF_A_SMALL_BOARD = 6;
const ROWS_IN_A_CROWD = 3;
const MOST_BOARDS_BEFORE_A_CROWD = 4;
const MOST_RIVALS_IN_STRIP = 3;

/** @type {Sheet} It stays in the document while closed, so it has a dialog of its own. */
const MENU = { title: "Menu", draw: () => nothing };

/**
 * @param {App} app
 * @param {string} code
 * @returns {Screen}
 */
export function openRoom(app, code) {
  const room = new RoomController(app, code, { watchOnly: false });
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("keydown", (event) => pressKey(room, event), { signal });
  addEventListener("resize", scrollToLatestRow, { signal });

  // Scrolling happens only on a change, so that whoever has scrolled back can go on reading.
  const followBoard = onChange(scrollToLatestRow);
  const followChat = onChange(scrollToLatestChat);
  const followHint = onChange(scrollToCitedRow);
  const loadFactGrid = onChange(() => app.loadFactGrid().then(scrollToLatestRow));
  const speak = onChange((text) => app.announce(text));
  const invite = onChange(() => loadInvitation(room));
  return {
    draw: () => (room.stage === "inside" && room.view ? inside(room, room.view) : outside(room)),
    settle() {
      const { view, draft, notice, panelShown } = room;
      if (room.stage === "inside" && view) {
        setOpen("menu", room.sheet === MENU);
        setOpen("sheet", room.sheet !== null && room.sheet !== MENU);
        const rowCount = featured(view)?.rows.length;
        followBoard(
          JSON.stringify([rowCount, view.focus, view.question, draft, notice, panelShown]),
        );
        followHint(JSON.stringify([featured(view)?.cited_rows, notice]));
        if (view.facts) {
          loadFactGrid("wanted");
        }
        followChat(JSON.stringify([view.chat, panelShown]));
        speak(announcement(view));
        if (view.is_owner && view.round === null) {
          invite(view.room);
        }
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
export function announcement(view) {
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
 * How the round and the match ended.
 * @param {View} view
 */
export function results(view) {
  const remarks = [...view.round_result, ...view.match_result];
  if (remarks.length === 0) {
    return nothing;
  }
  return html`
    <div class="result" ?data-won=${remarks.some((remark) => remark.tone === "win")}>
      ${remarks.map((remark) => html`<p>${remark.text}</p>`)}
    </div>`;
}

/** @param {Standing[]} standings */
export function standingsList(standings) {
  const lines = standings.map(
    (standing) => html`
    <li ?data-me=${standing.is_me}>
      <span class="place">${standing.place}</span>
      <bdi class="name">${standing.name}</bdi>
      <span>${standing.guesses}<span class="unseen"> guesses</span></span>
    </li>`,
  );
  return html`<ol class="people standings">${lines}</ol>`;
}

/**
 * The speaker's colon stands outside their name, or a right-to-left name would have it in front.
 * @param {View["chat"][number]} line
 */
export function chatLine({ speaker, text }) {
  return html`<p><strong><bdi>${speaker.replace(/:$/, "")}</bdi>:</strong> <bdi>${text}</bdi></p>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function inside(room, view) {
  return html`
    <div class="room" ?data-solo=${view.solo} ?data-panel-shown=${room.panelShown}
      .style=${sizing(view.rules)}>
      ${header(room, view)}
      <main>
        <div class="play">
          ${view.round ? roundArea(room, view, view.round) : waitingRoom(room, view)}
          ${dock(room, view)}
        </div>
        ${view.solo ? nothing : panel(room, view)}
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
  const { question } = view;
  return html`
    <div class="dock">
      ${view.facts && room.app.factGrid ? room.app.factGrid(view.rules, view.facts) : nothing}
      ${results(view)}
      <div class="messages" role="status">
        ${question.kind === "code" ? codePrompt(room, question.label) : nothing}
        ${question.status ? html`<p>${question.status}</p>` : nothing}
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
  const chatButton = html`
    <button class="panel-toggle" aria-expanded=${room.panelShown} ?data-unread=${room.unreadChat}
      @click=${() => room.togglePanel()}>${room.panelShown ? "Board" : "Chat"}</button>`;
  return html`
    <header>
      <div class="title">
        <h1>${title}</h1>
        <p class="muted">${facts.join(" · ")}</p>
      </div>
      ${clock(view.my_deadline, room.now)}
      ${view.solo ? nothing : chatButton}
      <button aria-label="Menu" aria-haspopup="dialog" @click=${() => room.show(MENU)}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <path d="M2 4h16M2 10h16M2 16h16"/>
        </svg>
      </button>
      ${linkTrouble(room.connection)}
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
      ?data-urgent=${deadline - now <= URGENT_SECONDS}>${timeLeft(deadline, now)}</span>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function waitingRoom(room, view) {
  const qrButton = html`<button @click=${() => showInvitation(room)}>Show the QR code</button>`;
  return html`
    <section class="waiting" tabindex="0" aria-label="Waiting room">
      <div class="card welcome">
        <div>
          <p class="muted">Room code</p>
          <p class="room-code">${view.room}</p>
        </div>
        ${room.invitation ?? qrButton}
      </div>
      <div class="card">
        <h2>Players</h2>
        ${playerList(room, view)}
      </div>
      <div class="card">
        <p>${view.rules.introduction}</p>
        ${legend(view.rules)}
        <button @click=${() => showHowToPlay(room)}>How to play</button>
      </div>
    </section>`;
}

/**
 * Puts the QR code in the waiting room. Only the owner gets it unasked, which spares
 * each guest two requests.
 * @param {RoomController} room
 */
async function loadInvitation(room) {
  const { fetchInvitation, qrCodeAndAddress } = await import("../sheets/invitation.js");
  room.invitation = qrCodeAndAddress(await fetchInvitation(room.code));
  room.app.redraw();
}

/** @param {View} view */
function featured({ round }) {
  return round?.boards.find((board) => board.seat === round.featured);
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 */
function roundArea(room, view, round) {
  const board = featured(view);
  if (board === undefined) {
    return html`
      <section class="board" aria-label="Boards">
        ${secretRow(room, view, round)}
        <div class="small-boards" tabindex="0" role="group" aria-label="Every board">
          ${round.boards.map((each) => smallBoard(room, view, each))}
        </div>
      </section>`;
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
 * @param {View} view
 * @param {Board} board
 */
function smallBoard(room, view, board) {
  const isCrowded = (view.round?.boards.length ?? 0) > MOST_BOARDS_BEFORE_A_CROWD;
  const look = offerOf(view, "show")?.choices.find(({ command }) => command.seat === board.seat);
  return html`
    <div class="small-board" ?data-solved=${board.solved} ?data-clickable=${look}
      @click=${look ? () => room.send(look.command) : undefined}>
      <h2><bdi class="name">${board.name}</bdi> ${statusWords(board.status, room.now)}</h2>
      ${latestRows(view, board, isCrowded ? ROWS_IN_A_CROWD : ROWS_OF_A_SMALL_BOARD)}
    </div>`;
}

/**
 * The closest rivals at a glance, for a screen too narrow for the panel. The panel has them all.
 * @param {View} view
 * @param {Round} round
 */
function rivalStrip(view, round) {
  const rivals = round.boards.filter((board) => !board.is_mine && board.seat !== round.featured);
  if (rivals.length === 0 || round.code.state === "typing") {
    return nothing;
  }
  const exact = (/** @type {Board} */ board) => board.rows.at(-1)?.clue?.exact ?? 0;
  const shown = rivals
    .sort((one, other) => exact(other) - exact(one))
    .slice(0, MOST_RIVALS_IN_STRIP);
  const others = rivals.length - shown.length + round.boards_left_out;
  const chips = shown.map(
    (board) => html`
    <span class="rival" ?data-solved=${board.solved}>
      <bdi class="name">${board.name}</bdi>
      <span class="muted">${board.rows_left_out + board.rows.length}</span>
      ${keyPegs(view.rules, board.rows.at(-1)?.clue ?? null)}
    </span>`,
  );
  return html`
    <div class="rival-strip" aria-hidden="true">
      ${chips}${others > 0 ? html`<span class="muted">+${others}</span>` : nothing}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function panel(room, view) {
  const players = html`<section class="card"><h2>Players</h2>${playerList(room, view)}</section>`;
  const standings = html`
    <section class="card">
      <h2>Standings <small class="muted">in guesses</small></h2>
      ${standingsList(view.standings)}
    </section>`;
  return html`
    <div class="panel">
      <div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!view.round}>
        ${view.standings.length > 0 ? standings : nothing}
        ${view.round ? players : nothing}
      </div>
      ${chat(room, view)}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function playerList(room, view) {
  const leftOut = view.round?.boards_left_out ?? 0;
  return html`
    <ul class="people">
      ${view.players.map((player) => playerLine(room, view, player))}
      ${leftOut > 0 ? html`<li class="muted">and ${leftOut} more</li>` : nothing}
      ${view.spectators > 0 ? html`<li class="muted">${view.spectators} watching</li>` : nothing}
    </ul>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Player} player
 */
function playerLine(room, { round, rules }, player) {
  const row = round?.boards.find((board) => board.seat === player.seat)?.rows.at(-1);
  const latestClue =
    row && !round?.shared
      ? html`${keyPegs(rules, row.clue)}<span class="unseen">${spokenClue(row)}</span>`
      : nothing;
  return html`
    <li ?data-me=${player.is_me} ?data-away=${player.away}>
      <bdi class="name">${player.name}</bdi>
      ${statusWords(player.status, room.now)}
      ${latestClue}
    </li>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function chat(room, view) {
  const lines = view.chat.map(chatLine);
  const form = html`
    <form @submit=${(/** @type {SubmitEvent} */ event) => say(room, event)}>
      <input name="text" aria-label="Message" placeholder="Say something" required
        autocomplete="off" enterkeyhint="send" dir="auto">
      <button data-action="say">Send</button>
    </form>`;
  return html`
    <section class="card chat">
      <h2>Chat</h2>
      <div id="chat-log" role="log" tabindex="0" aria-label="Chat">${lines}</div>
      ${room.panelShown && room.notice?.tone === "bad" ? notice(room) : nothing}
      ${offerOf(view, "say") ? form : nothing}
      ${view.chat_muted ? html`<p class="muted">The owner has muted the chat.</p>` : nothing}
    </section>`;
}

/**
 * Sends a line of chat. One that is refused goes back in the box.
 * @param {RoomController} room
 * @param {SubmitEvent} event
 */
async function say(room, event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
  const text = input.value;
  input.value = "";
  room.notify(null);
  const accepted = await room.send({ type: "chat", text });
  if (!accepted && input.value === "") {
    input.value = text;
  }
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
    element.showModal();
  } else if (!open && element.open) {
    element.close();
  }
}

function scrollToLatestRow() {
  const rows = document.querySelectorAll(".board > .rows > :is(.played, .sent, .current)");
  const latest = [...rows].at(-1) ?? document.querySelector(".board > .rows > .row");
  latest?.scrollIntoView({ block: "nearest" });
}

function scrollToCitedRow() {
  document.querySelector(".row[data-cited]")?.scrollIntoView({ block: "nearest" });
}

function scrollToLatestChat() {
  const log = document.getElementById("chat-log");
  log?.scrollTo({ top: log.scrollHeight });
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
