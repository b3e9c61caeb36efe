/** The state of one screen of "Your matches": what it has asked, the answer, and its buttons. */

import { download } from "../browser/download.js";
import { Listeners } from "../browser/listeners.js";
import { redrawUnasked } from "../browser/presses.js";
import { words } from "../browser/words.js";
import { Asker } from "../card/asker.js";
import { showCardSheet } from "../card/sheet.js";
import { LINK_LOST } from "../link/connection.js";
import { isConfirmed } from "../pieces/confirming.js";

/** @import { App } from "../app.js" */
/** @import { Step } from "../card/controller.js" */
/** @import { Notice, Refusal } from "../link/connection.js" */
/** @import { Button, Command, Remark } from "../types.js" */

export const LIST_PATH = "/my/matches";
const WORKING = /** @type {Notice} */ ({ text: words.tr("Working on it…"), tone: "plain" });

/** @template Reply */
export class ResultsController {
  /** @type {Reply | null} */
  reply = null;
  /** @type {Refusal | null} Why there is no reply. */
  refusal = null;
  /** @type {Notice | null} How the last button or change of choice is getting on. */
  notice = null;
  /** @type {Remark[]} What the server said before the reply, such as that something is missing. */
  remarks = [];
  /** What the address holds after its `?`, so that a reload or Back finds the screen as it was. */
  choices = new URLSearchParams(location.search);
  isClosed = false;
  /** They end with the screen. */
  listeners = new Listeners();

  /** @type {string | undefined} Whose the reply is. */
  #card;
  /** Whether the reply is to the latest question. */
  #isCurrent = false;
  #isAsking = false;
  #isPressing = false;
  #question;
  #afterCardChange;

  /**
   * @param {App} app
   * @param {() => Command} question What to ask, for the screen's address.
   * @param {object} [options]
   * @param {boolean} [options.changesOften] If so, it is asked again on each new connection.
   * @param {boolean} [options.givesCard] If so, a browser that has no card is given one.
   * @param {string} [options.afterCardChange] Where to go when the browser takes another card.
   * @param {() => void} [options.redraw] For a reply that is drawn in a sheet.
   */
  constructor(app, question, options = {}) {
    const { changesOften = false, givesCard = false, afterCardChange = LIST_PATH } = options;
    this.app = app;
    this.redraw = options.redraw ?? (() => app.redraw());
    this.givesCard = givesCard;
    this.#afterCardChange = afterCardChange;
    this.#question = question;
    this.asker = new Asker({
      opened: () => this.#connected(changesOften),
      failed: this.redraw,
    });
    // Back closes a sheet by going to an earlier entry of the history, which has earlier choices.
    this.listeners.add(window, "close", () => this.#showChoicesInAddress(), { capture: true });
    this.listeners.add(window, "storage", () => this.#followCard());
  }

  close() {
    this.isClosed = true;
    this.listeners.removeAll();
    this.asker.connection.stop();
  }

  get isWorking() {
    return this.notice === WORKING;
  }

  /** @param {string} name A choice that counts from 1. */
  chosenNumber(name) {
    return Math.max(parseInt(this.choices.get(name) ?? "") || 1, 1);
  }

  /** @param {Record<string, string>} changes An empty value takes a choice away. */
  choose(changes) {
    for (const [name, value] of Object.entries(changes)) {
      if (value) {
        this.choices.set(name, value);
      } else {
        this.choices.delete(name);
      }
    }
    this.#showChoicesInAddress();
    this.redraw();
  }

  #showChoicesInAddress() {
    history.replaceState(history.state, "", withChoices(location.pathname, this.choices));
  }

  /** Asks again without a word, unless something else is going on. What a button said stays. */
  refreshQuietly() {
    if (!this.#isAsking && !this.isWorking && this.asker.connection.isOpen) {
      void this.refresh(this.notice);
    }
  }

  /**
   * Asks the screen's question. The last reply stays meanwhile, unless it is another card's.
   * @param {Notice | null} meanwhile What is said over that reply.
   */
  async refresh(meanwhile = WORKING) {
    const { card } = this.asker;
    this.#isCurrent = false;
    if (card !== this.#card) {
      this.#card = card;
      this.reply = null;
    }
    this.refusal = null;
    this.notice = this.reply && meanwhile;
    this.redraw();
    if ((card === undefined && !this.givesCard) || this.#isAsking) {
      return;
    }
    const question = this.#question();
    this.#isAsking = true;
    const { replies, refusal } = await (card === undefined || this.givesCard
      ? this.asker.askAsMe(question)
      : this.asker.ask(question, card));
    this.#isAsking = false;
    if (this.isClosed) {
      return;
    }
    if (card !== this.asker.card || JSON.stringify(question) !== JSON.stringify(this.#question())) {
      await this.refresh();
      return;
    }
    if (this.isWorking && !this.#isPressing) {
      this.notice = null;
    }
    if (refusal !== LINK_LOST) {
      this.reply = replies.find((reply) => !isRemark(reply)) ?? null;
      this.remarks = replies.filter(isRemark);
      this.refusal = refusal;
      this.#isCurrent = refusal === null;
    }
    redrawUnasked(this.redraw);
  }

  /**
   * Sends a button's command, after its warning. The files that come back are saved.
   * @param {Button} button
   * @returns {Promise<any[] | null>} Its replies, or null if it was not carried out.
   */
  async press(button) {
    const card = this.#card;
    if (card === undefined || this.isWorking) {
      return null;
    }
    if (button.warning && !(await isConfirmed(button))) {
      return null;
    }
    if (card !== this.#card) {
      return null; // The card was forgotten meanwhile, or another server has taken this address.
    }
    this.notify(WORKING);
    this.#isPressing = true;
    const { replies, refusal } = await this.asker.ask(button.command, card);
    this.#isPressing = false;
    if (this.isClosed) {
      return null;
    }
    const said = replies.filter(isRemark).map(({ text }) => text);
    const text = refusal?.message ?? said.join(" ");
    this.notify(text ? { text, tone: refusal ? "bad" : "plain" } : null);
    if (refusal === LINK_LOST) {
      this.#isCurrent = false; // It may have counted.
    }
    replies.filter(({ type }) => type === "file").forEach(download);
    return refusal ? null : replies.filter((reply) => !isRemark(reply));
  }

  /** @param {Step} step */
  async showCard(step) {
    await showCardSheet(step, { onChange: () => this.app.giveWayTo(this.#afterCardChange) });
    this.redraw();
  }

  /** @param {Notice | null} notice */
  notify(notice) {
    this.notice = notice;
    this.redraw();
  }

  /** Another tab may have changed the card, or forgotten it. */
  #followCard() {
    if (this.asker.card !== this.#card) {
      void this.refresh();
    }
  }

  /** @param {boolean} changesOften */
  #connected(changesOften) {
    if (this.reply !== null) {
      void this.app.reloadIfStale();
    }
    if (changesOften || !this.#isCurrent || this.asker.card !== this.#card) {
      void this.refresh();
    } else {
      this.notify(null);
    }
  }
}

/** @param {{type: string}} reply */
function isRemark({ type }) {
  return type === "remark";
}

/**
 * @param {string} path
 * @param {URLSearchParams} choices
 */
export function withChoices(path, choices) {
  const query = choices.toString();
  return query ? `${path}?${query}` : path;
}
