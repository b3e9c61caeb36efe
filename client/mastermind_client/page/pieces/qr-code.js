/** Draws a QR code. */

import { html, nothing } from "lit-html";

/** The white border that a scanner needs, in the code's own squares. */
const QUIET_ZONE = 4;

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
