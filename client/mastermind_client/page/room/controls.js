/** What a player presses: the palette, and a control for each action on offer. */

import { html, nothing } from "../vendor/lit-html.js";
import { featured, hidesPegs, peg, symbolName } from "./board.js";

/** @import { Board, Command, Offer, View } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** The actions that may stand beside the board, the most wanted first. The menu has the rest. */
const TOOLS = [
  "resume",
  "deal",
  "skip",
  "hint",
  "hold",
  "cross",
  "summary",
  "review",
  "export",
  "next",
  "pause",
  "hurry",
  "swap",
];
/** During play these are about earlier rounds, which are no business of this board. */
const RESULT_TOOLS = ["review", "export"];
const WAITING_ROOM_TOOLS = ["computer", "settings", "swap"];
/** For moving through the boards, or through the rows of one that is presented. */
const MOVING_TOOLS = ["previous", "next", "name", "back"];
/** These have a control elsewhere: in the chat, the review, the settings, or by a proposal. */
const PLACED_ACTIONS = ["say", "details", "rules", "set", "propose", "take", "invite"];
/** Each press of these goes one further, however quickly they come. */
const STEPPING_ACTIONS = ["previous", "next"];
/** The actions whose command is not all that there is to them. */
const SPECIAL_ACTIONS = ["hint", "summary"];
const MOST_TOOLS = 3;
const MOST_SYMBOLS_IN_A_LINE = 7;

const READ_HELP = { type: "read", page: "help" };

/**
 * The controls under the board.
 * @param {RoomController} room
 * @param {View} view
 */
export function controls(room, view) {
  const tools = toolOffers(view).map((offer) => actionButton(room, offer));
  return html`
    ${view.leaving ? pegsButton(room, view) : nothing}
    ${tools.length > 0 ? html`<div class="tools">${tools}</div>` : nothing}
    ${room.isComposing ? palette(room, view) : nothing}
    ${answerButtons(room, view)}`;
}

/**
 * Lets a leader open the pegs of the board that they look at. Leaving the board closes them.
 * @param {RoomController} room
 * @param {View} view
 */
function pegsButton(room, view) {
  const board = featured(view);
  const look = board && hidesPegs(board) && lookAt(view, board);
  return look ? html`<button @click=${() => room.send(look.command)}>Open the pegs</button>` : nothing;
}

/**
 * Every action that has no control elsewhere on the screen.
 * @param {RoomController} room
 * @param {View} view
 */
export function menu(room, view) {
  const placed = [...toolOffers(view), ...PLACED_ACTIONS.map((word) => offerOf(view, word))];
  if (view.question.kind === "start") {
    placed.push(offerOf(view, "start"));
  }
  const offers = view.offers.filter((offer) => !placed.includes(offer));
  const invite = html`
    <button data-action=${offerOf(view, "invite") ? "invite" : nothing}
      @click=${() => showInvitation(room)}>Invite</button>`;
  const myCard = html`<button @click=${() => showMyCard(room)}>My card</button>`;
  return html`
    <div class="choices">
      ${offers.map((offer) => actionButton(room, offer))}
      ${view.solo ? nothing : invite}
      ${room.admission.visitor?.card ? myCard : nothing}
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
 * The choice that shows a board in detail, if that is on offer.
 * @param {View} view
 * @param {Board} board
 */
export function lookAt(view, board) {
  return offerOf(view, "show")?.choices.find(({ command }) => command.seat === board.seat);
}

/**
 * The offers that move through a presentation. Outside one, the same words move between boards.
 * @param {View} view
 */
export function steps(view) {
  const offers = MOVING_TOOLS.flatMap((word) => offerOf(view, word) ?? []);
  return offers.filter(({ command }) => command?.type !== "look");
}

/** @param {View} view */
function toolOffers(view) {
  if (view.presentation) {
    return steps(view);
  }
  let words = view.round ? TOOLS : WAITING_ROOM_TOOLS;
  if (offerOf(view, "back")) {
    words = MOVING_TOOLS;
  }
  if (!view.round?.over) {
    words = words.filter((word) => !RESULT_TOOLS.includes(word));
  }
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
        title=${crossed ? "crossed off" : nothing} data-harmless @contextmenu=${crossOff}
        @click=${() => room.edit((draft) => draft.place(symbol))}>${peg(rules, symbol)}</button>`;
  });
  return html`
    <div class="palette" role="group" aria-label="Pegs" .style=${`--columns: ${columns}`}>
      ${buttons}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function answerButtons(room, { question, presentation }) {
  if (question.command === null) {
    return nothing;
  }
  if (!room.isComposing) {
    return html`
      <button class=${presentation ? "" : "primary"} data-action=${question.kind}
        ?data-enter=${!presentation} @click=${() => room.answer()}>${question.button}</button>`;
  }
  const isReady = room.draft.isFull && room.draft.sent === null;
  return html`
    <div class="answer">
      <button data-harmless @click=${() => room.edit((draft) => draft.takeBackLast())}>
        Delete
      </button>
      <button class="primary" data-action=${question.kind} data-enter ?data-unready=${!isReady}
        ?data-harmless=${room.draft.isUntouched && !isReady}
        @click=${() => room.answer()}>${question.button}</button>
    </div>`;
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

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
function actionButton(room, offer) {
  const { word } = offer.action;
  const isNextStep = word === "next" && Boolean(room.view?.presentation);
  const look = offer.action.warning ? "danger" : "";
  return html`
    <button data-action=${word} class=${isNextStep ? "primary" : look} ?data-enter=${isNextStep}
      ?data-harmless=${STEPPING_ACTIONS.includes(word)}
      aria-pressed=${isSwitchedOn(room.view, word) ?? nothing}
      @click=${() => use(room, offer)}>${labelOf(offer)}</button>`;
}

/** @param {Offer} offer */
export function labelOf({ action, label }) {
  return label || action.label || action.word[0].toUpperCase() + action.word.slice(1);
}

/**
 * @param {RoomController} room
 * @param {Offer} offer
 */
export async function use(room, offer) {
  const { action, command, choices } = offer;
  const needsMore = action.warning || choices.length > 0 || SPECIAL_ACTIONS.includes(action.word);
  if (command && !needsMore) {
    await sendOffered(room, offer, command);
  } else {
    room.show(null);
    (await room.fetchPart("offers"))?.use(room, offer);
  }
}

/**
 * Closes any sheet, and sends one of an offer's commands and whatever is to follow it.
 * @param {RoomController} room
 * @param {Offer} offer
 * @param {Command} command
 */
export async function sendOffered(room, { then }, command) {
  room.notice = null;
  room.show(null);
  if ((await room.send(command)) && then) {
    await room.send(then);
  }
}

/** @param {RoomController} room */
export async function showInvitation(room) {
  const part = await room.fetchPart("invitation");
  if (part) {
    room.show(await part.invitationSheet(room));
  }
}

/** @param {RoomController} room */
export async function showHowToPlay(room) {
  room.show(null);
  (await room.fetchPart("howToPlay"))?.showHowToPlay(() => room.send(READ_HELP));
}

/** @param {RoomController} room */
export async function showMyCard(room) {
  room.show(null);
  const inRoom = { server: room.connection.server, card: room.admission.visitor?.card };
  await (await room.fetchPart("cardSheet"))?.showCardSheet("mine", { inRoom });
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
export async function leave(room, view) {
  room.show(null);
  const inMatch = view.is_match && view.match_result.length === 0;
  if (view.leaving) {
    (await room.fetchPart("offers"))?.confirmLeaving(room, "Leave the room?", view.leaving);
  } else if (view.seat !== null && (inMatch || room.isComposing)) {
    const question = inMatch ? "Leave the match?" : "Leave this round?";
    (await room.fetchPart("offers"))?.confirmLeaving(room, question, "You give up your seat.");
  } else {
    await room.leave();
  }
}
