/** The state of a visit to one room, and everything that changes it. */

import { Connection, LINK_LOST } from "../connection.js";
import { Draft } from "./draft.js";

/** @import { App } from "../main.js" */
/** @import { Command, Listing, Refusal, Remark, Reply, View } from "../types.js" */

/**
 * @typedef {object} Pass What gets this browser back into a room without a question.
 * @property {string} [token] The key to a seat.
 * @property {string} [formerToken] That of a seat which was left, to carry on in the same match.
 * @property {boolean} [watching]
 * @property {string} [password] Kept only by a spectator, who has no token.
 */

/**
 * @typedef {object} Sheet A dialog that covers the room.
 * @property {string} title
 * @property {() => unknown} draw
 */

const TICK_MS = 250;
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

export class RoomController {
  /** @type {"connecting" | "door" | "inside" | "shut out"} */
  stage = "connecting";
  /** @type {Listing | null} What the door knows of the room. */
  listing = null;
  /** @type {Refusal | null} Why the door or the room turned this visitor away. */
  refusal = null;
  /** @type {View | null} */
  view = null;
  /** @type {Remark | null} A hint or a refusal, shown until the next move. */
  notice = null;
  /** @type {Sheet | null} */
  sheet = null;
  /** @type {unknown} The QR code and address, drawn, once the owner's waiting room has asked. */
  invitation = null;
  secretShown = false;
  /** Whether a page that has details shows them, in place of its lines. */
  detailsShown = false;
  /** Whether a narrow screen shows the players and the chat, in place of the board. */
  panelShown = false;
  unreadChat = false;

  /** @type {Command | null} The `join` that was asked for at the door, until it is answered. */
  #knock = null;
  /** Whether the current socket has had a view. Until then the room takes no command from it. */
  #caughtUp = false;
  #serverClockAhead = 0;
  #ticker;
  #retryTimer = 0;
  #passKey;
  /** @type {Pass} */
  #pass;

  /**
   * @param {App} app
   * @param {string} code
   * @param {{watchOnly: boolean}} options The big screen only watches, and leaves any seat alone.
   */
  constructor(app, code, { watchOnly }) {
    this.app = app;
    this.code = code;
    this.watchOnly = watchOnly;
    this.#passKey = watchOnly ? `big-screen:${code}` : `pass:${code}`;
    this.#pass = app.recall(this.#passKey) ?? {};
    this.draft = new Draft(app.recall(`draft:${code}`));
    this.connection = new Connection({
      opened: () => this.#enter(),
      received: (reply) => this.#receive(reply),
      failed: () => app.redraw(),
      dismissed: (errorCode) => this.#shutOut({ code: errorCode, message: "" }),
    });
    this.connection.start();
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    document.title = `Room ${code} · Mastermind`;
  }

  close() {
    this.connection.stop();
    clearInterval(this.#ticker);
    clearTimeout(this.#retryTimer);
  }

  /** The server's time, in which deadlines are stated. */
  get now() {
    return Date.now() / 1000 + this.#serverClockAhead;
  }

  /** Whether the viewer is asked for pegs. */
  get isComposing() {
    return this.view?.question.kind === "guess" || this.view?.question.kind === "code";
  }

  get isKnocking() {
    return this.#knock !== null;
  }

  get password() {
    return this.#pass.password ?? "";
  }

  // Getting in and out.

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
      void this.#enter();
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
    this.draft = new Draft(this.app.recall(`draft:${this.code}`));
    this.#startOver();
  }

  async leave() {
    const { token, formerToken } = this.#pass;
    if (token && !(await this.send({ type: "leave" }))) {
      return;
    }
    this.#keepPass({ formerToken: token ?? formerToken });
    this.app.remember(`draft:${this.code}`, null);
    this.app.go("/");
  }

  #startOver() {
    this.stage = "connecting";
    this.refusal = null;
    this.view = null;
    this.sheet = null;
    this.connection.start();
    this.app.redraw();
  }

  /** Joins the room on an open socket or, if that needs answers first, asks about the room. */
  async #enter() {
    this.#caughtUp = false;
    if (this.view) {
      void this.app.reloadIfUpgraded();
    }
    const join = this.#knock ?? this.#joinByPass();
    if (join === null) {
      await this.connection.request({ type: "list", room: this.code });
      return;
    }
    const refusal = await this.connection.request({
      ...join,
      room: this.code,
      password: join.password || undefined,
      features: ["view"],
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
      void this.#enter();
    } else if (!knocked && PASSING_REFUSALS.includes(refusal.code)) {
      this.#retryTimer = setTimeout(() => this.connection.start(), BUSY_SERVER_DELAY_MS);
    } else if (refusal.code === "password_required" || refusal.code === "wrong_password") {
      this.#showDoor(refusal);
    } else if (knocked && DOOR_REFUSALS.includes(refusal.code)) {
      this.#showDoor(refusal);
    } else {
      this.#shutOut(refusal);
    }
  }

  /** @param {Refusal | null} refusal */
  #showDoor(refusal) {
    this.stage = "door";
    this.refusal = refusal;
    this.view = null;
    this.sheet = null;
    this.app.redraw();
  }

  /** @param {Refusal} refusal */
  #shutOut(refusal) {
    this.connection.stop();
    if (refusal.code === "removed" || refusal.code === "room_closed") {
      this.#keepPass({});
    }
    if (refusal.code === "unknown_room" && this.app.recall("last-room") === this.code) {
      this.app.remember("last-room", null);
    }
    this.stage = "shut out";
    this.refusal = refusal;
    this.app.redraw();
  }

  /** @param {Pass} pass */
  #keepPass(pass) {
    this.#pass = pass;
    this.app.remember(this.#passKey, pass);
  }

  // Playing.

  /**
   * Sends a command, and shows why if it is refused.
   * @param {Command} command
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async send(command) {
    const refusal = this.#caughtUp ? await this.connection.request(command) : LINK_LOST;
    if (refusal) {
      this.notify({ text: refusal.message, tone: "bad" });
    }
    return refusal === null;
  }

  /**
   * Changes the draft, then saves it and shows it.
   * @param {(draft: Draft) => void} change
   */
  edit(change) {
    change(this.draft);
    if (this.notice?.tone === "bad") {
      this.notice = null;
    }
    this.#saveDraft();
    this.app.redraw();
  }

  /** Answers the view's question: plays the row, or starts the round. */
  answer() {
    const command = this.view?.question.command;
    if (!command || this.draft.sent) {
      return;
    }
    if (!this.isComposing) {
      void this.send(command);
    } else if (this.draft.isFull) {
      this.notice = null;
      this.secretShown = false;
      this.edit((draft) => draft.commit(command));
      void this.#sendMove();
    } else {
      this.notify({ text: `Fill all ${this.draft.pegs.length} places first.`, tone: "bad" });
    }
  }

  /** @param {Remark | null} notice */
  notify(notice) {
    this.notice = notice;
    this.app.redraw();
  }

  /** @param {Sheet | null} sheet */
  show(sheet) {
    this.sheet = sheet;
    this.app.redraw();
  }

  toggleSecret() {
    this.secretShown = !this.secretShown;
    this.app.redraw();
  }

  togglePanel() {
    this.panelShown = !this.panelShown;
    this.unreadChat = false;
    if (this.notice?.tone === "bad") {
      this.notice = null;
    }
    this.app.redraw();
  }

  /** Sends the draft's move. It names its round and turn, so a second copy cannot count. */
  async #sendMove() {
    const move = this.draft.sent;
    if (move === null || !this.#caughtUp) {
      return;
    }
    const refusal = await this.connection.request(move);
    if (refusal && refusal !== LINK_LOST && this.draft.sent === move) {
      this.edit((draft) => draft.restore());
      this.notify({ text: refusal.message, tone: "bad" });
    }
  }

  #saveDraft() {
    if (this.#pass.token) {
      this.app.remember(`draft:${this.code}`, this.draft);
    }
  }

  #tick() {
    const statuses = this.view?.players.map((player) => player.status) ?? [];
    if (statuses.some((status) => status.deadline !== null)) {
      this.app.redraw();
    }
  }

  // Hearing from the server.

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "view") {
      this.#serverClockAhead = reply.now - Date.now() / 1000;
      this.#takeView(reply.view);
    } else if (reply.type === "seated") {
      this.#takeSeat(reply.token);
    } else if (reply.type === "rooms") {
      this.#takeListing(reply.rooms.at(0));
    } else if (reply.type === "remark") {
      this.notify(reply);
    } else if (reply.type === "error") {
      this.notify({ text: reply.message, tone: "bad" });
    } else if (reply.type === "page") {
      void import("../sheets/page.js").then(({ showPage }) => showPage(this, reply.page));
    } else if (reply.type === "file") {
      void import("../sheets/download.js").then(({ download }) => download(reply));
    }
  }

  /** @param {Listing | undefined} listing */
  #takeListing(listing) {
    if (listing) {
      this.listing = listing;
      this.#showDoor(this.refusal);
    } else {
      this.#shutOut({ code: "unknown_room", message: "" });
    }
  }

  /** @param {string | undefined} token */
  #takeSeat(token) {
    const knock = this.#knock;
    this.#knock = null;
    if (knock) {
      this.draft = new Draft(null);
    }
    if (token) {
      this.#keepPass({ token });
      this.app.remember("last-room", this.code);
    } else if (knock?.role === "spectator") {
      this.#keepPass({ ...this.#pass, watching: true, password: String(knock.password) });
    }
  }

  /** @param {View} view */
  #takeView(view) {
    const before = this.view;
    this.view = view;
    this.stage = "inside";
    this.draft.follow(view);
    this.#saveDraft();
    if (before) {
      this.#noticeChanges(before, view);
    }
    if (!this.#caughtUp) {
      this.#caughtUp = true;
      this.#resume(before);
    }
    this.app.redraw();
  }

  /**
   * Repeats what the last socket may have lost, and what the server forgot with it.
   * @param {View | null} before
   */
  #resume(before) {
    if (this.notice?.text === LINK_LOST.message) {
      this.notice = null;
    }
    void this.#sendMove();
    if (before?.counting) {
      void this.connection.request({ type: "count", on: true });
    }
    if (before?.facts) {
      void this.connection.request({ type: "facts", on: true });
    }
    if (before?.focus && before.round?.number === this.view?.round?.number) {
      void this.connection.request({ type: "look", seat: before.focus });
    }
  }

  /**
   * @param {View} before
   * @param {View} view
   */
  #noticeChanges(before, view) {
    if (before.round?.number !== view.round?.number || before.round?.over !== view.round?.over) {
      this.notice = null;
      this.secretShown = false;
    }
    if (view.question.kind !== before.question.kind && this.isComposing) {
      this.panelShown = false;
    }
    if (JSON.stringify(view.chat) !== JSON.stringify(before.chat) && !this.panelShown) {
      this.unreadChat = true;
    }
  }
}
