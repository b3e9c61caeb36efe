/** Tells whoever has a sheet open what has happened in the room beneath it. */

import { html, nothing } from "lit-html";
import { render } from "../browser/translation.js";
import { words } from "../browser/words.js";
import { clock } from "../pieces/progress.js";

/** @import { RoomController } from "./controller.js" */

/** @typedef {{text: string, isAwaited: boolean}} News */

const YOUR_TURN = { text: words.tr("It is your turn in the game."), isAwaited: true };
const PRESENTING = { text: words.tr("A board is being presented."), isAwaited: true };
const PLAYING = { text: words.tr("A round is being played."), isAwaited: false };

/** @param {RoomController} room */
export function newsOf({ view, isComposing }) {
  if (view?.presentation) {
    return PRESENTING;
  }
  if (!view?.round || view.round.over) {
    return null;
  }
  return isComposing && view.question.kind !== "propose" ? YOUR_TURN : PLAYING;
}

/**
 * Returns a function to call after each drawing. It fills the `.news` of the open sheet.
 * @param {RoomController} room
 */
export function newsTeller(room) {
  /** @type {News | null} What was so when the sheet opened is no news, until it has changed. */
  let known = null;
  /** @type {News | null} */
  let told = null;
  return () => {
    const news = newsOf(room);
    const slot = /** @type {HTMLElement | null} */ (document.querySelector("dialog[open] .news"));
    if (slot === null) {
      known = news;
    } else if (news !== known || room.sheet?.isReview || room.app.activity) {
      known = null;
    }
    const fresh = news === known ? null : news;
    if (slot) {
      render(fresh ? bar(room, fresh) : nothing, slot);
    }
    if (fresh && fresh !== told) {
      slot?.scrollIntoView({ block: "nearest" }); // Under zoom the whole sheet scrolls.
    }
    told = fresh;
  };
}

/**
 * @param {RoomController} room
 * @param {News} news
 */
function bar(room, news) {
  const goThere = () => {
    document.querySelectorAll("dialog").forEach((sheet) => sheet.close());
    room.show(null);
  };
  return html`
    <div class="round-news" ?data-awaited=${news.isAwaited}>
      <p role="alert">${news.text}</p>
      ${room.connection.failures === 0 ? clock(room.view?.my_deadline ?? null, room.now) : nothing}
      <button @click=${goThere}>${words.tr("Go there")}</button>
    </div>`;
}
