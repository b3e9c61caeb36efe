/** The way in: connecting, the door that asks for a name, and being shut out. */

import { html, nothing } from "lit-html";
import { filled, words } from "../browser/words.js";
import { showCardSheet } from "../card/sheet.js";
import { languageSwitch } from "../language/switch.js";
import { linkTrouble } from "../link/trouble.js";
import { howToPlayButton } from "../pieces/how-to-play.js";
import { logo } from "../pieces/logo.js";
import { withName } from "../pieces/names.js";
import { roomFacts } from "./listing.js";
import { membersDoor } from "./members.js";

/** @import { RoomListing } from "../types.js" */
/** @import { Admission } from "./admission.js" */
/** @import { HeldSeat, Visitor } from "./visitor.js" */

/**
 * The page for any stage but "inside".
 * @param {Admission} admission
 */
export function outside(admission) {
  return html`
    <div class="outside">
      <header><a href="/">${logo()}<span class="unseen">${words.tr("front page")}</span></a></header>
      <main class="card">${stagePage(admission)}</main>
      <footer class="corner">${languageSwitch()}</footer>
    </div>`;
}

/** @param {Admission} admission */
function stagePage(admission) {
  if (admission.stage === "shut out") {
    return shutOut(admission);
  }
  if (admission.stage === "door") {
    return door(admission);
  }
  if (admission.stage === "who") {
    return who(admission);
  }
  return html`
    ${heading(admission)}
    <p class="muted">${words.tr("Connecting…")}</p>
    ${linkTrouble(admission.connection)}`;
}

/** @param {Admission} admission */
function heading({ code }) {
  return html`<h1>${filled(words.tr("Room {room}"), { room: html`<span class="code">${code}</span>` })}</h1>`;
}

/** @param {RoomListing} listing */
function aboutRoom(listing) {
  const owner = html`<span translate="no" dir="auto">${listing.owner}</span>`;
  return html`<p class="muted">${listing.owner ? [owner, " · "] : nothing}${roomFacts(listing)}</p>`;
}

/** @param {Admission} admission */
function door(admission) {
  const { listing, visitor } = admission;
  return html`
    ${heading(admission)}
    ${listing ? aboutRoom(listing) : nothing}
    ${linkTrouble(admission.connection)}
    ${visitor?.seats.map((seat) => seatButton(admission, seat))}
    ${visitor && listing?.members_only ? membersDoor(admission, visitor) : anyonesDoor(admission)}
    ${howToPlayButton()}
    <a class="quiet" href="/">${words.tr("See the open rooms")}</a>`;
}

/** @param {Admission} admission */
function anyonesDoor(admission) {
  const { visitor } = admission;
  return html`
    ${visitor?.isCardSeated ? html`<h2>${words.tr("Or are you someone else?")}</h2>` : nothing}
    ${doorForm(admission)}
    ${visitor ? cardButtons(admission, visitor) : nothing}`;
}

/**
 * @param {Admission} admission
 * @param {HeldSeat} seat
 */
function seatButton(admission, seat) {
  return html`
    <button class="primary" ?disabled=${admission.isKnocking} @click=${() => admission.knock(seat)}>
      <span>${withName(words.tr("Carry on as {name}"), seat.name)}</span>
    </button>`;
}

/** @param {Admission} admission */
function doorForm(admission) {
  const { listing, refusal, visitor, isKnocking } = admission;
  const isCardSeated = visitor?.isCardSeated;
  // A big screen comes to the door only for a password, and has no listing.
  const needsPassword = listing?.password ?? true;
  const isMistake = refusal !== null && (listing !== null || refusal.code !== "password_required");
  const nameField = html`
    <label class="field">${words.tr("Name")}
      <input name="name" required ?autofocus=${!isCardSeated} autocomplete="off" enterkeyhint="go"
        dir="auto" .value=${admission.name}>
    </label>`;
  const passwordField = html`
    <label class="field">${words.tr("Password")}
      <input name="password" type="password" autocomplete="off" .value=${admission.password}>
    </label>`;
  const playButton = html`
    <button class=${isCardSeated ? "" : "primary"} name="play" ?disabled=${isKnocking}>
      ${words.trc("a button", "Play")}
    </button>`;
  return html`
    <form class="stack" @submit=${(/** @type {SubmitEvent} */ event) => answerDoor(admission, event)}>
      ${visitor ? nameField : nothing}
      ${needsPassword ? passwordField : nothing}
      ${isMistake ? html`<p class="bad" role="alert">${refusal.message}</p>` : nothing}
      ${visitor ? playButton : nothing}
      <button name="watch" formnovalidate ?disabled=${isKnocking}>${words.trc("a button", "Watch")}</button>
    </form>`;
}

/**
 * @param {Admission} admission
 * @param {SubmitEvent} event
 */
function answerDoor(admission, event) {
  event.preventDefault();
  const answers = new FormData(/** @type {HTMLFormElement} */ (event.target));
  admission.answer({
    name: String(answers.get("name") ?? "").trim(),
    password: String(answers.get("password") ?? ""),
    watch: event.submitter?.getAttribute("name") === "watch",
  });
}

/**
 * @param {Admission} admission
 * @param {Visitor} visitor
 */
function cardButtons(admission, visitor) {
  /** @param {"type" | "forget"} step */
  const open = (step) => showCardSheet(step, { onChange: () => admission.changePerson() });
  const isKnown = Boolean(visitor.card || visitor.name);
  return html`
    <div class="tools">
      <button @click=${() => open("type")}>${words.tr("I have a card")}</button>
      ${isKnown ? html`<button @click=${() => open("forget")}>${words.tr("Not me")}</button>` : nothing}
    </div>`;
}

/** @param {Admission} admission */
function who(admission) {
  const known = admission.visitor?.name;
  return html`
    <h1>${withName(words.tr("Are you {name}?"), known)}</h1>
    <p role="alert">${withName(words.tr("{name} was the last to play on this device."), known)}</p>
    ${linkTrouble(admission.connection)}
    <button ?disabled=${admission.isKnocking} @click=${() => admission.answerWho(false)}>
      <span>${withName(words.tr("Yes, but call me {name}"), admission.name)}</span>
    </button>
    <button ?disabled=${admission.isKnocking} @click=${() => admission.answerWho(true)}>
      ${words.tr("No, I am someone else")}
    </button>
    <button @click=${() => admission.returnToDoor()}>${words.trc("a button", "Back")}</button>`;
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
    <a class="button ${retry ? "" : "primary"}" href="/">${words.tr("See the open rooms")}</a>`;
}

/**
 * @param {Admission} admission
 * @returns {{title: string, text: string, retry?: string}} `retry` names the button to go back in.
 */
function explanation({ code: room, refusal }) {
  switch (refusal?.code) {
    case "replaced":
      return {
        title: words.tr("You are playing somewhere else"),
        text: words.tr("Your seat in room {room} is open in another tab, or on another device.", { room }),
        retry: words.tr("Play here"),
      };
    case "unknown_room":
      return {
        title: words.tr("There is no room {room}", { room }),
        text: words.tr("It may have closed. Check the code with the host, or choose an open room."),
      };
    case "room_closed":
      return { title: words.tr("Room {room} has closed", { room }), text: words.tr("Thanks for playing.") };
    case "removed":
      return {
        title: words.tr("You were removed"),
        text: words.tr("The owner removed you from room {room}.", { room }),
      };
    default:
      return {
        title: words.tr("Cannot enter room {room}", { room }),
        text: refusal?.message ?? "",
        retry: words.tr("Try again"),
      };
  }
}
