/** Getting into a room and out of it: the door's answers, and what comes of them. */

import { takeLinkedKey } from "../browser/keys.js";
import { browserMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";
import { FEATURES, LINK_LOST } from "../link/connection.js";
import { walksInto } from "./passes.js";
import { Visitor } from "./visitor.js";

/** @import { App } from "../app.js" */
/** @import { Connection, Refusal } from "../link/connection.js" */
/** @import { RoomListing, Seated } from "../types.js" */
/** @import { HeldSeat } from "./visitor.js" */

/** @typedef {"connecting" | "door" | "who" | "inside" | "shut out"} Stage */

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
const DOOR_REFUSALS = ["password_required", "wrong_password", "banned", "not_member"];
const REFUSALS_OF_A_KNOCK = [
  "bad_name",
  "too_long",
  "room_locked",
  "room_full",
  ...DOOR_REFUSALS,
  ...PASSING_REFUSALS,
];
const SEAT_IS_GONE = { code: "bad_token", message: words.tr("Your seat is gone. You can join again.") };

export class Admission {
  /** @type {Stage} */
  stage = "connecting";
  /** @type {RoomListing | null} What the door knows of the room. */
  listing = null;
  /** @type {Refusal | null} Why the door or the room turned this visitor away. */
  refusal = null;
  /** @type {string | undefined} The id of the club whose room it is, once inside. */
  club;
  /** @type {string | undefined} Only that club's leaders have it. */
  screenKey;

  /** @type {Answers | HeldSeat | null} What was asked for at the door, until it is answered. */
  #knock = null;
  /** @type {Answers | null} The door's latest, which it keeps after a refusal. */
  #answers = null;
  #retryTimer = 0;
  #walksIn;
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
    this.#onOutside = onOutside;
    /** A big screen has none, so it cannot show or change anything of whoever's browser it is. */
    this.visitor = isBigScreen ? null : new Visitor(code, connection);
    this.#walksIn = walksInto(code);
    const key = takeLinkedKey();
    if (isBigScreen && key) {
      browserMemory.remember(`big-screen:${code}`, { password: key });
    }
    const watching = this.visitor ? this.visitor.visit.watching : browserMemory.recall(`big-screen:${code}`);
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

  /** The name in the door's box. */
  get name() {
    return this.#answers?.name ?? (this.visitor?.isCardSeated ? "" : this.visitor?.name);
  }

  /** The address of the room's big screen, if this person may open it. */
  get bigScreenPath() {
    if (this.screenKey) {
      return `/${this.code}/watch#key=${this.screenKey}`;
    }
    return this.club ? null : `/${this.code}/watch`;
  }

  /** @param {RoomListing | undefined} listing */
  takeListing(listing) {
    if (listing) {
      this.listing = listing;
      this.#stepOutside("door", this.refusal);
      this.#walkIn();
    } else {
      this.shutOut({ code: "unknown_room", message: "" });
    }
  }

  /** @param {Seated} seated */
  takeSeat(seated) {
    const { password } = this;
    if (this.visitor) {
      this.visitor.arrive(seated, { name: this.#knock?.name, password });
    } else {
      browserMemory.remember(`big-screen:${this.code}`, { password });
    }
    this.club = seated.club;
    this.screenKey = seated.screen_key;
    this.#knock = null;
    this.#answers = null;
    this.#walksIn = false;
  }

  /**
   * Answers the door. A new name may mean a new person on a shared device, so that is asked first.
   * @param {{name: string, password: string, watch: boolean}} form
   */
  answer({ name, password, watch }) {
    const { visitor } = this;
    const earlier = this.#answers?.name === name ? this.#answers.isNewcomer : undefined;
    const isNewcomer = visitor?.isCardSeated ? name !== "" : earlier;
    const knownName = visitor?.card ? visitor.name : "";
    const isNewName = name && knownName && name.toLowerCase() !== knownName.toLowerCase();
    this.password = password;
    this.#answers = { name, watch, isNewcomer };
    if (isNewName && isNewcomer === undefined) {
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
    this.visitor = new Visitor(this.code, this.connection);
    this.password = "";
    this.#answers = null;
    this.returnToDoor();
  }

  /** Takes a watcher back to the door, to play. */
  returnToDoor() {
    this.visitor?.endVisit();
    this.#startOver();
  }

  /** Comes in again after being shut out. That takes the seat back from any other device. */
  tryAgain() {
    if (this.refusal?.code === "replaced") {
      this.visitor?.resumeVisit();
    }
    this.#startOver();
  }

  /** Forgets a seat that has been given up, and goes to the home page or to a leader's club. */
  leave() {
    this.visitor?.giveUpSeat();
    this.app.go(this.screenKey ? `/club/${this.club}` : "/");
  }

  /** Joins the room on an open socket or, if that needs answers first, shows the door. */
  async enter() {
    const { visitor, password } = this;
    if (this.stage === "shut out") {
      visitor?.findPass();
      await visitor?.followRenaming();
      return;
    }
    if (visitor === null) {
      await this.#join({ role: "spectator", screen: true, password });
      return;
    }
    visitor.findPass();
    const { seated, watching } = visitor.visit;
    const { card, token } = visitor.pass;
    if (this.#knock) {
      await this.#sendKnock(visitor, this.#knock);
    } else if (watching && card) {
      await this.#join({ role: "spectator", name: watching.name || undefined, card, password });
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
      this.visitor?.giveUpSeat();
      this.connection.start(); // To ask whether it was a ban, which takes the name away.
    } else if (refusal.code === "room_closed") {
      this.visitor?.giveUpSeat();
    } else if (refusal.code === "replaced") {
      // Or else a reload would take the seat back unasked.
      this.visitor?.endVisit();
    }
    if (refusal.code === "unknown_room" && browserMemory.recall("last-room") === this.code) {
      browserMemory.remember("last-room", null);
    }
    this.#stepOutside("shut out", refusal);
  }

  /** A leader who has no seat yet is left to choose between playing and watching. */
  #walkIn() {
    const { visitor } = this;
    const known = this.#walksIn && this.listing?.members_only ? visitor?.known : null;
    this.#walksIn = false;
    if (known && visitor?.isCardSeated) {
      this.knock(known);
    } else if (known) {
      this.knock({ name: known.name, watch: false });
    }
  }

  /** The answer brings up the door. */
  async #askAboutRoom() {
    await this.visitor?.findSeats();
    await this.connection.request({ type: "list", room: this.code });
  }

  /**
   * @param {Visitor} visitor
   * @param {Answers | HeldSeat} knock
   */
  async #sendKnock(visitor, knock) {
    // While the door stood open, another tab or device may have used or forgotten a card.
    const refusal = await visitor.findSeats();
    const { password } = this;
    if (refusal) {
      this.#turnedAway(refusal);
    } else if ("card" in knock) {
      const isStillHeld = visitor.seats.some(({ card }) => card === knock.card);
      await (isStillHeld ? this.#join({ card: knock.card }) : this.#askAgain());
    } else if (knock.watch) {
      const card = knock.isNewcomer ? undefined : visitor.card;
      await this.#join({ role: "spectator", name: knock.name || undefined, card, password });
    } else if (knock.isNewcomer) {
      await this.#join({ name: knock.name, password });
    } else if (visitor.isCardSeated) {
      this.#askAgain();
    } else {
      const { card, pass } = visitor;
      await this.#join({ name: knock.name, password, card, former_token: pass.formerToken });
    }
  }

  #askAgain() {
    this.#knock = null;
    this.#stepOutside("door", null);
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
    if (card && refusal?.code === "bad_card") {
      if (!token) {
        this.visitor?.doWithout(card, refusal);
      }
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
    if (refusal.code === "banned" && !this.#answers?.isNewcomer) {
      this.#answers = null;
      this.visitor?.keepName("");
    }
    if (refusal.code === "bad_token") {
      this.visitor?.giveUpSeat();
      this.refusal = SEAT_IS_GONE;
      void this.#askAboutRoom();
    } else if (!knocked && PASSING_REFUSALS.includes(refusal.code)) {
      this.#retryTimer = setTimeout(() => this.connection.start(), BUSY_SERVER_DELAY_MS);
    } else if (refusal.code === "not_member" && this.visitor === null) {
      this.shutOut(refusal); // Its key comes in its link, and cannot be typed.
    } else if (!(knocked ? REFUSALS_OF_A_KNOCK : DOOR_REFUSALS).includes(refusal.code)) {
      this.shutOut(refusal);
    } else if (knocked || this.visitor === null) {
      this.#stepOutside("door", refusal);
    } else {
      this.visitor.endVisit();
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

  /** After "Not me" in any tab, this one must not stay in the last person's seat. */
  #followOtherTabs = () => {
    if (this.visitor?.isForgotten) {
      this.changePerson();
    }
  };
}
