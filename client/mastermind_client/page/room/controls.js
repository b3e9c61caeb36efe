/** What a player presses: the palette, and a control for each action on offer. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { palette, rowButtons } from "../pieces/composing.js";
import { hidesPegs, isDuel } from "../pieces/rows.js";
import { use } from "./actions.js";
import { featured } from "./featured-board.js";
import { labelOf, lookAt, MOVING_TOOLS, offerOf, steps } from "./offers.js";

/** @import { Offer, RoomView } from "../types.js" */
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
const WAITING_ROOM_TOOLS = ["shuffle", "move", "computer", "settings", "swap"];
/** Each press of these goes one further, however quickly they come. */
const STEPPING_ACTIONS = ["previous", "next"];
const MOST_TOOLS = 3;

/**
 * The controls under the board.
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function controls(room, view) {
  const tools = toolOffers(view).map((offer) => actionButton(room, offer));
  return html`
    ${view.leaving ? pegsButton(room, view) : nothing}
    ${tools.length > 0 ? html`<div class="tools">${tools}</div>` : nothing}
    ${room.isComposing ? palette(room, view.rules) : nothing}
    ${answerButtons(room, view)}`;
}

/**
 * Lets a leader open the pegs of the board that they look at. Leaving the board closes them.
 * @param {RoomController} room
 * @param {RoomView} view
 */
function pegsButton(room, view) {
  const board = featured(view);
  const look = board && hidesPegs(board) && lookAt(view, board);
  return look ? html`<button @click=${() => room.send(look.command)}>${words.tr("Open the pegs")}</button>` : nothing;
}

/** @param {RoomView} view */
export function toolOffers(view) {
  if (view.presentation) {
    return steps(view);
  }
  let wanted = view.round ? TOOLS : WAITING_ROOM_TOOLS;
  if (offerOf(view, "back")) {
    wanted = MOVING_TOOLS;
  }
  if (!view.round?.over) {
    wanted = wanted.filter((word) => !RESULT_TOOLS.includes(word));
  }
  if (view.round?.code.state === "typing") {
    wanted = wanted.filter((word) => word !== "cross");
  }
  if (view.round?.over && isDuel(view.round)) {
    wanted = ["computer", ...wanted]; // It is on offer only while a place is free.
  }
  const offers = wanted.flatMap((word) => offerOf(view, word) ?? []);
  const takeSeat = offerOf(view, "play");
  if (takeSeat && (view.seat === null || view.settings.mode === "duel")) {
    offers.unshift(takeSeat);
  }
  return offers.slice(0, MOST_TOOLS);
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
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
  return rowButtons(room, question);
}

/**
 * Whether an action that is a switch is on. Null for any other action.
 * @param {RoomView | null} view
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
export function actionButton(room, offer) {
  const { word } = offer.action;
  const isNextStep = word === "next" && Boolean(room.view?.presentation);
  const look = offer.action.warning ? "danger" : "";
  return html`
    <button data-action=${word} class=${isNextStep ? "primary" : look} ?data-enter=${isNextStep}
      ?data-harmless=${STEPPING_ACTIONS.includes(word)}
      aria-pressed=${isSwitchedOn(room.view, word) ?? nothing}
      @click=${() => use(room, offer)}>${labelOf(offer)}</button>`;
}
