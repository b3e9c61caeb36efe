/** Getting into a room and out of it: who is at the door, their answers, and their pass. */

import { cardFor, keepCard, setCardAside } from "../card.js";
import { FEATURES, LINK_LOST } from "../connection.js";
import { dropPass, keepPass, keepSeat, keepVisit, passesTo, visitTo } from "../passes.js";

/** @import { Connection } from "../connection.js" */
/** @import { App } from "../main.js" */
/** @import { Pass } from "../passes.js" */
/** @import { Command, Listing, Refusal, Seated } from "../types.js" */

/** @typedef {"connecting" | "door" | "who" | "inside" | "shut out"} Stage */
/** @typedef {{card: string, name: string}} HeldSeat */

/**
 * @typedef {object} Answers
 * @property {string} name
 * @property {boolean} watch
 * @property {boolean} [isNewcomer] They are not the card's holder, and get a card of their own.
 */

const BUSY_SERVER_DELAY_MS = 2000;
/** Refusals that pass by themselves, so that whoever has a pass just tries again. */
const PASSING_REFUSALS = ["rate_limited", "storage_failed", "too_many_attempts"];
/** Refusals that another answer at the door can overcome, or another person. */
const DOOR_REFUSALS = ["password_required", "wrong_password", "banned"];
const REFUSALS_OF_A_KNOCK = [
  "bad_name",
  "too_long",
  "room_locked",
  "room_full",
  ...DOOR_REFUSALS,
  ...PASSING_REFUSALS,
];
const REFUSALS_OF_A_CARD = ["bad_card", "too_many_attempts"];
const SEAT_IS_GONE = { code: "bad_token", message: "Your seat is gone. You can join again." };

export class Admission {
  /** @type {Stage} */
  stage = "connecting";
  /** @type {Listing | null} What the door knows of the room. */
  listing = null;
  /** @type {Refusal | null} Why the door or the room turned this visitor away. */
  refusal = null;
  /** @type {HeldSeat[]} The seats of this browser's cards. A new tab asks before it takes one. */
  seats = [];
  /** @type {Pass} That of whoever this tab has let in. */
  pass = {};

  /** @type {Answers | HeldSeat | null} What was asked for at the door, until it is answered. */
  #knock = null;
  /** @type {Answers | null} The door's latest, which it keeps after a refusal. */
  #answers = null;
  #retryTimer = 0;
  #onOutside;

  /**
   * @param {App} app
   * @param {string} code
   * @param {Connection} connection
   * @param {{isBigScreen: boolean, onOutside: () => void}} options
   */
  constructor(app, code, connection, { isBigScreen, onOutside }) {
    this.app = app;
    this.code = code;
    this.connection = connection;
    this.isBigScreen = isBigScreen;
    this.#onOutside = onOutside;
    const watching = isBigScreen ? app.recall(`big-screen:${code}`) : visitTo(code).watching;
    /** @type {string} */
    this.password = watching?.password ?? "";
    addEventListener("storage", this.#followOtherTabs);
  }

  close() {
    clearTimeout(this.#retryTimer);
    removeEventListener("storage", this.#followOtherTabs);
  }

  get isKnocking() {
    return this.#knock !== null;
  }

  /** The card of whoever uses this tab: the browser's, unless they are a second player. */
  get card() {
    return this.pass.card ?? cardFor(this.connection.server);
  }

  /** Whether that card has a seat, so that whoever gives a name is someone else. */
  get isCardSeated() {
    return this.seats.some(({ card }) => card === this.card);
  }

  /** @returns {string} What the holder of that card was last called. */
  get knownName() {
    return (this.#isBrowsersCard ? this.app.recall("name") : this.pass.name) ?? "";
  }

  /** The name in the door's box. */
  get name() {
    return this.#answers?.name ?? (this.isCardSeated ? "" : this.knownName);
  }

  get #isBrowsersCard() {
    return this.card === cardFor(this.connection.server);
  }

  /** @param {Listing | undefined} listing */
  takeListing(listing) {
    if (listing) {
      this.listing = listing;
      this.#stepOutside("door", this.refusal);
    } else {
      this.shutOut({ code: "unknown_room", message: "" });
    }
  }

  /** @param {Seated} seated */
  takeSeat(seated) {
    const { code, password } = this;
    const { server, token, card = this.pass.card } = seated;
    const typedName = this.#knock?.name;
    this.#knock = null;
    if (this.isBigScreen) {
      this.app.remember(`big-screen:${code}`, { password });
      return;
    }
    if (token) {
      keepSeat({ ...seated, card });
    } else {
      const name = typedName ?? visitTo(code).watching?.name ?? "";
      keepCard(seated);
      keepPass(code, { card, server });
      keepVisit(code, { card, watching: { name, password } });
    }
    this.pass = this.#storedPass();
    this.#answers = null;
    if (typedName) {
      this.#keepName(typedName);
    }
  }

  /** If the owner has renamed this person, the door must not suggest the old name again. */
  async followRenaming() {
    if (this.pass.card) {
      await this.#askAbout(this.pass.card);
    }
  }

  /**
   * Answers the door. A new name may mean a new person on a shared device, so that is asked first.
   * @param {{name: string, password: string, watch: boolean}} form
   */
  answer({ name, password, watch }) {
    const earlier = this.#answers?.name === name ? this.#answers.isNewcomer : undefined;
    const isNewcomer = this.isCardSeated ? name !== "" : earlier;
    const { knownName } = this;
    this.password = password;
    this.#answers = { name, watch, isNewcomer };
    const isNewName = name !== "" && knownName !== "" && name.toLowerCase() !== knownName.toLowerCase();
    if (isNewcomer === undefined && isNewName && this.card) {
      this.#stepOutside("who", null);
    } else {
      this.knock(this.#answers);
    }
  }

  /** @param {boolean} isNewcomer Whether the new name is another person's. */
  answerWho(isNewcomer) {
    if (this.#answers) {
      this.#answers.isNewcomer = isNewcomer;
      this.knock(this.#answers);
    }
  }

  /** @param {Answers | HeldSeat} knock */
  knock(knock) {
    this.#knock = knock;
    this.refusal = null;
    if (this.connection.isOpen) {
      void this.enter();
    }
    this.app.redraw();
  }

  /** Starts afresh at the door, once the browser's card has been forgotten or replaced. */
  changePerson() {
    this.pass = {};
    this.password = "";
    this.#answers = null;
    this.returnToDoor();
  }

  /** Takes a watcher back to the door, to play. */
  returnToDoor() {
    this.#endVisit();
    this.#startOver();
  }

  /** Comes in again after being shut out. That takes the seat back from any other device. */
  tryAgain() {
    if (this.refusal?.code === "replaced") {
      keepVisit(this.code, { card: this.pass.card, seated: true });
    }
    this.#startOver();
  }

  /** Forgets a seat that has been given up, and goes to the home page. */
  leave() {
    this.#giveUpSeat();
    this.app.go("/");
  }

  /** Joins the room on an open socket or, if that needs answers first, shows the door. */
  async enter() {
    if (this.isBigScreen) {
      await this.#join({ role: "spectator", screen: true, password: this.password });
      return;
    }
    const knock = this.#knock;
    const { seated, watching } = visitTo(this.code);
    this.pass = this.#storedPass();
    const { card, token } = this.pass;
    if (knock && "card" in knock) {
      await this.#join({ card: knock.card });
    } else if (knock?.watch) {
      await this.#watch(knock.name, knock.isNewcomer ? undefined : this.card);
    } else if (knock?.isNewcomer) {
      await this.#join({ name: knock.name, password: this.password });
    } else if (knock) {
      await this.#play(knock.name);
    } else if (watching && card) {
      await this.#watch(watching.name, card);
    } else if (token && (seated || !card)) {
      await this.#join({ token, card });
    } else {
      await this.#askAboutRoom();
    }
  }

  /** @param {Refusal} refusal */
  shutOut(refusal) {
    this.connection.stop();
    if (refusal.code === "removed") {
      this.#keepName("");
      this.#giveUpSeat();
    } else if (refusal.code === "room_closed") {
      this.#giveUpSeat();
    } else if (refusal.code === "replaced") {
      // Or else a reload would take the seat back unasked.
      this.#endVisit();
    }
    if (refusal.code === "unknown_room" && this.app.recall("last-room") === this.code) {
      this.app.remember("last-room", null);
    }
    this.#stepOutside("shut out", refusal);
  }

  // Knocking.

  /** The answer brings up the door. */
  async #askAboutRoom() {
    await this.#findSeats();
    await this.connection.request({ type: "list", room: this.code });
  }

  /**
   * @param {string} name
   * @param {string | undefined} card
   */
  async #watch(name, card) {
    const { password } = this;
    await this.#join({ role: "spectator", name: name || undefined, card, password });
  }

  /** @param {string} name */
  async #play(name) {
    // Another tab or device may have used the card while this door stood open.
    const refusal = await this.#findSeats();
    if (refusal) {
      this.#turnedAway(refusal);
    } else if (this.isCardSeated) {
      this.#knock = null;
      this.#stepOutside("door", null);
    } else {
      const { card, password, pass } = this;
      await this.#join({ name, password, card, former_token: pass.formerToken });
    }
  }

  /**
   * Asks which of this browser's cards have seats here.
   * @returns {Promise<Refusal | null>} Why that is not known.
   */
  async #findSeats() {
    const cards = [cardFor(this.connection.server), ...this.#passes.map(({ card }) => card)];
    const seats = [];
    for (const card of new Set(cards.flatMap((card) => card ?? []))) {
      const { refusal, name } = await this.#askAbout(card);
      if (refusal?.code === "bad_card") {
        this.#doWithout(card);
      } else if (refusal) {
        return refusal;
      } else if (name) {
        seats.push({ card, name });
      }
    }
    this.seats = seats;
    return null;
  }

  /** @param {string} card */
  async #askAbout(card) {
    const answer = await this.connection.hello({ card, room: this.code });
    if (answer.given_name && card === this.card) {
      this.#keepName(answer.given_name);
    }
    return answer;
  }

  /** @param {{card?: string, token?: string, password?: string, [field: string]: unknown}} fields */
  async #join(fields) {
    const { card, token, password } = fields;
    const refusal = await this.connection.request({
      ...fields,
      type: "join",
      room: this.code,
      password: password || undefined,
      features: FEATURES,
    });
    if (card && token && REFUSALS_OF_A_CARD.includes(refusal?.code ?? "")) {
      await this.#join({ token });
    } else if (card && refusal?.code === "bad_card") {
      this.#doWithout(card);
      await this.#join({ ...fields, card: undefined });
    } else if (refusal) {
      this.#turnedAway(refusal);
    }
  }

  /** @param {Refusal} refusal */
  #turnedAway(refusal) {
    if (refusal === LINK_LOST) {
      return; // The next socket knocks again.
    }
    const knocked = this.isKnocking;
    this.#knock = null;
    if (refusal.code === "banned") {
      this.#answers = null;
      this.#keepName("");
    }
    if (refusal.code === "bad_token") {
      this.#giveUpSeat();
      this.refusal = SEAT_IS_GONE;
      void this.#askAboutRoom();
    } else if (!knocked && PASSING_REFUSALS.includes(refusal.code)) {
      this.#retryTimer = setTimeout(() => this.connection.start(), BUSY_SERVER_DELAY_MS);
    } else if (!(knocked ? REFUSALS_OF_A_KNOCK : DOOR_REFUSALS).includes(refusal.code)) {
      this.shutOut(refusal);
    } else if (knocked || this.isBigScreen) {
      this.#stepOutside("door", refusal);
    } else {
      this.#endVisit();
      this.refusal = refusal;
      void this.#askAboutRoom();
    }
  }

  #startOver() {
    this.#knock = null;
    this.connection.start();
    this.#stepOutside("connecting", null);
  }

  /**
   * @param {Stage} stage
   * @param {Refusal | null} refusal
   */
  #stepOutside(stage, refusal) {
    this.stage = stage;
    this.refusal = refusal;
    this.#onOutside();
    this.app.redraw();
  }

  // Remembering. A big screen touches none of it.

  get #passes() {
    const { server } = this.connection;
    return passesTo(this.code).filter((pass) => !pass.card || pass.server === server);
  }

  /** @returns {Pass} */
  #storedPass() {
    const card = visitTo(this.code).card ?? cardFor(this.connection.server);
    return this.#passes.find((pass) => !pass.card || pass.card === card) ?? {};
  }

  /** @param {Pass} changes */
  #changePass(changes) {
    this.pass = { ...this.pass, ...changes };
    keepPass(this.code, { card: this.pass.card, ...changes });
  }

  /** @param {string} name */
  #keepName(name) {
    if (this.isBigScreen) {
      return;
    }
    if (this.#isBrowsersCard) {
      this.app.remember("name", name);
    } else {
      this.#changePass({ name });
    }
    const visit = visitTo(this.code);
    if (visit.watching) {
      keepVisit(this.code, { ...visit, watching: { ...visit.watching, name } });
    }
  }

  #endVisit() {
    if (!this.isBigScreen) {
      keepVisit(this.code, { card: this.pass.card });
    }
  }

  /** Its token is kept, so that the standing comes back with its owner. */
  #giveUpSeat() {
    const { token } = this.pass;
    if (token && !visitTo(this.code).watching) {
      this.#changePass({ token: undefined, formerToken: token });
    }
    this.#endVisit();
  }

  /** @param {string} card One that the server has refused. */
  #doWithout(card) {
    if (card === cardFor(this.connection.server)) {
      setCardAside(this.connection.server);
    }
    dropPass(this.code, card);
    this.pass = this.#storedPass();
  }

  /** After "Not me" in any tab, this one must not stay in the last person's seat. */
  #followOtherTabs = () => {
    const { card } = this.pass;
    if (card && !passesTo(this.code).some((pass) => pass.card === card)) {
      this.changePerson();
    }
  };
}
