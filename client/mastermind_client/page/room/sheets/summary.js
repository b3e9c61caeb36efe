/** The class summary, which the owner gets after a round. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";
import { sentence } from "../../pieces/sentences.js";

/** @import { BoardToDiscuss, ClassSummary } from "../../types.js" */
/** @import { RoomController } from "../controller.js" */

/**
 * The summary as a sheet. It fills in as the boards are graded.
 * @param {RoomController} room
 */
export function showSummary(room) {
  const draw = () => (room.view?.summary ? summaryBody(room, room.view.summary) : nothing);
  room.show({ title: room.view?.summary?.title ?? "", draw });
}

/**
 * The summary as a card of the panel.
 * @param {RoomController} room
 * @param {ClassSummary} summary
 */
export function summaryCard(room, summary) {
  return html`
    <section class="card"><h2>${summary.title}</h2>${summaryBody(room, summary)}</section>`;
}

/**
 * @param {RoomController} room
 * @param {ClassSummary} summary
 */
function summaryBody(room, { remarks, boards, pending }) {
  const rules = room.view?.rules;
  return html`
    <div class="summary">
      ${remarks.map(({ text, tone }) => html`<p class=${tone}>${rules && sentence(rules, text)}</p>`)}
      ${pending ? html`<p class="muted">${pending}</p>` : nothing}
      ${boards.length > 0 ? html`<ul>${boards.map((board) => boardLine(room, board))}</ul>` : nothing}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {BoardToDiscuss} board
 */
function boardLine(room, { name, reason, command }) {
  const present = () => {
    room.panelShown = false;
    room.show(null);
    if (command) {
      void room.send(command);
    }
  };
  const button = html`
    <button class="small" aria-label=${words.tr("Present {name}'s board", { name })} data-subject=${name}
      @click=${present}>${words.trc("a button: show to everyone", "Present")}</button>`;
  return html`
    <li>
      <p><strong><bdi>${name}</bdi></strong> <span class="help">${reason}</span></p>
      ${command ? button : nothing}
    </li>`;
}
