/** The state of the "My card" sheet: which step it is at, and what the server said of each card. */

import { lastRoom } from "../door/passes.js";
import { Asker } from "./asker.js";
import { takeChoices } from "./choices.js";
import { markSaved } from "./reminder.js";
import { forgetPerson, isMemberCard, markMember, replaceCard } from "./stored.js";

/** @import { CardReply } from "../types.js" */

/** @typedef {"mine" | "type" | "take" | "member" | "forget"} Step */

/**
 * @typedef {object} Options
 * @property {{server: string, card?: string}} [inRoom] Whose card is in use in the room, where it
 *   cannot be changed or forgotten. A second player in a second tab has their own.
 * @property {string} [link] One that holds a card, which is checked and offered.
 * @property {(taken: CardReply | null) => void} [onChange] Called once a card is taken or forgotten.
 */

export class CardController {
  /** @type {CardReply | null} The card that is in use, once the server has described it. */
  mine = null;
  /** @type {CardReply | null} A card that was typed or came in a link, and that the server knows. */
  offered = null;
  /** What was last put in the box. */
  typed = "";
  /** Why that was refused. */
  mistake = "";
  /** Why the server has not described the card that is in use. */
  problem = "";
  isShown = false;
  isChecking = false;

  #link;
  #sheet;

  /**
   * @param {Step} step
   * @param {Options} options
   * @param {{redraw: () => void, close: () => void}} sheet
   */
  constructor(step, options, sheet) {
    this.step = step;
    this.options = options;
    this.#link = options.link;
    this.#sheet = sheet;
    this.asker = new Asker({ opened: () => void this.#connected(), failed: sheet.redraw });
  }

  /** The card that is in use, if there is one. */
  get card() {
    const { inRoom } = this.options;
    return inRoom?.server === this.asker.server ? inRoom.card : this.asker.card;
  }

  /** Whether results would be lost with that card. Until the server says not, they may be. */
  get mayHaveResults() {
    if ((this.asker.server !== null && this.card === undefined) || isMemberCard(this.card)) {
      return false;
    }
    return this.mine === null || this.mine.has_results || this.mine.has_clubs;
  }

  /** @param {Step} step */
  goTo(step) {
    this.step = step;
    this.isShown = false;
    this.#sheet.redraw();
  }

  toggleShown() {
    this.isShown = !this.isShown;
    this.#sheet.redraw();
  }

  /**
   * Takes a card that was typed, but asks first if it is a member's, or would lose results or a seat.
   * @param {string} typed
   */
  async tryTyped(typed) {
    this.typed = typed;
    await this.#check(typed);
    if (this.offered !== null && this.mine === null) {
      await this.#askAboutMine(); // A card that was pasted at once has overtaken this.
    }
    if (this.offered === null || this.step !== "type") {
      return;
    }
    if (this.offered.member) {
      this.goTo("member");
    } else if (this.isReplacing && (this.mayHaveResults || lastRoom() !== null)) {
      this.goTo("take");
    } else {
      this.take();
    }
  }

  /** Whether the offered card would take another's place. */
  get isReplacing() {
    return this.card !== undefined && this.card !== this.offered?.card;
  }

  take() {
    const { offered, asker } = this;
    if (offered === null || asker.server === null) {
      return;
    }
    if (offered.card !== this.card) {
      replaceCard(asker.server, offered.card);
    }
    takeChoices(offered);
    if (offered.member) {
      markMember(offered.card, offered.member.name);
    }
    if (this.typed || offered.member) {
      markSaved(offered.card);
    }
    this.#sheet.close();
    this.options.onChange?.(offered);
  }

  /** The offered card is another member's. */
  turnDown() {
    this.offered = null;
    this.typed = "";
    this.goTo("type");
  }

  forget() {
    forgetPerson();
    this.#sheet.close();
    this.options.onChange?.(null);
  }

  async #connected() {
    if (this.mine?.card !== this.card) {
      this.mine = null;
      this.isShown = false;
    }
    await this.#askAboutMine();
    if (this.#link !== undefined) {
      await this.#tryLink(this.#link);
    }
    this.#sheet.redraw();
  }

  async #askAboutMine() {
    if (this.card !== undefined) {
      const { replies, refusal } = await this.asker.ask({ type: "show_card" }, this.card);
      this.mine = replies[0] ?? this.mine;
      this.problem = refusal?.message ?? "";
    }
  }

  /**
   * Anyone can send a link, so a new card in one is never taken unasked.
   * @param {string} link
   */
  async #tryLink(link) {
    await this.#check(link);
    if (!this.asker.connection.isOpen) {
      return; // The next connection asks again.
    }
    this.#link = undefined;
    if (this.offered === null) {
      this.step = "type";
    } else if (this.offered.member) {
      this.step = "member";
    } else if (this.offered.card === this.card) {
      this.take();
    }
  }

  /** @param {string} text A card in any spelling, or a link that holds one. */
  async #check(text) {
    this.isChecking = true;
    this.mistake = "";
    this.#sheet.redraw();
    const { replies, refusal } = await this.asker.ask({ type: "show_card" }, text);
    this.isChecking = false;
    this.offered = replies[0] ?? null;
    this.mistake = refusal?.message ?? "";
    this.#sheet.redraw();
  }
}
