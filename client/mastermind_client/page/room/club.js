/** Draws what a club's room has besides: a leader's class list, and a member's "Next pupil". */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { nextPupilButton } from "../card/members.js";
import { isMemberCard } from "../card/stored.js";
import { bigScreenLink } from "./sheets/invitation.js";

/** @import { RoomController } from "./controller.js" */

/**
 * For the waiting room.
 * @param {RoomController} room
 */
export function clubCard(room) {
  if (!room.admission.screenKey) {
    return nothing;
  }
  return html`
    <div class="card">
      ${classListButton(room, "primary")}
      <div class="choices">${bigScreenLink(room)}${clubLink(room)}</div>
    </div>`;
}

/**
 * For the menu.
 * @param {RoomController} room
 */
export function clubControls(room) {
  const { admission } = room;
  if (admission.screenKey) {
    return [classListButton(room, ""), clubLink(room)];
  }
  const isMember = admission.club && isMemberCard(admission.visitor?.card);
  return isMember ? nextPupilButton(() => admission.changePerson()) : nothing;
}

/**
 * @param {RoomController} room
 * @param {string} look
 */
function classListButton(room, look) {
  const show = async () => {
    const { app, admission, code, connection } = room;
    room.show(null);
    const { showClassList } = await app.part("club");
    if (admission.club && connection.isOpen) {
      await showClassList(app, admission.club, code);
    }
  };
  return html`<button class=${look} aria-haspopup="dialog" @click=${show}>${words.tr("Class list")}</button>`;
}

/**
 * Where the room would miss its leader, they stay in it.
 * @param {RoomController} room
 */
function clubLink({ admission, view }) {
  return html`
    <a class="button" href="/club/${admission.club}" target=${view?.leaving ? "_blank" : nothing}>
      ${words.tr("Club page")}
    </a>`;
}
