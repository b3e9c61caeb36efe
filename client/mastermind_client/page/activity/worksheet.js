/** Asking for a worksheet of puzzles, and printing it. */

import { html } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { download } from "../browser/download.js";
import { showForm } from "./options.js";

/** @import { Catalog, WorksheetReply } from "../types.js" */
/** @import { KeptActivity } from "./kept.js" */
/** @import { Options, Task } from "./options.js" */

/**
 * @param {KeptActivity} activity
 * @param {Options} options
 */
export async function askForWorksheet(activity, options) {
  /** @type {WorksheetReply | undefined} */
  let made;
  /** @type {Task["carryOut"]} */
  const carryOut = async ({ rules, level }, form) => {
    const command = { type: "make_worksheet", rules, level, count: Number(form.get("count")) };
    const { replies, refusal } = await activity.asker.askAsMe(command);
    made = replies[0];
    return refusal?.message ?? "";
  };
  await showForm(activity, options, { title: "Worksheet", button: "Make it", fields: countField, carryOut });
  if (made) {
    await showWorksheet(made);
  }
}

/** @param {Catalog} catalog */
function countField({ most_on_a_worksheet: most }) {
  return html`
    <label class="field">How many puzzles, from 1 to ${most}
      <input name="count" type="number" inputmode="numeric" required min="1" max=${most} value="6">
    </label>`;
}

/**
 * While this sheet is open, printing the page prints the worksheet, by the browser's own menu too.
 * @param {WorksheetReply} reply
 */
async function showWorksheet({ body, file }) {
  const printout = document.createElement("div");
  printout.className = "printout worksheet";
  // In a shadow tree, its styles and the page's do not meet.
  const tree = printout.attachShadow({ mode: "open" });
  // eslint-disable-next-line no-restricted-properties -- The server wrote it, and it holds nobody's words.
  tree.innerHTML = `<link rel="stylesheet" href="/static/worksheet.css">${body}`;
  const styled = new Promise((resolve) => {
    Object.assign(/** @type {Element} */ (tree.firstElementChild), { onload: resolve, onerror: resolve });
  });
  document.body.prepend(printout);
  await styled;
  const dialog = new Dialog();
  const content = html`
    <div class="sheet-body">
      <p>The answer key starts on a page of its own, after the puzzles.</p>
      <button class="primary" autofocus @click=${() => print()}>Print it</button>
      <button @click=${() => download(file)}>Save it as a file</button>
    </div>`;
  dialog.show("Your worksheet is ready", content);
  await dialog.closed;
  printout.remove();
}
