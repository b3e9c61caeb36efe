/**
 * The passes that get people back into their rooms. A browser may hold several for one room, when
 * two people play in two tabs, and each tab knows by the card which is its own.
 */

import { browserMemory, tabMemory } from "../browser/memory.js";
import { keepCard } from "../card/stored.js";

/** @import { Seated } from "../types.js" */

/**
 * @typedef {object} Pass What gets one person back into a room.
 * @property {string} [card] Whose it is.
 * @property {string} [server] The one that gave the card.
 * @property {string} [token] The key to a seat.
 * @property {string} [formerToken] That of a seat which was left, to carry on in the same match.
 * @property {string} [name] That of a second player. The browser remembers its own holder's.
 */

/**
 * @typedef {object} Visit What one tab does in a room. A new tab has none, and so it asks.
 * @property {string} [card] That of its pass.
 * @property {boolean} [seated]
 * @property {{name: string, password: string}} [watching] A watcher has no token to spare these.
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
 * Changes the pass of one card, or makes it.
 * @param {string} room
 * @param {Pass} changes
 */
export function keepPass(room, changes) {
  const passes = passesTo(room);
  const old = passes.find(({ card }) => card === changes.card);
  const others = passes.filter((pass) => pass.card && pass !== old);
  browserMemory.remember(`pass:${room}`, [...others, { ...old, ...changes }]);
}

/**
 * @param {string} room
 * @param {string} card
 */
export function dropPass(room, card) {
  const others = passesTo(room).filter((pass) => pass.card !== card);
  browserMemory.remember(`pass:${room}`, others);
}

/**
 * @param {string} room
 * @returns {Visit}
 */
export function visitTo(room) {
  return tabMemory.recall(`visit:${room}`) ?? {};
}

/**
 * @param {string} room
 * @param {Visit} visit
 */
export function keepVisit(room, visit) {
  tabMemory.remember(`visit:${room}`, visit);
}

/**
 * Keeps what the server has given to whoever took a seat in this tab.
 * @param {Seated} seated
 */
export function keepSeat({ room, token, card, server }) {
  keepCard({ server, card });
  keepPass(room, { token, card, server });
  keepVisit(room, { card, seated: true });
  browserMemory.remember("last-room", room);
}

/** The room in which this browser last had a seat, if it still holds the token. */
export function lastRoom() {
  const room = browserMemory.recall("last-room");
  return passesTo(room).some(({ token }) => token) ? String(room) : null;
}

/** @param {string} room One that has no game left to go back to. */
export function forgetLastRoom(room) {
  if (lastRoom() === room) {
    browserMemory.remember("last-room", null);
  }
}

/** @param {string} path A link's. If it leads to a club's room, its door then asks nothing. */
export function walkInAt(path) {
  tabMemory.remember("walk-in", path);
}

/**
 * Whether this tab came by such a link. It says so only once.
 * @param {string} room
 */
export function walksInto(room) {
  const path = tabMemory.recall("walk-in");
  if (path) {
    tabMemory.remember("walk-in", null);
  }
  return path === `/${room}`;
}
