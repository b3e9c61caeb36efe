/** What a duel adds to a player's screen: the other's board, under the player's own code. */

import { nothing } from "lit-html";
import { smallBoard } from "./every-board.js";
import { featured } from "./featured-board.js";

/** @import { RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {number} rows How many of its latest rows there is room for.
 */
export function opponentsBoard(room, view, rows) {
  const board = view.round?.boards.find(({ code, is_mine: isMine }) => code && !isMine);
  return board && featured(view)?.is_mine ? smallBoard(room, view, board, rows) : nothing;
}
