/** Draws the top of the front page for whoever is in a club: its open rooms, and what is due. */

import { html, nothing } from "lit-html";
import { filled, words } from "../browser/words.js";
import { goneCardNote, nextPupilButton } from "../card/members.js";
import { whyCardIsGone } from "../card/stored.js";
import { walkInAt } from "../door/passes.js";
import { withName } from "../pieces/names.js";

/** @import { ClubLine, PageLink } from "../types.js" */
/** @import { HomeController } from "./controller.js" */

/** @param {HomeController} home */
export function clubs(home) {
  if (home.clubs.length > 0 || !whyCardIsGone()) {
    return home.clubs.map((line) => club(home, line));
  }
  return html`
    <div class="card my-club">
      ${goneCardNote()}
      <button @click=${() => home.showCard("type")}>${words.tr("Type a new card")}</button>
    </div>`;
}

/**
 * @param {HomeController} home
 * @param {ClubLine} line
 */
function club(home, { club: id, title, member, rooms, due }) {
  const greeting = html`
    <div>
      <h2>${withName(words.tr("Hello, {name}"), member)}</h2>
      ${nextPupilButton(() => home.app.route())}
    </div>`;
  return html`
    <div class="card my-club">
      ${member ? greeting : nothing}
      ${rooms.map((room) => link(room, "primary"))}
      ${due.map((homework) => link(homework, ""))}
      <a class="button" href="/club/${id}">
        <span>${filled(words.tr("Go to {club}"), { club: html`<bdi>${title}</bdi>` })}</span>
      </a>
    </div>`;
}

/**
 * @param {PageLink} link
 * @param {string} look
 */
function link({ label, path, note }, look) {
  return html`
    <a class="button ${look}" href=${path} data-subject=${path} @click=${() => walkInAt(path)}>
      <bdi>${label}</bdi> <small>${note}</small>
    </a>`;
}
