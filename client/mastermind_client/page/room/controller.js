/** The state of play in one room: the latest view, the row being made, and what covers them. */

import { download } from "../browser/download.js";
import { lastOf } from "../browser/lists.js";
import { browserMemory, tabMemory } from "../browser/memory.js";
import { redrawUnasked } from "../browser/presses.js";
import { words } from "../browser/words.js";
import { Admission } from "../door/admission.js";
import { forgetLastRoom } from "../door/passes.js";
import { Connection, LINK_LOST } from "../link/connection.js";
import { NO_LINK, noticeOf } from "../link/trouble.js";
import { Draft } from "../pieces/draft.js";
import { showPage } from "./sheets/page.js";
import { isFinishedSolo } from "./ways-on.js";

/** @import { App } from "../app.js" */
/** @import { Notice } from "../link/connection.js" */
/** @import { Command, Reply, RoomAddress, RoomView } from "../types.js" */

/**
 * @typedef {object} Sheet A dialog that covers the room.
 * @property {string} title
 * @property {() => unknown} draw
 * @property {boolean} [mayHoldNames] As they were when it opened. A ban or a rename closes it.
 * @property {boolean} [isReview] It can be slow to come, so a round may have begun before it opens.
 */

const TICK_MS = 250;
const ANNOUNCEMENT_SECONDS = 8;
const QUESTIONS_FOR_PEGS = ["guess", "code", "propose"];

export class RoomController {
  /** @type {RoomView | null} */
  view = null;
  draft = new Draft(null);
  /** @type {Notice | null} A refusal or the like, shown until the next move. */
  notice = null;
  /** @type {Sheet | null} */
  sheet = null;
  /** @type {RoomAddress | null} The QR code and address, once the owner's waiting room has asked. */
  invitation = null;
  secretShown = false;
  /** Whether a page that has details shows them, in place of its lines. */
  detailsShown = false;
  /** Whether a narrow screen shows the players and the chat, in place of the board. */
  panelShown = false;
  unreadChat = false;

  /** @type {{seq: number, until: number}[]} Which announcements are still on show. */
  #announced = [];
  /** Whether the current socket has had a view. Until then the room takes no command from it. */
  #caughtUp = false;
  /** @type {Set<string>} The commands that await their answers, as JSON. */
  #underWay = new Set();
  /** Whether the row is empty because it has just been played or proposed. */
  #hasJustAnswered = false;
  #serverClockAhead = 0;
  #ticker;

  /**
   * @param {App} app
   * @param {string} code
   * @param {{isBigScreen: boolean}} options The big screen only watches, and leaves any seat alone.
   */
  constructor(app, code, { isBigScreen }) {
    this.app = app;
    this.code = code;
    this.connection = new Connection({
      opened: () => this.#opened(),
      received: (reply) => this.#receive(reply),
      failed: () => app.redraw(),
      dismissed: (errorCode) => this.admission.shutOut({ code: errorCode, message: "" }),
    });
    const onOutside = () => {
      app.activity?.close();
      this.view = null;
      this.sheet = null;
      this.notice = null;
      this.#announced = [];
    };
    this.admission = new Admission(app, code, this.connection, { isBigScreen, onOutside });
    this.connection.start();
    this.#ticker = setInterval(() => this.#tick(), TICK_MS);
    document.title = `${words.tr("Room {room}", { room: code })} · Mastermind`;
  }

  close() {
    this.connection.stop();
    clearInterval(this.#ticker);
    this.admission.close();
    if (isFinishedSolo(this.view)) {
      forgetLastRoom(this.code);
    }
  }

  /** The server's time, in which deadlines are stated. */
  get now() {
    return Date.now() / 1000 + this.#serverClockAhead;
  }

  /** Whether the viewer is asked for pegs. */
  get isComposing() {
    return QUESTIONS_FOR_PEGS.includes(this.view?.question.kind ?? "");
  }

  /** What the room has announced lately, in the words of the latest view. */
  get announcements() {
    const all = this.view?.announcements ?? [];
    return all.filter(({ seq }) => this.#announced.some((shown) => shown.seq === seq));
  }

  async leave() {
    if (this.view?.seat === null) {
      this.admission.leave();
    } else if (await this.send({ type: "leave" })) {
      browserMemory.remember(this.#draftKey, null);
      this.admission.leave();
    }
  }

  /**
   * Sends a command unless it is on its way already, and shows why if it is refused.
   * @param {Command} command
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async send(command) {
    const json = JSON.stringify(command);
    if (this.#underWay.has(json)) {
      return false;
    }
    this.#underWay.add(json);
    const refusal = this.#caughtUp ? await this.connection.request(command) : LINK_LOST;
    this.#underWay.delete(json);
    // The board shows by itself that a row came too late for its turn.
    const isOvertaken = "turn" in command && command.turn !== this.view?.question.command?.turn;
    if (refusal && !isOvertaken) {
      this.notify(noticeOf(refusal));
    }
    return refusal === null;
  }

  /**
   * Changes the draft, then saves it and shows it.
   * @param {(draft: Draft) => void} change
   */
  edit(change) {
    change(this.draft);
    this.#hasJustAnswered = false;
    if (this.notice?.tone === "bad") {
      this.notice = null;
    }
    this.#saveDraft();
    this.app.redraw();
  }

  /** Answers the view's question: plays the row, or starts the round. */
  answer() {
    const command = this.view?.question.command;
    if (!command || this.draft.sent || (this.#hasJustAnswered && this.#lacksPegs)) {
      return;
    }
    if (!this.isComposing) {
      void this.send(command);
    } else if (this.#lacksPegs) {
      this.notify(this.draft.reminderToFill);
    } else if (this.view?.question.kind === "propose") {
      void this.#propose(command);
    } else {
      this.notice = null;
      this.secretShown = false;
      this.edit((draft) => draft.commit(command));
      this.#hasJustAnswered = true;
      void this.#sendMove();
    }
  }

  get #lacksPegs() {
    return this.isComposing && !this.draft.isFull;
  }

  /** @param {Notice | null} notice */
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
      this.notify(noticeOf(refusal));
    }
  }

  /**
   * A proposal is no move, so one that a lost link swallows stays in the row and is not repeated.
   * @param {Command} command
   */
  async #propose(command) {
    if (await this.send({ ...command, code: this.draft.code })) {
      this.edit((draft) => draft.beginRow());
      this.#hasJustAnswered = true;
    }
  }

  #saveDraft() {
    if (this.view?.seat) {
      browserMemory.remember(this.#draftKey, { ...this.draft, hint: null });
      tabMemory.remember(this.#draftKey, this.draft.hint); // Words are kept no longer than the tab.
    }
  }

  get #draftKey() {
    const card = this.admission.visitor?.pass.card;
    return card ? `draft:${this.code}:${card}` : `draft:${this.code}`;
  }

  /** Redraws whatever time alone changes. */
  #tick() {
    const hadAnnouncements = this.#announced.length > 0;
    this.#announced = this.#announced.filter(({ until }) => until > this.now);
    const statuses = this.view?.players.map((player) => player.status) ?? [];
    const hasClock = this.view?.round?.clock || statuses.some(({ deadline }) => deadline !== null);
    if (hadAnnouncements || hasClock) {
      this.app.redraw();
    }
  }

  // Hearing from the server.

  #opened() {
    this.#caughtUp = false;
    if (this.view) {
      void this.app.reloadIfStale();
    }
    void this.admission.enter();
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "view") {
      this.#serverClockAhead = reply.now - Date.now() / 1000;
      this.#takeView(reply.view);
    } else if (reply.type === "seated") {
      this.admission.takeSeat(reply);
    } else if (reply.type === "rooms") {
      this.admission.takeListing(reply.rooms[0]);
    } else if (reply.type === "remark") {
      this.#takeHint(reply.text);
    } else if (reply.type === "error") {
      this.notify(noticeOf(reply));
    } else if (reply.type === "page") {
      showPage(this, reply);
    } else if (reply.type === "file") {
      download(reply);
    }
  }

  /** @param {string} text */
  #takeHint(text) {
    const { view } = this;
    if (view) {
      this.notice = null;
      this.edit((draft) => draft.keepHint(text, view));
    }
  }

  /** @param {RoomView} view */
  #takeView(view) {
    const before = this.view;
    this.view = view;
    this.admission.stage = "inside";
    if (before === null) {
      this.draft = new Draft(view.seat ? browserMemory.recall(this.#draftKey) : null);
      this.draft.hint = tabMemory.recall(this.#draftKey);
    }
    if (view.renamed_at > (before?.renamed_at ?? 0)) {
      void this.admission.visitor?.followRenaming();
    }
    this.draft.follow(view);
    this.#saveDraft();
    if (before) {
      this.#noticeChanges(before, view);
    }
    if (!this.#caughtUp) {
      this.#caughtUp = true;
      this.#resume(before);
    }
    redrawUnasked(() => this.app.redraw());
  }

  /**
   * Repeats what the last socket may have lost, and what the server forgot with it.
   * @param {RoomView | null} before
   */
  #resume(before) {
    if (this.notice === NO_LINK) {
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
      void this.connection.request({ type: "look", seat: before.focus, passing: true });
    }
  }

  /**
   * @param {RoomView} before
   * @param {RoomView} view
   */
  #noticeChanges(before, view) {
    if (before.round?.number !== view.round?.number || before.round?.over !== view.round?.over) {
      this.notice = null;
      this.secretShown = false;
    }
    // What was announced before must not cover a result.
    const hasEnded = view.round?.over && !before.round?.over;
    const solver = view.round?.just_solved;
    if (hasEnded || (solver && solver !== before.round?.just_solved)) {
      this.#announced = [];
    }
    if (view.renamed_at > before.renamed_at) {
      this.notice = null;
      this.sheet = this.sheet?.mayHoldNames ? null : this.sheet;
    }
    const asked = JSON.stringify(view.question.command);
    if (asked !== JSON.stringify(before.question.command) && this.notice?.tone === "bad") {
      this.notice = null;
    }
    const isNewlyAsked = view.question.kind !== before.question.kind && this.isComposing;
    if (isNewlyAsked || (view.presentation && !before.presentation)) {
      this.panelShown = false;
    }
    const lastHeard = lastOf(before.announcements)?.seq ?? 0;
    const until = this.now + ANNOUNCEMENT_SECONDS;
    const fresh = view.announcements.filter(({ seq }) => seq > lastHeard);
    if (fresh.length > 0) {
      this.#announced = fresh.map(({ seq }) => ({ seq, until }));
    }
    if (JSON.stringify(view.chat) !== JSON.stringify(before.chat) && !this.panelShown) {
      this.unreadChat = true;
    }
  }
}
