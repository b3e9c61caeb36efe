/** Carries out a button that the server has offered: asks what the command lacks, sends it, and shows the answer. */

import { html, nothing } from "lit-html";
import { Dialog } from "../../browser/dialog.js";
import { words } from "../../browser/words.js";
import { cardFace } from "../../card/copies.js";
import { qrCode } from "../../pieces/qr-code.js";
import { shareButtons } from "../../pieces/share.js";
import { showWorksheet } from "../../pieces/worksheet.js";
import { remark } from "../../results/frame.js";
import { dateField, listField, showForm, textField } from "./form.js";

/** @import { AskedField, ClubButton, SecretReply } from "../../types.js" */
/** @import { Results } from "../page.js" */

const ABOUT_A_SHEET = words.tr("Print it now, or save it as a file to print somewhere else.");

/**
 * @param {Results} results
 * @param {ClubButton} button
 */
export async function press(results, button) {
  const replies = await (button.fields.length > 0 ? askAndSend(results, button) : results.press(button));
  if (replies) {
    followUp(results, replies, button.then);
  }
}

/**
 * @param {Results} results
 * @param {any[]} replies Those to a command that was carried out.
 * @param {string} [then] Where to go, if this page is gone.
 */
export function followUp(results, replies, then) {
  if (then) {
    const said = results.notice?.text ?? "";
    results.app.giveWayTo(then);
    results.app.announce(said);
  } else {
    results.refreshQuietly();
  }
  for (const reply of replies) {
    if (reply.type === "worksheet") {
      void showWorksheet(reply, words.tr("Ready to print"), ABOUT_A_SHEET);
    } else if (reply.type === "club_secret") {
      showSecret(reply);
    }
  }
}

/**
 * @param {Results} results
 * @param {ClubButton} button
 */
function askAndSend(results, { label, warning, fields, command }) {
  return showForm(results, label, (form) => ({
    draw: () => [fields.map(field), warning ? html`<p class="bad">${warning}</p>` : nothing],
    button: () => words.tr("OK"),
    submit(answers) {
      const values = fields.map(({ key, value }) => {
        const answer = answers.get(key);
        return [key, typeof value === "number" ? Number(answer) : answer];
      });
      return form.send({ ...command, ...Object.fromEntries(values) });
    },
  }));
}

/**
 * @param {AskedField} field
 * @param {number} place
 */
function field({ key, label, value, is_date: isDate, choices }, place) {
  if (choices.length > 0) {
    return listField(label, key, Object.entries(choices), String(value));
  }
  if (isDate) {
    return dateField(label, key, String(value));
  }
  return textField(label, key, String(value), { isOptional: true, hasFocus: place === 0 });
}

/** @param {SecretReply} reply */
function showSecret({ title, lines, card, link, qr }) {
  const invitation = html`
    <p class="address">${link}</p>
    ${qrCode(qr, words.tr("QR code of the link"))}`;
  const body = html`
    <div class="sheet-body">
      ${lines.map(remark)}
      <div class="invitation" tabindex="0">${card ? cardFace({ card, qr }) : invitation}</div>
      ${shareButtons({ text: card, url: link })}
    </div>`;
  new Dialog().show(title, body);
}
