/** Getting into a room and out of it: the door's answers, and the pass that spares them. */

import { FEATURES, LINK_LOST } from "../connection.js";

/** @import { Connection } from "../connection.js" */
/** @import { App } from "../main.js" */
/** @import { Command, Listing, Refusal } from "../types.js" */

/** @typedef {"connecting" | "door" | "inside" | "shut out"} Stage */

/**
 * @typedef {object} Pass What gets this browser back into a room without a question.
 * @property {string} [token] The key to a seat.
 * @property {string} [formerToken] That of a seat which was left, to carry on in the same match.
 * @property {boolean} [watching]
 * @property {string} [password] Kept only by a spectator, who has no token.
 */

const BUSY_SERVER_DELAY_MS = 2000;
/** Refusals that pass by themselves, so that whoever has a pass just tries again. */
const PASSING_REFUSALS = ["rate_limited", "storage_failed"];
/** Refusals that another answer at the door can overcome. */
const DOOR_REFUSALS = [
  "bad_name",
  "too_long",
  "too_many_attempts",
  "room_locked",
  "room_full",
  ...PASSING_REFUSALS,
];

export class Admission {
  /** @type {Stage} */
  stage = "connecting";
  /** @type {Listing | null} What the door knows of the room. */
  listing = null;
  /** @type {Refusal | null} Why the door or the room turned this visitor away. */
  refusal = null;

  /** @type {Command | null} The `join` that was asked for at the door, until it is answered. */
  #knock = null;
  #retryTimer = 0;
  #onOutside;
  #passKey;
  /** @type {Pass} */
  #pass;

  /**
   * @param {App} app
   * @param {string} code
   * @param {Connection} connection
   * @param {{watchOnly: boolean, onOutside: () => void}} options
   */
  constructor(app, code, connection, { watchOnly, onOutside }) {
    this.app = app;
    this.code = code;
    this.connection = connection;
    this.watchOnly = watchOnly;
    this.#onOutside = onOutside;
    this.#passKey = watchOnly ? `big-screen:${code}` : `pass:${code}`;
    this.#pass = app.recall(this.#passKey) ?? {};
  }

  close() {
    clearTimeout(this.#retryTimer);
  }

  get isKnocking() {
    return this.#knock !== null;
  }

  get hasSeat() {
    return Boolean(this.#pass.token);
  }

  get password() {
    return this.#pass.password ?? "";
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

  /** @param {string | undefined} token */
  takeSeat(token) {
    const knock = this.#knock;
    this.#knock = null;
    if (knock) {
      this.app.remember(`draft:${this.code}`, null);
    }
    if (token) {
      this.#keepPass({ token });
      this.app.remember("last-room", this.code);
    } else if (knock?.role === "spectator") {
      this.#keepPass({ ...this.#pass, watching: true, password: String(knock.password) });
    }
  }

  /**
   * Answers the door. Without a name, the visitor only watches.
   * @param {{name?: string, password: string}} answers
   */
  knock({ name, password }) {
    if (name === undefined) {
      this.#knock = { type: "join", role: "spectator", password };
    } else {
      this.#knock = { type: "join", name, password, former_token: this.#pass.formerToken };
      this.app.remember("name", name);
    }
    this.refusal = null;
    if (this.connection.isOpen) {
      void this.enter();
    }
    this.app.redraw();
  }

  /** Takes a spectator back to the door, to give a name. */
  returnToDoor() {
    this.#keepPass({ ...this.#pass, watching: false });
    this.#startOver();
  }

  /** Comes in again after being shut out, with whatever another tab has saved meanwhile. */
  tryAgain() {
    this.#pass = this.app.recall(this.#passKey) ?? {};
    this.#startOver();
  }

  /** Forgets a seat that has been given up, and goes to the home page. */
  leave() {
    const { token, formerToken } = this.#pass;
    this.#keepPass({ formerToken: token ?? formerToken });
    this.app.remember(`draft:${this.code}`, null);
    this.app.go("/");
  }

  #startOver() {
    this.connection.start();
    this.#stepOutside("connecting", null);
  }

  /** Joins the room on an open socket or, if that needs answers first, asks about the room. */
  async enter() {
    const join = this.#knock ?? this.#joinByPass();
    if (join === null) {
      await this.connection.request({ type: "list", room: this.code });
      return;
    }
    const refusal = await this.connection.request({
      ...join,
      room: this.code,
      password: join.password || undefined,
      features: FEATURES,
    });
    if (refusal && refusal !== LINK_LOST) {
      this.#turnedAway(refusal);
    }
  }

  /** @returns {Command | null} */
  #joinByPass() {
    if (this.#pass.token) {
      return { type: "join", token: this.#pass.token };
    }
    if (this.#pass.watching || this.watchOnly) {
      return { type: "join", role: "spectator", password: this.#pass.password };
    }
    return null;
  }

  /** @param {Refusal} refusal */
  #turnedAway(refusal) {
    const knocked = this.isKnocking;
    this.#knock = null;
    if (refusal.code === "bad_token") {
      this.#keepPass({ formerToken: this.#pass.token });
      this.refusal = { ...refusal, message: "Your seat is gone. You can join again." };
      void this.enter();
    } else if (!knocked && PASSING_REFUSALS.includes(refusal.code)) {
      this.#retryTimer = setTimeout(() => this.connection.start(), BUSY_SERVER_DELAY_MS);
    } else if (refusal.code === "password_required" || refusal.code === "wrong_password") {
      this.#stepOutside("door", refusal);
    } else if (knocked && DOOR_REFUSALS.includes(refusal.code)) {
      this.#stepOutside("door", refusal);
    } else {
      this.shutOut(refusal);
    }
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

  /** @param {Refusal} refusal */
  shutOut(refusal) {
    this.connection.stop();
    if (refusal.code === "removed") {
      // If it was a ban that is then lifted, the standing comes back.
      this.#keepPass({ formerToken: this.#pass.token ?? this.#pass.formerToken });
    } else if (refusal.code === "room_closed") {
      this.#keepPass({});
    }
    if (refusal.code === "unknown_room" && this.app.recall("last-room") === this.code) {
      this.app.remember("last-room", null);
    }
    this.#stepOutside("shut out", refusal);
  }

  /** @param {Pass} pass */
  #keepPass(pass) {
    this.#pass = pass;
    this.app.remember(this.#passKey, pass);
  }
}
