/** The way in: connecting, the door that asks for a name, being shut out, and the waiting room. */

import { html, nothing } from "../vendor/lit-html.js";
import { latestClue, legend, statusWords } from "./board.js";
import { showHowToPlay, showInvitation } from "./controls.js";

/** @import { Connection } from "../connection.js" */
/** @import { App } from "../main.js" */
/** @import { Listing, Player, View } from "../types.js" */
/** @import { Admission } from "./admission.js" */
/** @import { RoomController } from "./controller.js" */

const FAILURES_BEFORE_ADVICE = 3;

/**
 * The page for any stage but "inside".
 * @param {Admission} admission
 */
export function outside(admission) {
  return html`
    <div class="outside">
      <header>${logo()}</header>
      <main class="card">${stagePage(admission)}</main>
    </div>`;
}

/**
 * Says that the link is down and, once that has lasted, what else to try.
 * @param {Connection} connection
 */
export function linkTrouble(connection) {
  if (connection.failures === 0) {
    return nothing;
  }
  const advice = html`
    <small>
      Check that you are on the host's Wi-Fi, and that the host's address is the same.
      If this is a sign-in window or a scanner app, open this page in your browser.
    </small>`;
  return html`
    <div class="link-trouble" role="alert">
      <strong>Connection lost. Reconnecting…</strong>
      ${connection.failures >= FAILURES_BEFORE_ADVICE ? advice : nothing}
    </div>`;
}

/**
 * A few words on a room, such as "3 players · playing".
 * @param {Listing} listing
 */
export function roomFacts(listing) {
  const facts = [
    String(listing.rules.preset),
    listing.players === 1 ? "1 player" : `${listing.players} players`,
    listing.playing ? "playing" : "waiting",
  ];
  if (!listing.open) {
    facts.push("no free seats");
  }
  if (listing.password) {
    facts.push("password");
  }
  return facts.join(" · ");
}

/** @param {Admission} admission */
function stagePage(admission) {
  if (admission.stage === "shut out") {
    return shutOut(admission);
  }
  if (admission.stage === "door") {
    return door(admission);
  }
  return html`
    <h1>Room ${admission.code}</h1>
    <p class="muted">Connecting…</p>
    ${linkTrouble(admission.connection)}`;
}

/** @param {Listing} listing */
function aboutRoom(listing) {
  return html`<p class="muted"><bdi>${listing.owner}</bdi> · ${roomFacts(listing)}</p>`;
}

/** @param {Admission} admission */
function door(admission) {
  const { listing, refusal } = admission;
  // A big screen comes to the door only for a password, and has no listing.
  const needsPassword = listing?.password ?? true;
  const isMistake = refusal !== null && (listing !== null || refusal.code !== "password_required");
  const nameField = html`
    <label class="field">Name
      <input name="name" required autofocus autocomplete="nickname" enterkeyhint="go" dir="auto"
        .value=${admission.app.recall("name") ?? ""}>
    </label>`;
  const passwordField = html`
    <label class="field">Password
      <input name="password" type="password" autocomplete="off" .value=${admission.password}>
    </label>`;
  const playButton = html`
    <button class="primary" name="play" ?disabled=${admission.isKnocking}>Play</button>`;
  return html`
    <h1>Room ${admission.code}</h1>
    ${listing ? aboutRoom(listing) : nothing}
    ${linkTrouble(admission.connection)}
    <form class="stack" @submit=${(/** @type {SubmitEvent} */ event) => answerDoor(admission, event)}>
      ${admission.watchOnly ? nothing : nameField}
      ${needsPassword ? passwordField : nothing}
      ${isMistake ? html`<p class="bad" role="alert">${refusal.message}</p>` : nothing}
      ${admission.watchOnly ? nothing : playButton}
      <button name="watch" formnovalidate ?disabled=${admission.isKnocking}>Watch</button>
    </form>
    ${howToPlayButton(admission.app)}
    <a class="quiet" href="/">See the open rooms</a>`;
}

/**
 * @param {Admission} admission
 * @param {SubmitEvent} event
 */
function answerDoor(admission, event) {
  event.preventDefault();
  const answers = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const password = String(answers.get("password") ?? "");
  if (admission.watchOnly || event.submitter?.getAttribute("name") === "watch") {
    admission.knock({ password });
  } else {
    admission.knock({ name: String(answers.get("name")), password });
  }
}

/** @param {Admission} admission */
function shutOut(admission) {
  const { title, text, retry } = explanation(admission);
  const retryButton = html`
    <button class="primary" @click=${() => admission.tryAgain()}>${retry}</button>`;
  return html`
    <h1>${title}</h1>
    <p role="alert">${text}</p>
    ${retry ? retryButton : nothing}
    <a class="button ${retry ? "" : "primary"}" href="/">See the open rooms</a>`;
}

/**
 * @param {Admission} admission
 * @returns {{title: string, text: string, retry?: string}} `retry` names the button to go back in.
 */
function explanation({ code, refusal }) {
  switch (refusal?.code) {
    case "replaced":
      return {
        title: "You are playing somewhere else",
        text: `Your seat in room ${code} is open in another tab or window.`,
        retry: "Play here",
      };
    case "unknown_room":
      return {
        title: `There is no room ${code}`,
        text: "It may have closed. Check the code with the host, or choose an open room.",
      };
    case "room_closed":
      return { title: `Room ${code} has closed`, text: "Thanks for playing." };
    case "removed":
      return { title: "You were removed", text: `The owner removed you from room ${code}.` };
    default:
      return {
        title: `Cannot enter room ${code}`,
        text: refusal?.message ?? "",
        retry: "Try again",
      };
  }
}

/** @param {App} app */
export function howToPlayButton(app) {
  const show = async () => (await app.loadPart("howToPlay"))?.showHowToPlay();
  return html`<button @click=${show}>How to play</button>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
export function waitingRoom(room, view) {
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
        ${view.briefing.map((text) => html`<p>${text}</p>`)}
        ${legend(view.rules)}
        <button @click=${() => showHowToPlay(room)}>How to play</button>
      </div>
    </section>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
export function playerList(room, view) {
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
  const board = round?.boards.find(({ seat }) => seat === player.seat);
  return html`
    <li ?data-me=${player.is_me} ?data-away=${player.away}>
      <bdi class="name">${player.name}</bdi>
      ${statusWords(player.status, room.now)}
      ${board && !round?.shared ? latestClue(rules, board) : nothing}
    </li>`;
}

export function logo() {
  const colors = [..."RYBG"].map(
    (symbol) => html`<span class="peg" data-symbol=${symbol}>${symbol}</span>`,
  );
  return html`
    <span class="logo">
      <span class="pegs" aria-hidden="true">${colors}</span>
      Mastermind
    </span>`;
}
