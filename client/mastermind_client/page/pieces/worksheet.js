/** Prints or saves a sheet that the server has laid out for paper. */

import { html } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { download } from "../browser/download.js";
import { words } from "../browser/words.js";

/** @import { WorksheetReply } from "../types.js" */

/**
 * While this sheet is open, printing the page prints the worksheet, by the browser's own menu too.
 * @param {WorksheetReply} reply
 * @param {string} title
 * @param {string} advice
 */
export async function showWorksheet({ body, file }, title, advice) {
  const printout = document.createElement("div");
  printout.className = "printout worksheet";
  // In a shadow tree, its styles and the page's do not meet.
  const tree = printout.attachShadow({ mode: "open" });
  // eslint-disable-next-line no-restricted-properties -- The server wrote it, and has escaped everyone's words.
  tree.innerHTML = `<link rel="stylesheet" href="/static/worksheet.css">${body}`;
  const styled = new Promise((resolve) => {
    Object.assign(/** @type {Element} */ (tree.firstElementChild), { onload: resolve, onerror: resolve });
  });
  document.body.prepend(printout);
  await styled;
  const dialog = new Dialog();
  const content = html`
    <div class="sheet-body">
      <p>${advice}</p>
      <button class="primary" autofocus @click=${() => print()}>${words.trc("a button", "Print it")}</button>
      <button @click=${() => download(file)}>${words.tr("Save it as a file")}</button>
    </div>`;
  dialog.show(title, content);
  await dialog.closed;
  printout.remove();
}
