/** The sheets in which a player holds pegs, and crosses colors off. */

import { words } from "../../browser/words.js";
import { crossing, holding } from "../../pieces/marking.js";
import { lastGuess } from "../featured-board.js";

/** @import { RoomController } from "../controller.js" */

/** @param {RoomController} room */
export function showHolding(room) {
  const draw = () =>
    room.view && holding(room, room.view.rules, lastGuess(room.view)?.code ?? "", () => room.show(null));
  room.show({ title: words.tr("Hold pegs"), draw });
}

/** @param {RoomController} room */
export function showCrossing(room) {
  const draw = () => room.view && crossing(room, room.view.rules, () => room.show(null));
  room.show({ title: words.tr("Cross off"), draw });
}
