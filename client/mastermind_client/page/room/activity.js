/** Plays an activity over a room. */

import { newsOf } from "./news.js";

/** @import { Command } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/**
 * @param {RoomController} room
 * @param {Command} start
 * @returns {Promise<boolean>} Whether the sheet that it was started from may come back.
 */
export async function playActivity(room, start) {
  const before = room.view;
  room.show(null);
  const isStillHere = await room.app.play([start], room.connection);
  const { view } = room;
  const hasSameNames = view?.renamed_at === before?.renamed_at;
  const hasSameRound = view?.round?.number === before?.round?.number;
  return isStillHere && hasSameNames && hasSameRound && room.sheet === null && !newsOf(room);
}
