/** Draws the "My card" sheet: showing the card, taking another, and forgetting it. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { words } from "../browser/words.js";
import { linkTrouble } from "../link/trouble.js";
import { CardController } from "./controller.js";
import { cardFace, printCard, saveCard } from "./copies.js";
import { markSaved } from "./reminder.js";
import { hasCardsBesides, refusedCards } from "./stored.js";

/** @import { CardReply } from "../types.js" */
/** @import { Options, Step } from "./controller.js" */

/** @type {Record<Step, {title: string, draw: (sheet: CardController, dialog: Dialog) => unknown}>} */
const STEPS = {
  mine: { title: words.tr("My card"), draw: myCard },
  type: { title: words.tr("I have a card"), draw: cardBox },
  take: { title: words.tr("Use this card?"), draw: offeredCard },
  member: { title: words.tr("Is this you?"), draw: offeredMember },
  forget: { title: words.tr("Not you?"), draw: forgetting },
};

const LOSS_OF_RESULTS = words.tr("This browser's card has results. Without a copy of it, nobody can get them back.");
const LOSS_OF_A_CLUB = words.tr("This browser's card leads a club. Without a copy of it, you are locked out of that club.");
const WAITING = html`<p class="muted" role="status">${words.tr("Asking the server…")}</p>`;

/**
 * @param {Step} step Where it starts.
 * @param {Options} [options]
 * @returns {Promise<void>} Settles once it has closed.
 */
export async function showCardSheet(step, options = {}) {
  const dialog = new Dialog();
  const redraw = () => {
    const { title, draw } = STEPS[sheet.step];
    const body = html`
      <div class="sheet-body my-card">
        ${linkTrouble(sheet.asker.connection)}
        ${draw(sheet, dialog)}
      </div>`;
    dialog.show(title, body);
  };
  const sheet = new CardController(step, options, { redraw, close: () => dialog.close() });
  redraw();
  await dialog.closed;
  sheet.asker.connection.stop();
}

/**
 * @param {CardController} sheet
 * @param {Dialog} dialog
 */
function myCard(sheet, dialog) {
  const otherCards = html`
    <div class="choices others">
      <button @click=${() => sheet.goTo("type")}>${words.tr("I have a card")}</button>
      <button @click=${() => sheet.goTo("forget")}>${words.tr("Not me")}</button>
    </div>`;
  return html`
    <p>${words.tr("Your card tells the game who you are. It brings back your results and your seat, on any device.")}</p>
    <p>
      <strong>${words.tr("It is a secret, like a password.")}</strong>
      ${words.tr("Anyone who sees it can play as you, and see or delete your results.")}
    </p>
    ${sheet.mine ? waysToKeep(sheet, sheet.mine, dialog) : whyNoCard(sheet)}
    ${sheet.options.inRoom ? nothing : otherCards}
    ${formerCards()}`;
}

/** @param {CardController} sheet */
function whyNoCard({ asker, card, problem }) {
  if (problem) {
    return html`<p class="bad" role="alert">${problem}</p>`;
  }
  if (asker.server !== null && card === undefined) {
    return html`<p class="muted">${words.tr("This browser has no card yet. You get one when you first play.")}</p>`;
  }
  return WAITING;
}

/**
 * @param {CardController} sheet
 * @param {CardReply} mine
 * @param {Dialog} dialog
 */
function waysToKeep(sheet, mine, dialog) {
  /** @param {() => void} keep */
  const keeping = (keep) => () => {
    markSaved(mine.card);
    keep();
  };
  const shown = html`
    ${cardFace(mine)}
    <p class="muted">${words.tr('Scan it with your other device, or type it there under "I have a card".')}</p>
    <button @click=${keeping(() => dialog.close())}>${words.tr("I have written it down")}</button>`;
  return html`
    <button class="primary" @click=${() => sheet.toggleShown()}>
      ${sheet.isShown ? words.tr("Hide my card") : words.tr("Show my card")}
    </button>
    ${sheet.isShown ? shown : nothing}
    <p>${words.tr("Keep a copy. This browser forgets your card when the game's address changes.")}</p>
    <div class="choices">
      <button @click=${keeping(() => printCard(mine, dialog.closed))}>${words.trc("a button", "Print it")}</button>
      <button @click=${keeping(() => saveCard(mine))}>${words.tr("Save it as a file")}</button>
    </div>`;
}

/** They would work again if the server's data were brought back. */
function formerCards() {
  const cards = refusedCards();
  if (cards.length === 0) {
    return nothing;
  }
  return html`
    <details>
      <summary>${words.tr("Show old cards that this server does not know")}</summary>
      <ul>${cards.map((card) => html`<li class="address">${card}</li>`)}</ul>
    </details>`;
}

/** @param {CardController} sheet */
function cardBox(sheet) {
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const answers = new FormData(/** @type {HTMLFormElement} */ (event.target));
    if (!sheet.isChecking) {
      void sheet.tryTyped(String(answers.get("card")));
    }
  };
  // A form of method "dialog" can never put the card in an address.
  return html`
    <form class="stack" method="dialog" @submit=${submit}>
      <label class="field">${words.tr("Your card")}
        <input name="card" required autofocus autocomplete="off" autocorrect="off"
          autocapitalize="characters" spellcheck="false" enterkeyhint="go"
          placeholder="XXXX-XXXX-XXXX-XXXX" aria-describedby="card-help"
          aria-invalid=${sheet.mistake !== ""} .value=${sheet.typed}>
      </label>
      <p id="card-help" class="help">
        ${words.tr("Type it, or paste a link that has it, even an old link. Capitals and spaces do not matter.")}
        ${words.tr("Or scan it with this device's camera app.")}
      </p>
      ${sheet.mistake ? html`<p class="bad" role="alert">${sheet.mistake}</p>` : nothing}
      <button class="primary" ?data-unready=${sheet.isChecking}>${words.tr("Use this card")}</button>
    </form>`;
}

/**
 * @param {CardController} sheet
 * @param {Dialog} dialog
 */
function offeredCard(sheet, dialog) {
  if (sheet.offered === null) {
    return WAITING;
  }
  const replacing = html`
    <p>${words.tr("This browser has another card already. It will forget that one, with its name and seats.")}</p>
    ${lossWarning(sheet)}`;
  return html`
    <p>${words.tr("Only use a card that is your own. Whoever has it can see all that you play with it.")}</p>
    ${sheet.isReplacing ? replacing : nothing}
    <div class="choices">
      <button @click=${() => dialog.close()}>${words.tr("Cancel")}</button>
      <button class="primary" @click=${() => sheet.take()}>${words.tr("Yes, it is mine")}</button>
    </div>`;
}

/** @param {CardController} sheet */
function offeredMember(sheet) {
  const member = sheet.offered?.member;
  return html`
    <p class="member-name" translate="no" dir="auto">${member?.name}</p>
    <p class="member-club"><bdi>${member?.club}</bdi></p>
    ${sheet.isReplacing ? lossWarning(sheet) : nothing}
    <div class="choices">
      <button @click=${() => sheet.turnDown()}>${words.tr("No")}</button>
      <button class="primary" autofocus @click=${() => sheet.take()}>${words.tr("Yes")}</button>
    </div>`;
}

/**
 * @param {CardController} sheet
 * @param {Dialog} dialog
 */
function forgetting(sheet, dialog) {
  const { asker, card, mine, problem } = sheet;
  const isAnswered = mine !== null || problem !== "" || (asker.server !== null && !card);
  if (!isAnswered && asker.connection.failures === 0) {
    return WAITING;
  }
  const elsewhere = html`
    <p class="bad strong" role="alert">
      ${words.tr("It will also forget a card for another server that had this address. That card may have results.")}
    </p>`;
  return html`
    <p>${words.tr("This browser will forget its card, name and seats, so that the next person starts afresh.")}</p>
    ${lossWarning(sheet)}
    ${asker.server !== null && hasCardsBesides(asker.server) ? elsewhere : nothing}
    <div class="choices">
      <button @click=${() => dialog.close()}>${words.tr("Cancel")}</button>
      <button class="danger" @click=${() => sheet.forget()}>${words.tr("Forget the card")}</button>
    </div>`;
}

/** @param {CardController} sheet */
function lossWarning(sheet) {
  if (!sheet.mayHaveResults) {
    return nothing;
  }
  if (sheet.mine === null) {
    return html`
      <p class="bad strong" role="alert">
        ${words.tr("This browser's card may have results. Without a copy of it, nobody can get them back.")}
      </p>`;
  }
  return html`
    <p class="bad strong" role="alert">
      ${sheet.mine.has_clubs ? LOSS_OF_A_CLUB : LOSS_OF_RESULTS}
    </p>
    <button @click=${() => sheet.goTo("mine")}>${words.tr("Save that card first")}</button>`;
}
