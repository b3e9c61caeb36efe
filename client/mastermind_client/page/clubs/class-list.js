/** The sheet in a club's room that shows a leader who is not in yet. */

import { html } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { words } from "../browser/words.js";
import { linkTrouble } from "../link/trouble.js";
import { ResultsController } from "../results/controller.js";
import { notice } from "../results/frame.js";
import { keepFresh } from "./freshness.js";
import { sections } from "./sections.js";

/** @import { App } from "../app.js" */
/** @import { Results } from "./page.js" */

/**
 * @param {App} app
 * @param {string} club
 * @param {string} room
 */
export async function showClassList(app, club, room) {
  const dialog = new Dialog("class-list");
  const redraw = () => {
    const { reply, refusal, asker } = results;
    const whyNone = html`<p class=${refusal ? "bad" : "muted"}>${refusal?.message ?? words.tr("Looking…")}</p>`;
    const body = html`
      <div class="sheet-body club">
        ${linkTrouble(asker.connection)}
        ${reply ? sections(results, reply) : whyNone}
        <div class="said" role="status">${notice(results)}</div>
      </div>`;
    dialog.show(words.tr("Class list"), body);
  };
  /** @type {Results} */
  const results = new ResultsController(app, () => ({ type: "show_club", club, page: `rooms/${room}` }), {
    changesOften: true,
    redraw,
  });
  const stopRefreshing = keepFresh(results, () => true);
  redraw();
  await dialog.closed;
  stopRefreshing();
  results.close();
}
