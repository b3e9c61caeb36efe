/** Draws a room for a TV or a projector. Everything fits, whether 2 play or 100. */

import { hidesPegs, roundClock, withCounts } from "../parts/every-board.js";
import { podium, results } from "../parts/outcome.js";
import { chatLine, standingsCard } from "../parts/panel.js";
import { presented } from "../parts/presentation.js";
import { proposals } from "../parts/proposals.js";
import { legend, pegs, publicSecret, sizing } from "../room/board.js";
import { RoomController } from "../room/controller.js";
import { linkTrouble, logo, outside } from "../room/door.js";
import { announcements, narration } from "../room/screen.js";
import { fetchInvitation, qrCodeAndAddress } from "../sheets/invitation.js";
import { html, nothing } from "../vendor/lit-html.js";
import { gridStyle, nameStyle, nameTile } from "./fit.js";
import { boards, scores, winnersBoard } from "./race.js";

/** @import { App, Screen } from "../main.js" */
/** @import { Invitation, Round, View } from "../types.js" */

const MOST_STANDINGS = 8;
const MOST_CHAT_LINES = 3;
/** About how much of the window's width and height the grid of names gets. */
const NAMES_AREA = { width: 0.52, height: 0.66 };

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
      app.announce(room.view ? narration(room.view) : "");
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
  const [scene, content] = sceneOf(room, view, invitation);
  return html`
    <main class="big-screen ${scene}" .style=${sizing(view.rules)}>
      ${content}
      ${announcements(room)}
      ${linkTrouble(room.connection)}
    </main>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Invitation | null} invitation
 * @returns {[string, unknown]} The name of the layout, and what fills it.
 */
function sceneOf(room, view, invitation) {
  if (view.round === null) {
    return ["gathering", gathering(view, invitation)];
  }
  if (view.presentation) {
    const heading = html`<h1 class="unseen">Room ${view.room}</h1>`;
    return ["presenting", html`${heading}${presented(view.presentation)}`];
  }
  return ["playing", playing(room, view, view.round, invitation)];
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
  const players = view.players.filter(({ role }) => role !== "spectator");
  const count = players.length;
  const names = players.map(
    (player) => html`
    <li class="tile" ?data-away=${player.away}>
      <div class="name-tag">
        <bdi class="name" .style=${nameStyle(player.name)}>${player.name}</bdi>
      </div>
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
      <ul class="tiles" .style=${gridStyle(count, nameTile(players), NAMES_AREA)}>
        ${names}
      </ul>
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
  const standings = view.standings.slice(0, MOST_STANDINGS);
  const rulesOnShow = round.boards.some(hidesPegs) ? withCounts(view.rules) : view.rules;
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
    <div class="stage">${stage(room, view, round)}</div>
    <div class="bottom" role="status">${news(view, round)}</div>
    <div class="side">
      ${round.clock ? roundClock(round.clock, room.now) : nothing}
      ${standings.length > 0 ? standingsCard(view, standings) : legend(rulesOnShow)}
      ${chat(view)}
      ${view.settings.locked ? nothing : joining(invitation)}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 */
function stage(room, view, round) {
  const winner = round.reveal ? winnersBoard(view.rules, round.reveal) : nothing;
  if (view.podium) {
    return html`${winner}<div class="finale">${podium(view.podium)}</div>`;
  }
  if (round.reveal) {
    return html`${winner}${round.shared ? nothing : scores(round)}`;
  }
  return html`
    ${boards(view, round, room.now)}
    ${round.proposals.length > 0 ? proposals(room, view, round) : nothing}`;
}

/**
 * The line under the boards.
 * @param {View} view
 * @param {Round} round
 */
function news(view, round) {
  if (round.over) {
    return results(view);
  }
  if (view.paused) {
    return html`<p class="paused">${view.paused}</p>`;
  }
  if (round.just_solved) {
    return html`<p class="result" data-won>${round.just_solved}</p>`;
  }
  return html`<p>${view.question.status}</p>`;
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
