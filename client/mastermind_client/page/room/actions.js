/** Carries out an offer, after asking for any choice, text or consent that it needs. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { NO_LINK } from "../link/trouble.js";
import { labelOf } from "./offers.js";
import { showCrossing, showHolding } from "./sheets/marks.js";
import { showSummary } from "./sheets/summary.js";
import { showWarning } from "./sheets/warning.js";

/** @import { Notice } from "../link/connection.js" */
/** @import { ActionChoice, Command, Offer } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** Both fetch the review. The second opens it at its numbers. */
const REVIEWS = ["review", "details"];
const SLOW_ACTIONS = [...REVIEWS, "export"];
const MOST_CHOICES_TO_SCAN = 12;
/** @type {Notice} */
const THINKING = { text: words.tr("Thinking…"), tone: "muted" };

/** @type {Map<string, (room: RoomController) => unknown>} Actions that the page does itself. */
const OWN_ACTIONS = new Map([
  ["hold", showHolding],
  ["cross", showCrossing],
  ["settings", showSettings],
  ["summary", showSummary],
]);

/**
 * Only an owner needs the form, so it is a part of its own.
 * @param {RoomController} room
 */
async function showSettings(room) {
  if (room.connection.isOpen) {
    await (await room.app.part("settings")).showSettings(room);
  } else {
    room.notify(NO_LINK);
  }
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
export function use(room, offer) {
  const { action, command, choices } = offer;
  room.show(null);
  const ownAction = OWN_ACTIONS.get(action.word);
  if (ownAction) {
    ownAction(room);
  } else if (action.word === "play" && command === null) {
    room.admission.returnToDoor();
  } else if (action.word === "hint" && command) {
    void askCoach(room, { ...command, guess: room.draft.isFull ? room.draft.code : "" });
  } else if (command && choices.length === 0) {
    choose(room, offer, { label: "", command });
  } else if (REVIEWS.includes(action.word) && choices.length === 1) {
    choose(room, offer, choices[0]);
  } else {
    showChoices(room, offer);
  }
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
function showChoices(room, offer) {
  let sought = "";
  const seek = (/** @type {Event} */ event) => {
    sought = /** @type {HTMLInputElement} */ (event.target).value.trim().toLowerCase();
    room.app.redraw();
  };
  const find = words.trc("a search box", "Find");
  const searchBox = html`<input type="search" aria-label=${find} placeholder=${find} dir="auto" @input=${seek}>`;
  const draw = () => {
    const found = offer.choices.filter(({ label }) => label.toLowerCase().includes(sought));
    const buttons = found.map(
      (option) => html`
      <button @click=${() => choose(room, offer, option)}><bdi>${option.label}</bdi></button>`,
    );
    const none = html`<p class="muted">${words.tr("There is nothing to choose from.")}</p>`;
    return html`
      ${offer.choices.length > MOST_CHOICES_TO_SCAN ? searchBox : nothing}
      ${buttons.length > 0 ? html`<div class="choices">${buttons}</div>` : none}`;
  };
  room.show({ title: labelOf(offer), draw, mayHoldNames: true });
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {ActionChoice} option
 */
function choose(room, offer, option) {
  const { command } = option;
  if (offer.asks_for) {
    askForMore(room, offer, option);
  } else if (offer.action.warning) {
    warn(room, offer, option);
  } else if (SLOW_ACTIONS.includes(offer.action.word)) {
    room.detailsShown = offer.action.word === "details";
    void askCoach(room, command);
  } else {
    void sendOffered(room, offer, command);
  }
}

/**
 * Sends a command whose answer can take seconds, and says so meanwhile.
 * @param {RoomController} room
 * @param {Command} command
 */
async function askCoach(room, command) {
  room.show(null);
  room.notify(THINKING);
  await room.send(command);
  if (room.notice === THINKING) {
    room.notify(null);
  }
}

/**
 * Asks for what a chosen command still lacks: one of the offer's answers, or else a text.
 * A text that is refused stays in the box.
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {ActionChoice} option
 */
function askForMore(room, offer, { label, command }) {
  const { asks_for: question, answers, fills } = offer;
  const send = async (/** @type {unknown} */ value) => {
    room.notice = null;
    if (await room.send({ ...command, [fills]: value })) {
      room.show(null);
    }
  };
  const submit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    void send(new FormData(/** @type {HTMLFormElement} */ (event.target)).get(fills));
  };
  const textBox = html`
    <label class="field">${question}
      <input name=${fills} required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
    </label>`;
  const buttons = answers.map(
    (answer) => html`<button type="button" @click=${() => send(answer.value)}>${answer.label}</button>`,
  );
  const choices = html`
    <p>${question}</p>
    <div class="choices" role="group" aria-label=${question}>${buttons}</div>`;
  const draw = () => html`
    <form class="stack" @submit=${submit}>
      <p class="strong"><bdi>${label}</bdi></p>
      ${answers.length > 0 ? choices : textBox}
      ${room.notice ? html`<p class="bad" role="alert">${room.notice.text}</p>` : nothing}
      ${answers.length > 0 ? nothing : html`<button class="primary">${labelOf(offer)}</button>`}
    </form>`;
  room.notice = null;
  room.show({ title: labelOf(offer), draw, mayHoldNames: true });
  /** @type {HTMLElement | null} */ (document.querySelector("#sheet form input, #sheet form button"))?.focus();
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {ActionChoice} option
 */
function warn(room, offer, { label, command }) {
  const { extra } = offer;
  const warning = offer.warning || offer.action.warning;
  const answers = [{ label: labelOf(offer), proceed: () => sendOffered(room, offer, command) }];
  if (extra) {
    const proceed = () => sendOffered(room, { ...offer, then: extra.command }, command);
    answers.push({ label: extra.label, proceed });
  }
  if (label) {
    showWarning(room, { question: labelOf(offer), chosen: label, detail: warning, answers });
  } else {
    showWarning(room, { question: warning, answers });
  }
}

/**
 * Closes any sheet, and sends one of an offer's commands and whatever is to follow it.
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {Command} command
 */
async function sendOffered(room, { then }, command) {
  room.notice = null;
  room.show(null);
  if ((await room.send(command)) && then) {
    await room.send(then);
  }
}
