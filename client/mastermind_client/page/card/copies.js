/** The card as its owner sees it and keeps it: on the screen, on paper and in a file. */

import { html } from "lit-html";
import { download } from "../browser/download.js";
import { render } from "../browser/translation.js";
import { words } from "../browser/words.js";
import { qrCode } from "../pieces/qr-code.js";

/** @import { CardReply } from "../types.js" */

const TITLE = words.tr("My Mastermind card");
const ADVICE = [
  words.tr("Keep it secret. Anyone who has it can play as you, and see or delete your results."),
  words.tr(`To use it, open the game's front page, choose "I have a card", and type it in.`),
  words.tr("That works even when the game has a new address."),
];

/** @param {Pick<CardReply, "card" | "qr">} reply */
export function cardFace({ card, qr }) {
  const groups = card.split("-").map((group) => html`<span>${group}</span> `);
  return html`
    <div class="card-face">
      <p class="code">${groups}</p>
      ${qrCode(qr, words.tr("QR code of your card"))}
    </div>`;
}

/** @param {CardReply} reply */
export function saveCard({ card, link }) {
  const text = [TITLE, "", card, "", ...ADVICE, "", link ?? "", ""].join("\n");
  download({ name: `${words.trc("a file's name", "mastermind-card")}.txt`, media_type: "text/plain", text });
}

/**
 * Prints the card and nothing else, without showing it on the page.
 * @param {CardReply} reply
 * @param {Promise<unknown>} done A phone lays out its pages long after `print` has returned.
 */
export function printCard(reply, done) {
  document.querySelector(".printout")?.remove();
  const printout = document.createElement("div");
  printout.className = "printout";
  const advice = ADVICE.map((sentence) => html`<p>${sentence}</p>`);
  render(html`<h1>${TITLE}</h1>${cardFace(reply)}${advice}`, printout);
  document.body.prepend(printout);
  void done.then(() => printout.remove());
  print();
}
