/**
 * The browser's card, which says who is using it. It has one for each server that has had this
 * address, and offers each only to the server that gave it.
 */

import { browserMemory, tabMemory } from "../browser/memory.js";
import { sendWithServerPassword } from "./server-password.js";

/** @import { Connection, Refusal } from "../link/connection.js" */
/** @import { Command, Seated } from "../types.js" */

/** The window's event for a card that is kept, replaced or forgotten. */
export const CARD_CHANGED = "cardchanged";

/** @returns {Record<string, string>} By the server's id. */
function cards() {
  return browserMemory.recall("cards") ?? {};
}

/**
 * @param {string} server
 * @returns {string | undefined}
 */
export function cardFor(server) {
  return cards()[server];
}

export function hasAnyCard() {
  return Object.keys(cards()).length > 0;
}

/** @param {string} server */
export function hasCardsBesides(server) {
  return Object.keys(cards()).some((other) => other !== server);
}

/**
 * Keeps the card that a server has given, unless the browser has one of that server's already.
 * @param {Pick<Seated, "server" | "card">} seated
 */
export function keepCard({ server = "", card }) {
  browserMemory.remember("cards", { [server]: card, ...cards() });
  dispatchEvent(new Event(CARD_CHANGED));
}

/**
 * Notes that the browser's card is one that a club's leader made, and whose it is.
 * @param {string} card
 * @param {string} name
 */
export function markMember(card, name) {
  browserMemory.remember("member-card", card);
  browserMemory.remember("name", name);
}

/** @param {string | undefined} card Its leader can always print it again, so it is never lost. */
export function isMemberCard(card) {
  return browserMemory.recall("member-card") === card;
}

/** @returns {string} What the server said of a member's card, when it stopped working. */
export function whyCardIsGone() {
  return tabMemory.recall("card-gone") ?? "";
}

/**
 * Puts away a card that its own server has refused, so that a new one can take its place.
 * @param {string} server
 * @param {Refusal} refusal
 */
export function setCardAside(server, { message }) {
  const { [server]: refused, ...others } = cards();
  if (isMemberCard(refused)) {
    tabMemory.remember("card-gone", message);
    browserMemory.remember("name", null);
  }
  if (refused) {
    browserMemory.remember("refused-cards", [...refusedCards(), refused]);
    browserMemory.remember("cards", others);
  }
}

/** @returns {string[]} */
export function refusedCards() {
  return browserMemory.recall("refused-cards") ?? [];
}

/**
 * Sends a `create` or a `join` with the browser's card or, if that is refused, with none.
 * It sees to the server's password too.
 * @param {Connection} connection
 * @param {Command} command
 */
export async function sendWithCard(connection, command) {
  const card = cardFor(connection.server);
  const refusal = await sendWithServerPassword(connection, { ...command, card });
  if (refusal?.code !== "bad_card") {
    return refusal;
  }
  setCardAside(connection.server, refusal);
  return sendWithServerPassword(connection, command);
}

/** "Not me": forgets the cards, and all else that the browser remembers of the person. */
export function forgetPerson() {
  browserMemory.forgetAll();
  tabMemory.forgetAll();
  dispatchEvent(new Event(CARD_CHANGED));
}

/**
 * Puts a card in the place of this server's. The name and the seats go with the old one.
 * @param {string} server
 * @param {string} card
 */
export function replaceCard(server, card) {
  const others = cards();
  const refused = refusedCards();
  if (others[server]) {
    forgetPerson();
  }
  browserMemory.remember("cards", { ...others, [server]: card });
  browserMemory.remember("refused-cards", refused);
  tabMemory.remember("card-gone", null);
  dispatchEvent(new Event(CARD_CHANGED));
}
