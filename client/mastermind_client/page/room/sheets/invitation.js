/** How friends get in: the room's QR code, and its address. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";
import { qrCode } from "../../pieces/qr-code.js";
import { shareButtons } from "../../pieces/share.js";

/** @import { RoomAddress } from "../../types.js" */
/** @import { RoomController } from "../controller.js" */

const HOW_TO_SCAN = words.tr("Scan it with a phone's camera, on the same network.");
const HOW_TO_SEND = words.tr("Scan it with a phone's camera, or send the link to a friend.");

/**
 * @param {string} code
 * @returns {Promise<RoomAddress>} If the server does not answer, only this page's own address.
 */
export async function fetchInvitation(code) {
  try {
    const response = await fetch(`/${code}/invitation.json`);
    return await response.json();
  } catch {
    return { address: `${location.origin}/${code}`, qr: [] };
  }
}

/** @param {RoomAddress} invitation */
export function qrCodeAndAddress(invitation) {
  return html`
    ${qrCode(invitation.qr, words.tr("QR code for {address}", { address: invitation.address }))}
    <p class="address">${invitation.address}</p>`;
}

/** @param {RoomController} room */
export async function showInvitation(room) {
  const invitation = await fetchInvitation(room.code);
  const advice = invitation.public ? HOW_TO_SEND : HOW_TO_SCAN;
  room.show({
    title: words.tr("Invite to room {room}", { room: room.code }),
    draw: () => html`
      <div class="invitation">
        ${qrCodeAndAddress(invitation)}
        <p class="muted">${room.view?.door.closed || advice}</p>
        ${shareButtons({ url: invitation.address })}
        ${bigScreenLink(room)}
      </div>`,
  });
}

/** @param {RoomController} room */
export function bigScreenLink({ admission: { bigScreenPath: path } }) {
  return path ? html`<a class="button" href=${path} target="_blank">${words.tr("Open the big screen")}</a>` : nothing;
}

/**
 * Puts the QR code in the waiting room. Only the owner gets it unasked.
 * @param {RoomController} room
 */
export async function pinUp(room) {
  room.invitation = await fetchInvitation(room.code);
  room.app.redraw();
}
