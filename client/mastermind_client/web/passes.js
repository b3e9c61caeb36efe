/**
 * The passes that get people back into their rooms. A browser may hold several for one room, when
 * two people play in two tabs, and each tab knows by the card which is its own.
 */

import { keepCard } from "./card.js";
import { browserMemory, tabMemory } from "./memory.js";

/** @import { Seated } from "./types.js" */

/**
 * @typedef {object} Pass What gets one person back into a room without a question.
 * @property {string} [card] Whose it is. A big screen's has none.
 * @property {string} [server] The one that gave the card.
 * @property {string} [token] The key to a seat.
 * @property {string} [formerToken] That of a seat which was left, to carry on in the same match.
 * @property {boolean} [watching]
 * @property {string} [name] A watcher's, if they gave one.
 * @property {string} [password] Kept only by a watcher, who has no token.
 */

/**
 * @param {string} room
 * @returns {Pass[]}
 */
export function passesTo(room) {
  // A pass from before there were cards stands alone.
  return [browserMemory.recall(`pass:${room}`) ?? []].flat();
}

/**
 * @param {string} room
 * @returns {Pass | undefined}
 */
export function passOfTab(room) {
  const card = tabMemory.recall(`card:${room}`) ?? undefined;
  return passesTo(room).find((pass) => pass.card === card);
}

/**
 * Keeps a pass in place of that person's last one, as this tab's own.
 * @param {string} room
 * @param {Pass} pass
 */
export function keepPass(room, pass) {
  const others = passesTo(room).filter(({ card }) => card && card !== pass.card);
  browserMemory.remember(`pass:${room}`, [...others, pass]);
  tabMemory.remember(`card:${room}`, pass.card ?? null);
}

/**
 * Keeps what the server has given to whoever took a seat.
 * @param {Seated} seated
 */
export function keepSeat({ room, token, card, server }) {
  keepCard({ server, card });
  keepPass(room, { token, card, server });
  browserMemory.remember("last-room", room);
}

/** The room in which this browser last had a seat, if it still holds the token. */
export function lastRoom() {
  const room = browserMemory.recall("last-room");
  return passesTo(room).some(({ token }) => token) ? String(room) : null;
}
