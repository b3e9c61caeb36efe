/** The state of an activity that the server runs: its latest view, and the answer being made. */

import { lastOf } from "../browser/lists.js";
import { words } from "../browser/words.js";
import { NO_LINK, noticeOf } from "../link/trouble.js";
import { isConfirmed } from "../pieces/confirming.js";
import { Draft } from "../pieces/draft.js";

/** @import { Connection, Notice, Refusal } from "../link/connection.js" */
/** @import { ActionButton, ActivityBoard, ActivityReply, Command } from "../types.js" */

/** @typedef {{label: string, press: () => unknown, word?: string, isDanger?: boolean, isOff?: boolean}} Tool */

/** @typedef {ReturnType<typeof outlineOf>} Outline */

/** A subclass says how it begins, and how a command gets to the server. */
export class ActivityController {
  /** @type {ActivityReply | null} */
  view = null;
  draft = new Draft(null);
  /** @type {Outline | null} That of the board that the draft was made for. */
  outline = null;
  /** @type {string[]} The text that is picked in each row of taps. */
  picks = [];
  /** @type {Notice | null} Why the last thing that was tried did not work. */
  notice = null;
  isWorking = false;

  /**
   * @param {Connection} connection
   * @param {() => void} redraw
   */
  constructor(connection, redraw) {
    this.connection = connection;
    this.redraw = redraw;
  }

  begin() {}

  /**
   * @param {Command} command
   * @returns {Promise<Refusal | null>}
   */
  request(command) {
    return this.connection.request(command);
  }

  get isComposing() {
    return this.view?.question?.kind === "code";
  }

  /** @returns {Tool[]} One for each action on offer. */
  get buttons() {
    return (this.view?.question?.actions ?? []).map((action) => ({
      label: action.label,
      word: action.word,
      isDanger: action.warning !== "",
      press: () => this.#use(action),
    }));
  }

  /** @param {(draft: Draft) => void} change */
  edit(change) {
    change(this.draft);
    this.notify(null);
  }

  /** Gives the row, or the picked taps. For a pause, that is nothing. */
  answer() {
    const { draft, picks } = this;
    if (this.isWorking) {
      return;
    }
    if (picks.includes("")) {
      this.notify({ text: words.tr("Pick one in each row first."), tone: "bad" });
    } else if (!this.isComposing) {
      void this.say(picks.join(" "));
    } else if (!draft.isFull) {
      this.notify(draft.reminderToFill);
    } else {
      void this.#playRow();
    }
  }

  /**
   * With only one row, that is the whole answer.
   * @param {number} row
   * @param {string} text
   */
  pick(row, text) {
    if (this.picks.length === 1) {
      void this.say(text);
    } else {
      this.picks[row] = text;
      this.notify(null);
    }
  }

  /** @param {string} text */
  say(text) {
    return this.send({ type: "act", text });
  }

  /** @param {Notice | null} notice */
  notify(notice) {
    this.notice = notice;
    this.redraw();
  }

  /** Takes back the word that there is no connection, once there is one. */
  followLink() {
    if (this.notice === NO_LINK && this.connection.isOpen) {
      this.notice = null;
    }
  }

  /**
   * @param {Command} command
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async send(command) {
    if (this.isWorking) {
      return false;
    }
    this.isWorking = true;
    this.notify(null);
    const refusal = await this.request(command);
    this.isWorking = false;
    this.notify(refusal ? noticeOf(refusal) : this.notice);
    return refusal === null;
  }

  /** @param {ActivityReply} view */
  takeView(view) {
    const { board, question } = view;
    const outline = board && outlineOf(board);
    if (!goesOn(this.outline, outline)) {
      this.draft = new Draft({ pegs: Array(board?.rules.pegs ?? 0).fill("") });
    } else if (this.hasSameBoard(view) || this.#isTurnedDown(view)) {
      this.draft.restore(); // The row was not played, so it is not made twice.
    }
    this.draft.sent = null;
    if (!isSame(whatTapsAreFor(this.view), whatTapsAreFor(view))) {
      this.picks = question?.taps.map(() => "") ?? [];
    }
    this.view = view;
    this.outline = outline;
  }

  /**
   * Whether the row that was sent is missing from a board that has moved on, as in another tab.
   * @param {ActivityReply} view
   */
  #isTurnedDown({ board, said }) {
    const latest = board?.pending || lastOf(board?.rows ?? [])?.code;
    return said.some(({ tone }) => tone === "bad") && latest !== this.draft.sent?.code;
  }

  /** The next row can be begun while this one is on its way. */
  async #playRow() {
    const { draft } = this;
    const text = draft.code;
    draft.commit({ type: "act" });
    if (!(await this.say(text)) && !this.mayHaveCounted) {
      draft.restore();
      this.redraw();
    }
  }

  /**
   * After a reload, only the outline is left to tell by.
   * @param {ActivityReply} view
   */
  hasSameBoard({ board }) {
    return this.view ? isSame(this.view.board, board) : isSame(this.outline, board && outlineOf(board));
  }

  /** Whether only the next view can tell what came of the last command. */
  get mayHaveCounted() {
    return false;
  }

  /** @param {ActionButton} action */
  async #use(action) {
    if (action.warning === "" || (await isConfirmed(action))) {
      await this.send({ type: "act", action: action.word });
    }
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * A board without its words, so that it can be stored, and is the same in any language.
 * @param {ActivityBoard} board
 */
function outlineOf({ rules, rows, pending, secret }) {
  return {
    rules: [rules.pegs, rules.guesses, rules.by_place, rules.symbols.map(({ symbol }) => symbol)],
    rows: rows.map(({ code, clue }) => [code, clue?.marks]),
    pending,
    secret,
  };
}

/**
 * Whether a board is the earlier one still, perhaps with more rows.
 * @param {Outline | null} earlier
 * @param {Outline | null} board
 */
function goesOn(earlier, board) {
  if (!earlier || !board || !isSame(earlier.rules, board.rules)) {
    return false;
  }
  return isSame(earlier.rows, board.rows.slice(0, earlier.rows.length));
}

/** @param {ActivityReply | null} view */
function whatTapsAreFor(view) {
  return [view?.question?.taps, view?.board?.rows, view?.board?.pending];
}
