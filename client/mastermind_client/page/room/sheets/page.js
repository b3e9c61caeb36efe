/** Shows a page that the server has written, such as the help or a review. */

import { html, nothing } from "lit-html";
import { pageLine } from "../../pieces/page-lines.js";

/** @import { Page } from "../../types.js" */
/** @import { RoomController } from "../controller.js" */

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
