/** The sheet in which a guess is tried again, over the screen that had its review. */

import { html } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { Listeners } from "../browser/listeners.js";
import { measureBoxes } from "../browser/measure.js";
import { words } from "../browser/words.js";
import { linkTrouble } from "../link/trouble.js";
import { sizing } from "../pieces/pegs.js";
import { scrollToRowsInUse } from "../pieces/scrolling.js";
import { keepFocus } from "../pieces/typing.js";
import { pressKey } from "./answers.js";
import { playArea } from "./play-area.js";
import { UnkeptActivity } from "./unkept.js";

/** @import { Connection } from "../link/connection.js" */
/** @import { Command } from "../types.js" */

export class ActivitySheet {
  #dialog = new Dialog("activity");
  closed = this.#dialog.closed;

  #listeners = new Listeners();
  /** What the rows were last scrolled for. Until it changes, a reader may scroll as they like. */
  #layout = "";
  #lastAlert = "";
  #activity;
  #connection;

  /**
   * @param {Command[]} start
   * @param {Connection} connection
   */
  constructor(start, connection) {
    this.#connection = connection;
    this.#activity = new UnkeptActivity(start, connection, () => this.redraw());
    this.#listeners.add(window, "keydown", (event) => pressKey(this.#activity, event));
    this.#listeners.add(window, "resize", () => this.redraw());
    void this.closed.then(() => this.#listeners.removeAll());
    this.#activity.begin();
  }

  close() {
    this.#dialog.close();
  }

  redraw() {
    const activity = this.#activity;
    const { view } = activity;
    if (view?.is_over) {
      this.close();
      return;
    }
    activity.followLink();
    const body = html`
      <div class="room" .style=${view?.board ? sizing(view.board.rules) : ""} @mousedown=${keepFocus}>
        <div>${linkTrouble(this.#connection, { isBrief: true })}</div>
        ${playArea(activity, activity.buttons)}
      </div>`;
    this.#dialog.show(view?.board?.title ?? words.tr("One moment"), body);
    measureBoxes();
    this.#followRows();
    this.#followAlert();
  }

  #followRows() {
    const { view, draft } = this.#activity;
    const rows = /** @type {HTMLElement | null} */ (document.querySelector("dialog.activity .rows"));
    const layout = JSON.stringify([view, draft, rows?.clientHeight]);
    if (layout !== this.#layout) {
      this.#layout = layout;
      scrollToRowsInUse(rows);
    }
  }

  /** Under zoom the whole sheet scrolls, and word of a lost link could come out of sight. */
  #followAlert() {
    const alert = document.querySelector("dialog.activity .link-trouble");
    const text = alert?.textContent ?? "";
    if (text !== this.#lastAlert) {
      this.#lastAlert = text;
      alert?.scrollIntoView({ block: "nearest" });
    }
  }
}
