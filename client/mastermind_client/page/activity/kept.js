/** An activity that is kept under the card. Each new connection opens it again. */

import { browserMemory } from "../browser/memory.js";
import { redrawUnasked } from "../browser/presses.js";
import { words } from "../browser/words.js";
import { Asker } from "../card/asker.js";
import { LINK_LOST } from "../link/connection.js";
import { Draft } from "../pieces/draft.js";
import { showPageSheet } from "../pieces/page-sheet.js";
import { ActivityController, isSame } from "./controller.js";

/** @import { App } from "../app.js" */
/** @import { Notice } from "../link/connection.js" */
/** @import { ActivityReply, Command } from "../types.js" */
/** @import { Options } from "./options.js" */
/** @import { Plan } from "./screen.js" */

/** @type {Notice} */
const DID_NOT_COUNT = { text: words.tr("The connection was lost, so that did not count. Try it again."), tone: "bad" };

export class KeptActivity extends ActivityController {
  isClosed = false;

  /** Whether the connection has been lent to "Try it again" since this was last opened. */
  #wasSetAside = false;
  /** @type {string | undefined} Whose it is. */
  #card;
  /** Whether the link was lost while a move was on its way. It is never sent a second time. */
  #isInDoubt = false;
  /** @type {Command} The latest move, such as the one that asked for a review. */
  #move = { type: "act" };
  #open;

  /**
   * @param {App} app
   * @param {Plan} plan
   * @param {() => void} redraw
   */
  constructor(app, plan, redraw) {
    const asker = new Asker({ opened: () => this.#connected(), failed: redraw });
    super(asker.connection, () => {
      this.#saveDraft();
      redraw();
    });
    this.app = app;
    this.asker = asker;
    this.plan = plan;
    this.#open = plan.open();
  }

  get back() {
    return this.plan.back ?? { label: words.tr("Front page"), path: "/" };
  }

  get mayHaveCounted() {
    return this.#isInDoubt;
  }

  async begin() {
    if (!this.app.activity) {
      await this.send(this.#open);
    }
  }

  close() {
    this.isClosed = true;
    this.connection.stop();
  }

  /** No row follows one whose fate is not known yet. */
  answer() {
    if (this.draft.sent) {
      void this.begin();
    } else {
      super.answer();
    }
  }

  /**
   * @param {"showOptions" | "askForWorksheet"} form
   * @param {Options} options
   */
  async showForm(form, options) {
    await (await this.app.part("activity-forms"))[form](this, options);
  }

  /** @param {Record<string, unknown>} choices The other fields of the open command. */
  startAfresh(choices) {
    return this.send({ ...this.#open, ...choices, afresh: true });
  }

  /** Another tab may have forgotten the card, or taken another. */
  followCard() {
    if (this.#card !== undefined && this.#card !== this.asker.card) {
      void this.app.route();
    }
  }

  /** @param {Command} command */
  async request(command) {
    if (command.type !== "act") {
      return this.#requestOpening(command);
    }
    this.#move = command;
    if (!this.#wasSetAside) {
      const refusal = await super.request(command);
      if (refusal !== LINK_LOST && refusal?.code !== "no_activity") {
        return refusal;
      }
    }
    this.#isInDoubt = true;
    return this.connection.isOpen ? this.#requestOpening(this.#open) : LINK_LOST;
  }

  /** @param {Command} command */
  async #requestOpening(command) {
    // A picture may still be on its way to "Try it again". The last before `done` is this one's.
    /** @type {ActivityReply[]} */
    const pictures = [];
    this.connection.onActivity = (reply) => pictures.unshift(reply);
    const { refusal } = await this.asker.askAsMe(command);
    this.connection.onActivity = (reply) => this.takeView(reply);
    if (refusal === null && pictures.length > 0) {
      this.#wasSetAside = false;
      this.takeView(pictures[0]);
    } else if (refusal && this.plan.deadEnds?.includes(refusal.code)) {
      this.app.giveWayTo(this.back.path);
    }
    return refusal;
  }

  /** @param {ActivityReply} view */
  takeView(view) {
    if (view.is_over && !view.ending?.lines.length) {
      this.app.go((view.ending?.links[0] ?? this.back).path);
      return;
    }
    if (this.#card !== this.asker.card) {
      this.#card = this.asker.card;
      this.#recallDraft();
    }
    const isUnmoved = this.hasSameBoard(view) && (!this.view || isSame(this.view.question, view.question));
    if (this.#isInDoubt && isUnmoved) {
      this.notice = DID_NOT_COUNT;
    }
    this.#isInDoubt = false;
    super.takeView(view);
    // The last press may be long past by the time that its answer comes.
    redrawUnasked(this.redraw);
    const { board, page, retry } = view;
    if (board && page) {
      const leadUp = [{ ...this.#open, card: this.#card }, this.#move];
      showPageSheet(board.rules, page, (turn) =>
        this.#tryAgain([...leadUp, /** @type {Command} */ ({ ...retry, turn })]),
      );
    }
  }

  /**
   * The connection runs one activity at a time, so this one is opened again afterwards.
   * @param {Command[]} start
   */
  async #tryAgain(start) {
    const isStillHere = await this.app.play(start, this.connection);
    this.#wasSetAside = true;
    if (isStillHere) {
      await this.begin();
    }
    return isStillHere;
  }

  #connected() {
    if (this.view) {
      void this.app.reloadIfStale();
    }
    if (!this.view?.is_over) {
      void this.begin();
    }
    this.redraw();
  }

  /** The browser has one draft for each kind of screen. */
  get #draftKey() {
    return `draft:${this.#open.name ?? this.#open.type}`;
  }

  #saveDraft() {
    if (this.view && this.#card === this.asker.card) {
      const about = [this.#card, this.#open];
      browserMemory.remember(this.#draftKey, { about, outline: this.outline, draft: this.draft });
    }
  }

  #recallDraft() {
    const saved = browserMemory.recall(this.#draftKey);
    const isOurs = isSame(saved?.about, [this.#card, this.#open]);
    this.outline = isOurs ? saved.outline : null;
    this.draft = new Draft(isOurs ? saved.draft : null);
    this.#isInDoubt = this.draft.sent !== null;
  }
}
