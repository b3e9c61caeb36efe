/** What a player has before them in this round, and the server does not keep for them. */

import { words } from "../browser/words.js";
import { LANGUAGE } from "../language/choice.js";

/** @import { Notice } from "../link/connection.js" */
/** @import { Command, Highlight, RoomView } from "../types.js" */

export class Draft {
  /** The number of the round that all this belongs to. */
  round = 0;
  /** @type {string[]} The row being made: a symbol for each place, or "" where it is empty. */
  pegs = [];
  /** @type {number[]} The places whose pegs stay for the next guess, counted from 0. */
  held = [];
  /** @type {string[]} The symbols that are crossed off. */
  crossed = [];
  /** @type {Command | null} The guess or secret on its way to the server. */
  sent = null;
  /** Whether the row was begun as a secret. */
  isSecret = false;
  /** @type {{text: string, highlights: Highlight[], position: string} | null} The latest hint. */
  hint = null;

  /** @param {Partial<Draft> | null} saved An earlier draft, as it comes back from storage. */
  constructor(saved) {
    Object.assign(this, saved);
  }

  get isFull() {
    return !this.pegs.includes("");
  }

  /** Whether the row has no pegs but those that are held. */
  get isUntouched() {
    return this.pegs.every((peg, place) => peg === "" || this.held.includes(place));
  }

  /** @returns {Notice} What to say if the row is played before it is full. */
  get reminderToFill() {
    const text = words.trn("Fill the {count} place first.", "Fill all {count} places first.", this.pegs.length);
    return { text, tone: "bad" };
  }

  get code() {
    return this.pegs.join("");
  }

  /**
   * Starts afresh in a new round, and lets go of a move that the room is past.
   * @param {RoomView} view
   */
  follow(view) {
    const round = view.round?.number ?? 0;
    if (round !== this.round || view.rules.pegs !== this.pegs.length) {
      this.round = round;
      this.#clear(view);
    }
    if (this.hint?.position !== positionIn(view)) {
      this.hint = null;
    }
    const asked = view.question.command;
    if (this.sent && (asked?.type !== this.sent.type || asked.turn !== this.sent.turn)) {
      if (!hasCounted(this.sent, view) && this.isUntouched) {
        // A pause or the clock came first, and the row will do for the next try.
        this.restore();
      }
      this.sent = null;
    }
    if (asked?.type === "set_code") {
      this.isSecret = true;
    } else if (this.isSecret && asked?.type === "guess") {
      // The clock or a resignation cut it short. Its veiled pegs are nobody's first guess.
      this.#clear(view);
    }
  }

  /**
   * Keeps a hint until the next one, or until the board changes.
   * @param {string} text
   * @param {RoomView} view The one that came with it.
   */
  keepHint(text, view) {
    const highlights = ownBoard(view.round)?.highlights ?? [];
    this.hint = { text, highlights, position: positionIn(view) };
  }

  /** @param {RoomView} view */
  #clear({ rules }) {
    this.pegs = Array(rules.pegs).fill("");
    this.held = [];
    this.crossed = [];
    this.sent = null;
    this.isSecret = false;
  }

  /**
   * Puts a peg in the first empty place, if there is one.
   * @param {string} symbol
   */
  place(symbol) {
    if (!this.isFull) {
      this.pegs[this.pegs.indexOf("")] = symbol;
    }
  }

  /** @param {number} place */
  takeBack(place) {
    this.pegs[place] = "";
    this.held = this.held.filter((other) => other !== place);
  }

  /** Takes back the last peg that is not held. */
  takeBackLast() {
    const isLoose = this.pegs.map((peg, place) => peg !== "" && !this.held.includes(place));
    const place = isLoose.lastIndexOf(true);
    if (place >= 0) {
      this.takeBack(place);
    }
  }

  /**
   * @param {number} place
   * @param {string} symbol The peg that the last guess has there.
   */
  toggleHeld(place, symbol) {
    if (this.held.includes(place)) {
      this.takeBack(place);
    } else {
      this.held.push(place);
      this.pegs[place] = symbol;
    }
  }

  /** @param {string} symbol */
  toggleCrossed(symbol) {
    if (this.crossed.includes(symbol)) {
      this.crossed = this.crossed.filter((other) => other !== symbol);
    } else {
      this.crossed.push(symbol);
    }
  }

  /**
   * Makes the row into the move to send, and begins the next row.
   * @param {Command} command The question's command, with its code still empty.
   */
  commit(command) {
    this.sent = { ...command, code: this.code };
    this.beginRow();
  }

  /** Empties the row of all but its held pegs. */
  beginRow() {
    this.pegs = this.pegs.map((peg, place) => (this.held.includes(place) ? peg : ""));
  }

  /** Puts a move that did not count back in the row. */
  restore() {
    if (this.sent) {
      this.pegs = [...String(this.sent.code)];
      this.sent = null;
    }
  }
}

/**
 * @param {Command} move
 * @param {RoomView} view
 */
function hasCounted(move, { round, settings }) {
  if (move.type === "set_code") {
    // A shared device is never told the secret, and must not hand it to the next player.
    const codes = [round?.code, ...(round?.boards.map(({ code }) => code) ?? [])];
    return settings.local || codes.some((code) => code?.pegs === move.code);
  }
  const own = ownBoard(round);
  return own?.rows[Number(move.turn) - 1 - own.rows_left_out]?.code === move.code;
}

/** @param {RoomView["round"]} round */
function ownBoard(round) {
  return round?.boards.find((board) => board.is_mine);
}

/**
 * A text that changes when the viewer's board does.
 * @param {RoomView} view
 */
function positionIn({ round }) {
  const own = ownBoard(round);
  const codes = own?.rows.map(({ code }) => code);
  // A hint is kept as it was worded, so it does not outlast a change of language.
  return JSON.stringify([round?.number, own?.seat, own?.in_play, codes, LANGUAGE]);
}
