/** Finds things among the actions that a view offers. */

/** @import { BoardView, Offer, RoomView } from "../types.js" */

/** For moving through the boards, or through the rows of one that is presented. */
export const MOVING_TOOLS = ["previous", "next", "name", "back"];

/**
 * @param {RoomView} view
 * @param {string} word
 */
export function offerOf(view, word) {
  return view.offers.find((offer) => offer.action.word === word);
}

/**
 * The choice that shows a board in detail, if that is on offer.
 * @param {RoomView} view
 * @param {BoardView} board
 */
export function lookAt(view, board) {
  return offerOf(view, "show")?.choices.find(({ command }) => command.seat === board.seat);
}

/**
 * The offers that move through a presentation. Outside one, the same words move between boards.
 * @param {RoomView} view
 */
export function steps(view) {
  const offers = MOVING_TOOLS.flatMap((word) => offerOf(view, word) ?? []);
  return offers.filter(({ command }) => command?.type !== "look");
}

/** @param {Offer} offer */
export function labelOf({ action, label }) {
  return label || action.label;
}
