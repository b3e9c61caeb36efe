/** Tells of a link to the server that is down. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { LINK_LOST } from "./connection.js";

/** @import { Connection, Notice, Refusal } from "./connection.js" */

const FAILURES_BEFORE_ADVICE = 3;
/** @type {Notice} It is taken away when the link is back. */
export const NO_LINK = { text: LINK_LOST.message, tone: "bad" };

/**
 * @param {Refusal} refusal
 * @returns {Notice}
 */
export function noticeOf(refusal) {
  return refusal === LINK_LOST ? NO_LINK : { text: refusal.message, tone: "bad" };
}

/**
 * Says that the link is down and, once that has lasted, what else to try.
 * @param {Connection} connection
 * @param {{isBrief?: boolean}} [options] A brief one leaves the room to a board.
 */
export function linkTrouble(connection, { isBrief = false } = {}) {
  if (connection.failures === 0) {
    return nothing;
  }
  const advice = html`
    <small>
      ${words.tr("Check that your Wi-Fi or network is the one that worked, and that the host's address is the same.")}
      ${words.tr("If this is a sign-in window or a scanner app, open this page in your browser.")}
    </small>`;
  return html`
    <div class="link-trouble" role="alert">
      <strong>${words.tr("Connection lost. Reconnecting…")}</strong>
      ${connection.failures >= FAILURES_BEFORE_ADVICE && !isBrief ? advice : nothing}
    </div>`;
}
