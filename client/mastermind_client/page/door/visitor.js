/** Who is using this tab in one room: their card, their name and their pass. */

import { browserMemory } from "../browser/memory.js";
import { cardFor, keepCard, setCardAside } from "../card/stored.js";
import { dropPass, keepPass, keepSeat, keepVisit, passesTo, visitTo } from "./passes.js";

/** @import { Connection, Refusal } from "../link/connection.js" */
/** @import { Seated } from "../types.js" */
/** @import { Pass } from "./passes.js" */

/** @typedef {{card: string, name: string}} HeldSeat */

export class Visitor {
  /** @type {Pass} */
  pass = {};
  /** @type {HeldSeat[]} The seats of this browser's cards. A new tab asks before it takes one. */
  seats = [];

  /** @type {HeldSeat | null} What the room calls the card's holder. A club's room names all that it lets in. */
  known = null;

  #room;
  #connection;

  /**
   * @param {string} room
   * @param {Connection} connection
   */
  constructor(room, connection) {
    this.#room = room;
    this.#connection = connection;
  }

  /** The browser's, unless this is a second player in a second tab. */
  get card() {
    return this.pass.card ?? this.#browsersCard;
  }

  /** All that the browser may offer to this server. */
  get cards() {
    const cards = [this.#browsersCard, ...this.#passes.map(({ card }) => card)];
    return [...new Set(cards.flatMap((card) => card ?? []))];
  }

  /** Whether the card has a seat, so that whoever gives a name is someone else. */
  get isCardSeated() {
    return this.seats.some(({ card }) => card === this.card);
  }

  /** Whether another tab has forgotten a card that this one still uses or offers. */
  get isForgotten() {
    const { cards } = this;
    return [this.pass, ...this.seats, this.known ?? {}].some((/** @type {Pass} */ { card }) => card && !cards.includes(card));
  }

  /** @returns {string} What the card's holder was last called. */
  get name() {
    return (this.card === this.#browsersCard ? browserMemory.recall("name") : this.pass.name) ?? "";
  }

  get visit() {
    return visitTo(this.#room);
  }

  /** Reads the pass afresh, since another tab may have changed it. */
  findPass() {
    const card = this.visit.card ?? this.#browsersCard;
    this.pass = this.#passes.find((pass) => !pass.card || pass.card === card) ?? {};
  }

  /** @returns {Promise<Refusal | null>} Why the server has not said which cards have seats. */
  async findSeats() {
    const seats = [];
    let known = null;
    for (const card of this.cards) {
      const { refusal, name, given_name: givenName } = await this.#askAbout(card);
      if (refusal?.code === "bad_card") {
        this.doWithout(card, refusal);
      } else if (refusal) {
        return refusal;
      } else if (name) {
        seats.push({ card, name });
      }
      if (givenName && card === this.card) {
        known = { card, name: givenName };
      }
    }
    this.known = known;
    this.seats = seats;
    return null;
  }

  /** If the owner has renamed or banned this person, no door may suggest the old name again. */
  async followRenaming() {
    if (this.pass.card) {
      await this.#askAbout(this.pass.card);
    }
  }

  /**
   * Keeps what it takes to come back without a question.
   * @param {Seated} seated
   * @param {{name?: string, password: string}} answers There is no name if nothing was asked.
   */
  arrive(seated, { name, password }) {
    const { server, token, card = this.pass.card } = seated;
    if (token) {
      keepSeat({ ...seated, card });
    } else {
      const watching = { name: name ?? this.visit.watching?.name ?? "", password };
      keepCard(seated);
      keepPass(this.#room, { card, server });
      keepVisit(this.#room, { card, watching });
    }
    this.findPass();
    if (name) {
      this.keepName(name);
    }
  }

  /** @param {string} name */
  keepName(name) {
    if (this.card === this.#browsersCard) {
      browserMemory.remember("name", name);
    } else {
      this.#changePass({ name });
    }
    const { card, watching } = this.visit;
    if (watching) {
      keepVisit(this.#room, { card, watching: { ...watching, name } });
    }
  }

  /** The tab goes straight to its seat again. */
  resumeVisit() {
    keepVisit(this.#room, { card: this.pass.card, seated: true });
  }

  /** The tab stops at the door from here on. */
  endVisit() {
    keepVisit(this.#room, { card: this.pass.card });
  }

  /** The token is kept, so that the standing comes back with whoever had it. */
  giveUpSeat() {
    const { token } = this.pass;
    if (token && !this.visit.watching) {
      this.#changePass({ token: undefined, formerToken: token });
    }
    this.endVisit();
  }

  /**
   * @param {string} card One that the server has refused.
   * @param {Refusal} refusal
   */
  doWithout(card, refusal) {
    if (card === this.#browsersCard) {
      setCardAside(this.#connection.server, refusal);
    }
    dropPass(this.#room, card);
    this.findPass();
  }

  get #browsersCard() {
    return cardFor(this.#connection.server);
  }

  get #passes() {
    const { server } = this.#connection;
    return passesTo(this.#room).filter((pass) => !pass.card || pass.server === server);
  }

  /** @param {Pass} changes */
  #changePass(changes) {
    this.pass = { ...this.pass, ...changes };
    keepPass(this.#room, { card: this.pass.card, ...changes });
  }

  /** @param {string} card */
  async #askAbout(card) {
    const answer = await this.#connection.hello({ card, room: this.#room });
    if (answer.banned && card === this.card) {
      this.keepName("");
    } else if (answer.given_name && card === this.card) {
      this.keepName(answer.given_name);
    }
    return answer;
  }
}
