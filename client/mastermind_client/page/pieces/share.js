/** Share and Copy. Over plain http a browser lends neither its share sheet nor its clipboard. */

import { html, nothing } from "lit-html";
import { render } from "../browser/translation.js";
import { words } from "../browser/words.js";

const COPIED_MS = 4000;

let copiedTimer = 0;
/** @type {HTMLElement | null} Only one pair of buttons has something to say at a time. */
let shownAnswer = null;

/**
 * Both buttons pass on the text and, on a line below it, the address.
 * @param {{text?: string | null, url?: string | null, isMain?: boolean}} content
 */
export function shareButtons({ text, url, isMain }) {
  const message = [text, url].filter(Boolean).join("\n");
  const data = { text: text || undefined, url: url || undefined };
  /** @param {Event} event */
  const pressed = (event) => /** @type {HTMLElement} */ (event.currentTarget);
  return html`
    <div class="share">
      <button type="button" class=${isMain ? "primary" : ""}
        @click=${(/** @type {Event} */ event) => share(pressed(event), data, message)}>
        ${words.trc("a button", "Share")}
      </button>
      <button type="button" @click=${(/** @type {Event} */ event) => copy(pressed(event), message)}>
        ${words.trc("a button", "Copy")}
      </button>
      <div class="share-answer" aria-live="polite"></div>
    </div>`;
}

/**
 * @param {HTMLElement} button
 * @param {ShareData} data
 * @param {string} message
 */
async function share(button, data, message) {
  try {
    // eslint-disable-next-line page/too-new -- Without it, the links below are offered.
    await navigator.share(data);
  } catch (error) {
    const isCalledOff = error instanceof DOMException && error.name === "AbortError";
    answer(button, isCalledOff ? nothing : waysToSend(message));
  }
}

/** @param {string} message */
function waysToSend(message) {
  const body = encodeURIComponent(message.replace(/\n/g, "\r\n"));
  // An iPhone looks for the body after "&", and Android after "?".
  return html`
    <a class="button" href="sms:?&body=${body}">${words.tr("Text message")}</a>
    <a class="button" href="mailto:?subject=Mastermind&body=${body}">${words.tr("E-mail")}</a>
    <p class="muted">${words.tr("For another app, use Copy and paste it there.")}</p>`;
}

/**
 * @param {HTMLElement} button
 * @param {string} message
 */
async function copy(button, message) {
  try {
    await navigator.clipboard.writeText(message);
  } catch {
    if (!copyBySelecting(button, message)) {
      const field = html`<textarea readonly rows="3" .value=${message}></textarea>`;
      answer(button, html`<label class="field">${words.tr("Select this, and copy it yourself.")} ${field}</label>`);
      return;
    }
  }
  answer(button, html`<p class="copied">${words.tr("Copied")}</p>`);
  copiedTimer = setTimeout(() => answer(button, nothing), COPIED_MS);
}

/**
 * @param {HTMLElement} button
 * @param {string} message
 * @returns {boolean} Whether the browser did it.
 */
function copyBySelecting(button, message) {
  const field = document.createElement("textarea");
  field.className = "unseen";
  field.value = message;
  field.readOnly = true; // Or a phone would bring up its keyboard.
  button.after(field); // Behind an open sheet, nothing can be selected.
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, message.length); // An iPhone ignores `select()`.
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus({ preventScroll: true });
  return isCopied;
}

/**
 * Shows something under the buttons, where a screen reader announces it even inside a sheet.
 * @param {HTMLElement} button
 * @param {unknown} content
 */
function answer(button, content) {
  clearTimeout(copiedTimer);
  if (shownAnswer) {
    render(nothing, shownAnswer);
  }
  shownAnswer = /** @type {HTMLElement} */ (button.parentElement?.lastElementChild);
  render(content, shownAnswer);
  if (content !== nothing) {
    shownAnswer.scrollIntoView({ block: "nearest" });
  }
}
