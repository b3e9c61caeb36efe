/** What a player presses: the palette, the keyboard, and a control for each action on offer. */

import { LINK_LOST } from "../connection.js";
import { html, nothing } from "../vendor/lit-html.js";
import { lastGuess, peg, symbolName } from "./board.js";

/** @import { Command, Offer, Option, Remark, View } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** The actions that may stand beside the board, the most wanted first. The menu has the rest. */
const TOOLS = [
  "skip",
  "hint",
  "hold",
  "cross",
  "back",
  "previous",
  "next",
  "review",
  "export",
  "hurry",
  "swap",
];
const WAITING_ROOM_TOOLS = ["computer", "set", "swap"];
/** Both fetch the review. The second opens it at its numbers. */
const REVIEWS = ["review", "details"];
const MOST_TOOLS = 3;
const MOST_SYMBOLS_IN_A_LINE = 7;

const READ_HELP = { type: "read", page: "help" };
/** @type {Remark} */
const THINKING = { text: "Thinking…", tone: "muted" };

/** The actions that cannot be undone, each with what is asked first. */
const WARNINGS = new Map([
  ["resign", "Give up this round?"],
  ["end", "End the round for everyone?"],
  ["remove", "Remove this player from the room?"],
]);

/** @type {Map<string, (room: RoomController) => unknown>} Actions that the page does itself. */
const OWN_ACTIONS = new Map([
  ["hold", showHolding],
  ["cross", showCrossing],
  ["invite", showInvitation],
  ["rules", showSettings],
  ["set", showSettings],
]);

/**
 * The controls under the board.
 * @param {RoomController} room
 * @param {View} view
 */
export function controls(room, view) {
  const tools = toolOffers(view).map((offer) => actionButton(room, offer));
  return html`
    ${tools.length > 0 ? html`<div class="tools">${tools}</div>` : nothing}
    ${room.isComposing ? palette(room, view) : nothing}
    ${answerButtons(room, view)}`;
}

/**
 * Every action that has no control elsewhere on the screen.
 * @param {RoomController} room
 * @param {View} view
 */
export function menu(room, view) {
  const placed = [...toolOffers(view), offerOf(view, "say"), offerOf(view, "invite")];
  placed.push(offerOf(view, "details")); // The review's own page has a button for it.
  if (view.question.kind === "start") {
    placed.push(offerOf(view, "start"));
  }
  const offers = view.offers.filter((offer) => !placed.includes(offer));
  const invite = html`
    <button data-action=${offerOf(view, "invite") ? "invite" : nothing}
      @click=${() => showInvitation(room)}>Invite</button>`;
  return html`
    <div class="choices">
      ${offers.map((offer) => actionButton(room, offer))}
      ${view.solo ? nothing : invite}
      <button @click=${() => showHowToPlay(room)}>How to play</button>
      <button class="danger" @click=${() => leave(room, view)}>Leave</button>
    </div>`;
}

/**
 * @param {View} view
 * @param {string} word
 */
export function offerOf(view, word) {
  return view.offers.find((offer) => offer.action.word === word);
}

/**
 * Lets a keyboard play as in the terminal: letters or digits, Backspace and Enter.
 * @param {RoomController} room
 * @param {KeyboardEvent} event
 */
export function pressKey(room, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  if (room.stage !== "inside" || room.sheet || isShortcut || target.closest("input, dialog")) {
    return;
  }
  const symbol = event.key.toUpperCase();
  const isSymbol = room.view?.rules.symbols.some((known) => known.symbol === symbol);
  if (event.key === "Enter" && !target.closest("button, a") && !event.repeat) {
    room.answer();
  } else if (room.isComposing && event.key === "Backspace") {
    room.edit((draft) => draft.takeBackLast());
  } else if (room.isComposing && isSymbol) {
    room.edit((draft) => draft.place(symbol));
  } else if (room.isComposing && /^[A-Z0-9]$/.test(symbol)) {
    room.notify({ text: `There is no peg "${symbol}". Choose one of those below.`, tone: "bad" });
  } else {
    return;
  }
  event.preventDefault();
  // Otherwise the next Enter would press whichever button was last used.
  target.blur();
}

/** @param {RoomController} room */
export async function showInvitation(room) {
  if (canFetch(room)) {
    const { invitationSheet } = await import("../sheets/invitation.js");
    room.show(await invitationSheet(room));
  }
}

/** @param {View} view */
function toolOffers(view) {
  const words = view.round ? TOOLS : WAITING_ROOM_TOOLS;
  const offers = words.flatMap((word) => offerOf(view, word) ?? []);
  const takeSeat = offerOf(view, "play");
  if (takeSeat && view.seat === null) {
    offers.unshift(takeSeat);
  }
  return offers.slice(0, MOST_TOOLS);
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function palette(room, { rules }) {
  const count = rules.symbols.length;
  const columns = count > MOST_SYMBOLS_IN_A_LINE ? Math.ceil(count / 2) : count;
  const buttons = rules.symbols.map(({ symbol }) => {
    const crossed = room.draft.crossed.includes(symbol);
    const crossOff = (/** @type {Event} */ event) => {
      event.preventDefault();
      room.edit((draft) => draft.toggleCrossed(symbol));
    };
    return html`
      <button class="swatch" aria-label=${symbolName(rules, symbol)} ?data-crossed=${crossed}
        title=${crossed ? "crossed off" : nothing} @mousedown=${keepFocus} @contextmenu=${crossOff}
        @click=${() => room.edit((draft) => draft.place(symbol))}>${peg(symbol)}</button>`;
  });
  return html`
    <div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${columns}`}>
      ${buttons}
    </div>`;
}

/**
 * Stops a click from moving the focus, so that Enter afterwards plays the row.
 * @param {MouseEvent} event
 */
function keepFocus(event) {
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function answerButtons(room, { question }) {
  if (question.command === null) {
    return nothing;
  }
  if (!room.isComposing) {
    return html`
      <button class="primary" data-action=${question.kind} @click=${() => room.answer()}>
        ${question.button}
      </button>`;
  }
  const isReady = room.draft.isFull && room.draft.sent === null;
  return html`
    <div class="answer">
      <button @mousedown=${keepFocus} @click=${() => room.edit((draft) => draft.takeBackLast())}>
        Delete
      </button>
      <button class="primary" aria-disabled=${!isReady} @mousedown=${keepFocus}
        @click=${() => room.answer()}>${question.button}</button>
    </div>`;
}

/** @param {RoomController} room */
export function showHowToPlay(room) {
  room.show(null);
  void room.app.showHowToPlay(() => sendAndClose(room, READ_HELP));
}

/**
 * Whether an action that is a switch is on. Null for any other action.
 * @param {View | null} view
 * @param {string} word
 */
function isSwitchedOn(view, word) {
  if (word === "count") {
    return Boolean(view?.counting);
  }
  if (word === "facts") {
    return Boolean(view?.facts);
  }
  return null;
}

/** @param {Offer} offer */
function labelOf({ action }) {
  return action.label || action.word[0].toUpperCase() + action.word.slice(1);
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
function actionButton(room, offer) {
  const { word } = offer.action;
  return html`
    <button data-action=${word} class=${WARNINGS.has(word) ? "danger" : ""}
      aria-pressed=${isSwitchedOn(room.view, word) ?? nothing}
      @mousedown=${keepFocus} @click=${() => use(room, offer)}>${labelOf(offer)}</button>`;
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
function use(room, offer) {
  const { action, command, choices } = offer;
  const ownAction = OWN_ACTIONS.get(action.word);
  if (ownAction) {
    ownAction(room);
  } else if (action.word === "play" && command === null) {
    room.returnToDoor();
  } else if (action.word === "hint" && command) {
    void askCoach(room, { ...command, guess: room.draft.isFull ? room.draft.code : "" });
  } else if (command) {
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
  const buttons = offer.choices.map(
    (option) => html`
    <button @click=${() => choose(room, offer, option)}><bdi>${option.label}</bdi></button>`,
  );
  const none = html`<p class="muted">There is nothing to choose from.</p>`;
  room.show({
    title: labelOf(offer),
    draw: () => (buttons.length > 0 ? html`<div class="choices">${buttons}</div>` : none),
  });
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {Option} option
 */
function choose(room, offer, { label, command }) {
  const warning = WARNINGS.get(offer.action.word);
  if (warning) {
    const proceed = () => sendAndClose(room, command);
    confirm(room, { question: warning, detail: label, button: labelOf(offer), proceed });
  } else if (REVIEWS.includes(offer.action.word)) {
    room.detailsShown = offer.action.word === "details";
    void askCoach(room, command);
  } else {
    sendAndClose(room, command);
  }
}

/**
 * @param {RoomController} room
 * @param {Command} command
 */
function sendAndClose(room, command) {
  room.notice = null;
  room.show(null);
  void room.send(command);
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
 * @param {RoomController} room
 * @param {{question: string, detail: string, button: string, proceed: () => unknown}} asking
 */
function confirm(room, { question, detail, button, proceed }) {
  room.show({
    title: question,
    draw: () => html`
      ${detail ? html`<p><bdi>${detail}</bdi></p>` : nothing}
      <div class="choices">
        <button @click=${() => room.show(null)}>Cancel</button>
        <button class="danger" @click=${proceed}>${button}</button>
      </div>`,
  });
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function leave(room, view) {
  const proceed = () => {
    room.show(null);
    void room.leave();
  };
  const inMatch = view.is_match && view.match_result.length === 0;
  if (view.seat !== null && (inMatch || room.isComposing)) {
    const question = inMatch ? "Leave the match?" : "Leave this round?";
    confirm(room, { question, detail: "You give up your seat.", button: "Leave", proceed });
  } else {
    proceed();
  }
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
        ${peg(symbol, { held: room.draft.held.includes(place) })}
      </button>`,
    );
    return marking(room, "Choose the pegs of the last guess that stay for the next.", buttons);
  };
  room.show({ title: "Hold pegs", draw });
}

/** @param {RoomController} room */
function showCrossing(room) {
  const draw = () => {
    const buttons = room.view?.rules.symbols.map(
      ({ symbol, name }) => html`
      <button class="swatch" aria-label=${name || symbol}
        aria-pressed=${room.draft.crossed.includes(symbol)}
        ?data-crossed=${room.draft.crossed.includes(symbol)}
        @click=${() => room.edit((draft) => draft.toggleCrossed(symbol))}>${peg(symbol)}</button>`,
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
  if (canFetch(room)) {
    const settings = await import("../sheets/settings.js");
    await settings.showSettings(room);
  }
}

/**
 * Whether the link is up, and says so if not. A browser never retries a module that failed to load.
 * @param {RoomController} room
 */
function canFetch(room) {
  if (!room.connection.isOpen) {
    room.show(null);
    room.notify({ text: LINK_LOST.message, tone: "bad" });
  }
  return room.connection.isOpen;
}
