/** The pages outside a room: connecting, the door that asks for a name, and being shut out. */

import { html, nothing } from "../vendor/lit-html.js";
import { logo } from "./board.js";

/** @import { Connection } from "../connection.js" */
/** @import { Listing } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

const FAILURES_BEFORE_ADVICE = 3;

/**
 * The page for any stage but "inside".
 * @param {RoomController} room
 */
export function outside(room) {
  return html`
    <div class="outside">
      <header>${logo()}</header>
      <main class="card">${stagePage(room)}</main>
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

/** @param {RoomController} room */
function stagePage(room) {
  if (room.stage === "shut out") {
    return shutOut(room);
  }
  if (room.stage === "door") {
    return door(room);
  }
  return html`
    <h1>Room ${room.code}</h1>
    <p class="muted">Connecting…</p>
    ${linkTrouble(room.connection)}`;
}

/** @param {Listing} listing */
function aboutRoom(listing) {
  return html`<p class="muted"><bdi>${listing.owner}</bdi> · ${roomFacts(listing)}</p>`;
}

/** @param {RoomController} room */
function door(room) {
  const { listing, refusal } = room;
  // A big screen comes to the door only for a password, and has no listing.
  const needsPassword = listing?.password ?? true;
  const isMistake = refusal !== null && (listing !== null || refusal.code !== "password_required");
  const nameField = html`
    <label class="field">Name
      <input name="name" required autofocus autocomplete="nickname" enterkeyhint="go" dir="auto"
        .value=${room.app.recall("name") ?? ""}>
    </label>`;
  const passwordField = html`
    <label class="field">Password
      <input name="password" type="password" autocomplete="off" .value=${room.password}>
    </label>`;
  const playButton = html`
    <button class="primary" name="play" ?disabled=${room.isKnocking}>Play</button>`;
  return html`
    <h1>Room ${room.code}</h1>
    ${listing ? aboutRoom(listing) : nothing}
    ${linkTrouble(room.connection)}
    <form class="stack" @submit=${(/** @type {SubmitEvent} */ event) => answerDoor(room, event)}>
      ${room.watchOnly ? nothing : nameField}
      ${needsPassword ? passwordField : nothing}
      ${isMistake ? html`<p class="bad" role="alert">${refusal.message}</p>` : nothing}
      ${room.watchOnly ? nothing : playButton}
      <button name="watch" formnovalidate ?disabled=${room.isKnocking}>Watch</button>
    </form>
    <button @click=${() => room.app.showHowToPlay()}>How to play</button>
    <a class="quiet" href="/">See the open rooms</a>`;
}

/**
 * @param {RoomController} room
 * @param {SubmitEvent} event
 */
function answerDoor(room, event) {
  event.preventDefault();
  const answers = new FormData(/** @type {HTMLFormElement} */ (event.target));
  const password = String(answers.get("password") ?? "");
  if (room.watchOnly || event.submitter?.getAttribute("name") === "watch") {
    room.knock({ password });
  } else {
    room.knock({ name: String(answers.get("name")), password });
  }
}

/** @param {RoomController} room */
function shutOut(room) {
  const { title, text, retry } = explanation(room);
  const retryButton = html`
    <button class="primary" @click=${() => room.tryAgain()}>${retry}</button>`;
  return html`
    <h1>${title}</h1>
    <p role="alert">${text}</p>
    ${retry ? retryButton : nothing}
    <a class="button ${retry ? "" : "primary"}" href="/">See the open rooms</a>`;
}

/**
 * @param {RoomController} room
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
