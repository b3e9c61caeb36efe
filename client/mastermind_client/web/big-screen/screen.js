/** Draws a room for a TV or a projector. Everything fits, whether 2 play or 100. */

import {
  keyPegs,
  legend,
  logo,
  pegs,
  publicSecret,
  sizing,
  statusWords,
} from "../room/board.js";
import { RoomController } from "../room/controller.js";
import { linkTrouble, outside } from "../room/door.js";
import { latestRows } from "../parts/every-board.js";
import { results } from "../parts/outcome.js";
import { chatLine, standingsList } from "../parts/panel.js";
import { announcement } from "../room/screen.js";
import { fetchInvitation, qrCodeAndAddress } from "../sheets/invitation.js";
import { html, nothing } from "../vendor/lit-html.js";
import { boardTile, gridStyle, NAME_TILE } from "./fit.js";

/** @import { App, Screen } from "../main.js" */
/** @import { Board, Invitation, Round, Status, View } from "../types.js" */

const MOST_STANDINGS = 10;
const MOST_CHAT_LINES = 3;
/** About how much of the window's width and height each grid gets. */
const NAMES_AREA = { width: 0.52, height: 0.66 };
const BOARDS_AREA = { width: 0.8, height: 0.78 };

/**
 * @param {App} app
 * @param {string} code
 * @returns {Screen}
 */
export function openBigScreen(app, code) {
  const room = new RoomController(app, code, { watchOnly: true });
  const listening = new AbortController();
  addEventListener("resize", () => app.redraw(), { signal: listening.signal });

  /** @type {Invitation | null} */
  let invitation = null;
  let wasInside = false;
  return {
    draw() {
      if (room.view) {
        return bigScreen(room, room.view, invitation);
      }
      return outside(room.admission);
    },
    settle() {
      const isInside = room.view !== null && room.connection.failures === 0;
      const hasArrived = isInside && !wasInside;
      wasInside = isInside;
      if (hasArrived) {
        void fetchInvitation(code).then((fetched) => {
          invitation = fetched;
          app.redraw();
        });
      }
      app.announce(room.view ? announcement(room.view) : "");
    },
    close() {
      listening.abort();
      room.close();
    },
  };
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Invitation | null} invitation
 */
function bigScreen(room, view, invitation) {
  return html`
    <main class="big-screen ${view.round ? "playing" : "gathering"}" .style=${sizing(view.rules)}>
      ${view.round ? playing(room, view, view.round, invitation) : gathering(view, invitation)}
      ${linkTrouble(room.connection)}
    </main>`;
}

/** @param {Invitation | null} invitation */
function joining(invitation) {
  return html`<div class="joining">${invitation ? qrCodeAndAddress(invitation) : nothing}</div>`;
}

/**
 * @param {View} view
 * @param {Invitation | null} invitation
 */
function gathering(view, invitation) {
  const count = view.players.length;
  const names = view.players.map(
    (player) => html`
    <li class="tile" ?data-away=${player.away}>
      <div class="name-tag"><bdi class="name">${player.name}</bdi></div>
    </li>`,
  );
  return html`
    ${joining(invitation)}
    <div class="arrivals">
      <div>
        ${logo()}
        <h1>Scan to join room <strong>${view.room}</strong></h1>
        <p class="muted">${count === 1 ? "1 player" : `${count} players`} · ${view.setup}</p>
      </div>
      <ul class="tiles" .style=${gridStyle(count, NAME_TILE, NAMES_AREA)}>${names}</ul>
      <p>${view.question.status}</p>
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 * @param {Invitation | null} invitation
 */
function playing(room, view, round, invitation) {
  const [title, ...facts] = view.headline;
  const tile = boardTile(view.rules, round.boards.length);
  const boards = round.boards.map(
    (board) => html`
    <li class="tile" ?data-away=${board.away}>
      ${tile.rows > 0 ? wholeBoard(room, view, board, tile.rows) : briefBoard(view, board)}
    </li>`,
  );
  return html`
    <div class="top">
      <div class="title">
        <h1>${title}</h1>
        <p class="muted">${facts.join(" · ")}</p>
      </div>
      <div class="secret" data-state=${round.code.state}>
        ${pegs(view.rules, publicSecret(view.rules, round))}
        <bdi class="caption">${round.code.caption}</bdi>
      </div>
    </div>
    <ul class="tiles" .style=${gridStyle(boards.length, tile, BOARDS_AREA)}>${boards}</ul>
    <div class="bottom">
      ${round.over ? results(view) : html`<p>${view.question.status}</p>`}
    </div>
    <div class="side">
      ${joining(invitation)}
      ${view.standings.length > 0 ? standings(view) : legend(view.rules)}
      ${chat(view)}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Board} board
 * @param {number} rows
 */
function wholeBoard(room, view, board, rows) {
  let name = board.name;
  /** @type {Status | undefined} */
  let status = board.status;
  if (view.round?.shared) {
    name = view.round.featured_title;
    status = view.players.find((player) => player.status.deadline !== null)?.status;
  }
  return html`
    <div class="small-board" ?data-solved=${board.solved}>
      <h2><bdi class="name">${name}</bdi> ${status ? statusWords(status, room.now) : nothing}</h2>
      ${latestRows(view, board, rows)}
    </div>`;
}

/**
 * A board in a crowd: its name, how many rows it has, and the latest clue.
 * @param {View} view
 * @param {Board} board
 */
function briefBoard({ rules }, board) {
  return html`
    <div class="brief-board" ?data-solved=${board.solved} ?data-finished=${board.finished}>
      <bdi class="name">${board.name}</bdi>
      ${keyPegs(rules, board.rows.at(-1)?.clue ?? null)}
      <span aria-hidden="true">${board.rows_left_out + board.rows.length}</span>
      <span class="unseen">${board.status.text}</span>
    </div>`;
}

/** @param {View} view */
function standings(view) {
  return html`
    <section class="card">
      <h2>Standings</h2>
      ${standingsList(view.standings.slice(0, MOST_STANDINGS))}
    </section>`;
}

/**
 * The latest chat. It leaves out asides, since those who are still guessing see this screen too.
 * @param {View} view
 */
function chat(view) {
  const forEveryone = view.chat.filter((line) => !line.aside);
  const lines = forEveryone.slice(-MOST_CHAT_LINES).map(chatLine);
  return html`<div class="overheard">${lines}</div>`;
}
