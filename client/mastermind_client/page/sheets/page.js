/** Shows a page that the server has written, such as the help or a review. */

import { keyPegs, peg, pegs } from "../room/board.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Narrowing, Page, PageLine, PegLine, Rules } from "../types.js" */

/**
 * @param {RoomController} room
 * @param {Page} page
 */
export function showPage(room, page) {
  if (room.view === null) {
    return;
  }
  const { rules } = room.view;
  room.notice = null;
  const hasDetails = page.details.length > 0;
  const lines = () => (hasDetails && room.detailsShown ? page.details : page.lines);
  const toggleDetails = () => {
    room.detailsShown = !room.detailsShown;
    room.app.redraw();
    document.querySelector("#sheet .sheet-body")?.scrollTo({ top: 0 });
  };
  const detailsButton = () => html`
    <button @click=${toggleDetails}>${room.detailsShown ? "Hide the numbers" : "Show the numbers"}</button>`;
  room.show({
    title: page.title,
    mayHoldNames: true,
    draw: () => html`
      <div class="page" tabindex="0" role="document">
        ${lines().map((line) => pageLine(rules, line))}
      </div>
      ${hasDetails ? detailsButton() : nothing}`,
  });
}

/**
 * @param {Rules} rules
 * @param {PageLine} line
 */
export function pageLine(rules, line) {
  if (typeof line === "string") {
    return html`<p>${line.trim()}</p>`;
  }
  switch (line.type) {
    case "pegs":
      return pegLine(rules, line);
    case "narrowing":
      return narrowing(rules, line);
    default:
      return html`<p class=${line.tone}>${line.text.trim()}</p>`;
  }
}

/**
 * @param {Rules} rules
 * @param {PegLine} line
 */
function pegLine(rules, { label, code, clue }) {
  const marks = clue?.places ?? "";
  const words = html`<span class=${marks ? "unseen" : ""}>${clue?.spoken || clue?.text}</span>`;
  return html`
    <div class="peg-line">
      <span class="label">${label}</span>
      ${pegs(rules, [...code], (symbol, place) => peg(rules, symbol, { mark: marks[place] }))}
      ${clue && !marks ? keyPegs(rules, clue) : nothing}
      ${clue ? words : nothing}
    </div>`;
}

/**
 * A guess, over a bar of the codes that were left before it and after it.
 * @param {Rules} rules
 * @param {Narrowing} line
 */
function narrowing(rules, { row, before, after, text }) {
  return html`
    ${pegLine(rules, row)}
    <div class="narrowing">
      <span class="bar" .style=${`--before: ${before}; --after: ${after}`}></span>
      <span>Codes left: ${text}</span>
    </div>`;
}
