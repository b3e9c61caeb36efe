/** Draws the front page's ways to play with friends: a room's code, a new room, and the open rooms. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { roomFacts } from "../door/listing.js";

/** @import { RoomListing } from "../types.js" */
/** @import { HomeController } from "./controller.js" */

/** Too short for a card, which must not get into an address if it is typed in the wrong box. */
const ROOM_CODE = " *[A-Za-z0-9]{1,12} *";
/** Older ones are folded away, so that a busy server does not bury the rest of the page. */
const ROOMS_IN_SIGHT = 4;

/** @param {HomeController} home */
export function friends(home) {
  const join = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const code = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("code");
    home.app.go(`/${String(code).trim().toUpperCase()}`);
  };
  return html`
    <section class="card friends" aria-labelledby="friends-title">
      <h2 id="friends-title">${words.tr("With friends")}</h2>
      <form class="code-box" @submit=${join}>
        <label class="field">${words.tr("Room code")}
          <input name="code" required pattern=${ROOM_CODE} autocomplete="off"
            title=${words.tr("The letters on the host's screen")}
            autocapitalize="characters" spellcheck="false" enterkeyhint="go">
        </label>
        <button>${words.trc("a button", "Join")}</button>
      </form>
      <div class="pair">
        <button aria-haspopup="dialog" @click=${() => home.showNewGame("room")}>${words.tr("Open a room")}</button>
        <a class="button" href="/challenge">${words.tr("Send a challenge")}</a>
      </div>
      ${openRooms(home.rooms)}
    </section>`;
}

/** @param {RoomListing[] | null} rooms */
function openRooms(rooms) {
  if (rooms === null) {
    return html`<p class="help">${words.tr("Looking for open rooms…")}</p>`;
  }
  const aboutClasses = words.tr("To join a class, use its room code or its QR code.");
  if (rooms.length === 0) {
    return html`<p class="help">${words.tr("No room is listed yet.")} ${aboutClasses}</p>`;
  }
  const older = rooms.slice(ROOMS_IN_SIGHT);
  const fold = html`<details><summary>${words.tr("More rooms")}</summary>${roomList(older)}</details>`;
  return html`
    <h3>${words.tr("Open rooms")}</h3>
    ${roomList(rooms.slice(0, ROOMS_IN_SIGHT))}
    ${older.length > 0 ? fold : nothing}
    <p class="help">${aboutClasses}</p>`;
}

/** @param {RoomListing[]} rooms */
function roomList(rooms) {
  const lines = rooms.map(
    (listing) => html`
    <li>
      <a href="/${listing.room}" data-subject=${listing.room}>
        <strong class="code">${listing.room}</strong>
        <bdi class="name">${listing.owner}</bdi>
        <small class="muted">${roomFacts(listing)}</small>
      </a>
    </li>`,
  );
  return html`<ul class="room-list">${lines}</ul>`;
}
