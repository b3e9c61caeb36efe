/** Carries out the offers that need a sheet: a choice, a warning, or marks on the pegs. */

import { lastGuess, peg, symbolName } from "../room/board.js";
import { labelOf, sendOffered } from "../room/controls.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Command, Offer, Option, Remark, View } from "../types.js" */

/** @typedef {{label: string, proceed: () => unknown}} Answer A way to say yes to a warning. */

/** Both fetch the review. The second opens it at its numbers. */
const REVIEWS = ["review", "details"];
const SLOW_ACTIONS = [...REVIEWS, "export"];
const MOST_CHOICES_TO_SCAN = 12;
/** @type {Remark} */
const THINKING = { text: "Thinking…", tone: "muted" };

/** @type {Map<string, (room: RoomController) => unknown>} Actions that the page does itself. */
const OWN_ACTIONS = new Map([
  ["hold", showHolding],
  ["cross", showCrossing],
  ["settings", showSettings],
  ["summary", showSummary],
]);

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
export function use(room, offer) {
  const { action, command, choices } = offer;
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
  const searchBox = html`
    <input type="search" aria-label="Find" placeholder="Find" dir="auto" @input=${seek}>`;
  const draw = () => {
    const found = offer.choices.filter(({ label }) => label.toLowerCase().includes(sought));
    const buttons = found.map(
      (option) => html`
      <button @click=${() => choose(room, offer, option)}><bdi>${option.label}</bdi></button>`,
    );
    const none = html`<p class="muted">There is nothing to choose from.</p>`;
    return html`
      ${offer.choices.length > MOST_CHOICES_TO_SCAN ? searchBox : nothing}
      ${buttons.length > 0 ? html`<div class="choices">${buttons}</div>` : none}`;
  };
  room.show({ title: labelOf(offer), draw, mayHoldNames: true });
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {Option} option
 */
function choose(room, offer, option) {
  const { command } = option;
  if (offer.asks_for) {
    askForText(room, offer, option);
  } else if (offer.action.warning) {
    warn(room, offer, option);
  } else if (SLOW_ACTIONS.includes(offer.action.word)) {
    room.detailsShown = offer.action.word === "details";
    void askCoach(room, command);
  } else {
    sendOffered(room, offer, command);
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
 * Asks for the text that a command lacks. One that is refused stays in the box.
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {Option} option
 */
function askForText(room, offer, { label, command }) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const to = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("to");
    room.notice = null;
    if (await room.send({ ...command, to })) {
      room.show(null);
    }
  };
  const draw = () => html`
    <form class="stack" @submit=${submit}>
      <p class="strong"><bdi>${label}</bdi></p>
      <label class="field">${offer.asks_for}
        <input name="to" required autofocus autocomplete="off" enterkeyhint="go" dir="auto">
      </label>
      ${room.notice ? html`<p class="bad" role="alert">${room.notice.text}</p>` : nothing}
      <button class="primary">${labelOf(offer)}</button>
    </form>`;
  room.notice = null;
  room.show({ title: labelOf(offer), draw, mayHoldNames: true });
  /** @type {HTMLElement | null} */ (document.querySelector("#sheet input"))?.focus();
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {Option} option
 */
function warn(room, offer, { label, command }) {
  const { action, extra } = offer;
  const answers = [{ label: labelOf(offer), proceed: () => sendOffered(room, offer, command) }];
  if (extra) {
    const proceed = () => sendOffered(room, { ...offer, then: extra.command }, command);
    answers.push({ label: extra.label, proceed });
  }
  if (label) {
    confirm(room, { question: labelOf(offer), chosen: label, detail: action.warning, answers });
  } else {
    confirm(room, { question: action.warning, answers });
  }
}

/**
 * @param {RoomController} room
 * @param {{question: string, chosen?: string, detail?: string, answers: Answer[]}} asking
 */
function confirm(room, { question, chosen, detail, answers }) {
  const buttons = answers.map(
    ({ label, proceed }) => html`<button class="danger" @click=${proceed}>${label}</button>`,
  );
  room.show({
    title: question,
    mayHoldNames: true,
    draw: () => html`
      ${chosen ? html`<p class="strong"><bdi>${chosen}</bdi></p>` : nothing}
      ${detail ? html`<p>${detail}</p>` : nothing}
      <div class="choices">
        <button @click=${() => room.show(null)}>Cancel</button>
        ${buttons}
      </div>`,
  });
}

/**
 * @param {RoomController} room
 * @param {string} question
 * @param {string} detail
 */
export function confirmLeaving(room, question, detail) {
  const proceed = () => {
    room.show(null);
    void room.leave();
  };
  confirm(room, { question, detail, answers: [{ label: "Leave", proceed }] });
}

/** @param {RoomController} room */
function showHolding(room) {
  const draw = () => {
    const { view } = room;
    if (view === null) {
      return nothing;
    }
    const buttons = [...(lastGuess(view)?.code ?? "")].map(
      (symbol, place) => html`
      <button class="swatch" aria-label="Place ${place + 1}, ${symbolName(view.rules, symbol)}"
        aria-pressed=${room.draft.held.includes(place)}
        @click=${() => room.edit((draft) => draft.toggleHeld(place, symbol))}>
        ${peg(view.rules, symbol, { held: room.draft.held.includes(place) })}
      </button>`,
    );
    return marking(room, "Choose the pegs of the last guess that stay for the next.", buttons);
  };
  room.show({ title: "Hold pegs", draw });
}

/** @param {RoomController} room */
function showCrossing(room) {
  const draw = () => {
    const rules = room.view?.rules;
    const buttons = rules?.symbols.map(
      ({ symbol, name }) => html`
      <button class="swatch" aria-label=${name || symbol}
        aria-pressed=${room.draft.crossed.includes(symbol)}
        ?data-crossed=${room.draft.crossed.includes(symbol)}
        @click=${() => room.edit((draft) => draft.toggleCrossed(symbol))}>
        ${peg(rules, symbol)}
      </button>`,
    );
    return marking(room, "This is a note to yourself. You can still play them.", buttons);
  };
  room.show({ title: "Cross off", draw });
}

/**
 * @param {RoomController} room
 * @param {string} instruction
 * @param {unknown} buttons
 */
function marking(room, instruction, buttons) {
  return html`
    <p class="muted">${instruction}</p>
    <div class="marks">${buttons}</div>
    <button class="primary" @click=${() => room.show(null)}>Done</button>`;
}

/** @param {RoomController} room */
async function showSettings(room) {
  await (await room.fetchPart("settings"))?.showSettings(room);
}

/** @param {RoomController} room */
async function showSummary(room) {
  (await room.fetchPart("summary"))?.showSummary(room);
}
