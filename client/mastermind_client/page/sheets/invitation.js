/** How friends get in: the room's QR code, and its address. */

import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomController, Sheet } from "../room/controller.js" */
/** @import { Invitation } from "../types.js" */

/** The white border that a scanner needs, in the code's own squares. */
const QUIET_ZONE = 4;
const HOW_TO_SCAN = "Scan it with a phone's camera, on the same network.";

/**
 * @param {string} code
 * @returns {Promise<Invitation>} If the server does not answer, only this page's own address.
 */
export async function fetchInvitation(code) {
  try {
    const response = await fetch(`/${code}/invitation.json`);
    return await response.json();
  } catch {
    return { address: `${location.origin}/${code}`, qr: [] };
  }
}

/** @param {Invitation} invitation */
export function qrCodeAndAddress(invitation) {
  return html`
    ${qrCode(invitation.qr, `QR code for ${invitation.address}`)}
    <p class="address">${invitation.address}</p>`;
}

/**
 * The QR code. It is black on white in either theme, since many scanners read nothing else.
 * @param {string[]} qr
 * @param {string} label
 */
export function qrCode(qr, label) {
  if (qr.length === 0) {
    return nothing;
  }
  let squares = "";
  qr.forEach((row, y) => {
    for (const run of row.matchAll(/1+/g)) {
      const width = run[0].length;
      squares += `M${run.index + QUIET_ZONE} ${y + QUIET_ZONE}h${width}v1h-${width}z`;
    }
  });
  const size = qr.length + 2 * QUIET_ZONE;
  return html`
    <svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}"
      shape-rendering="crispEdges">
      <rect width="100%" height="100%" fill="#fff"></rect>
      <path d=${squares} fill="#000"></path>
    </svg>`;
}

/**
 * @param {RoomController} room
 * @returns {Promise<Sheet>}
 */
export async function invitationSheet(room) {
  const invitation = await fetchInvitation(room.code);
  return {
    title: `Invite to room ${room.code}`,
    draw: () => html`
      <div class="invitation">
        ${qrCodeAndAddress(invitation)}
        <p class="muted">${room.view?.door.closed || HOW_TO_SCAN}</p>
        <a class="button" href="/${room.code}/watch" target="_blank">Open the big screen</a>
      </div>`,
  };
}

/**
 * Puts the QR code in the waiting room. Only the owner gets it unasked, which spares
 * each guest two requests.
 * @param {RoomController} room
 */
export async function pinUp(room) {
  room.invitation = qrCodeAndAddress(await fetchInvitation(room.code));
  room.app.redraw();
}
