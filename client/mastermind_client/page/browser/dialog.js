/** A sheet that needs no room: it has a dialog of its own, on top of any screen. */

import { html } from "lit-html";
import { openSheet } from "./back-button.js";
import { render } from "./translation.js";
import { words } from "./words.js";

export class Dialog {
  #element = document.createElement("dialog");
  #title = "";

  constructor(className = "") {
    const element = this.#element;
    element.className = className;
    /** @type {Promise<unknown>} Settles once it has closed, by whatever means. */
    this.closed = new Promise((resolve) => element.addEventListener("close", resolve));
    element.addEventListener("close", () => element.remove());
    element.addEventListener("click", (event) => {
      if (event.target === element) {
        this.close();
      }
    });
    document.body.append(element);
    openSheet(element);
  }

  /**
   * Draws it. A new title starts a new step, which takes the focus to its `autofocus`, or to Close.
   * @param {string} title
   * @param {unknown} body
   */
  show(title, body) {
    const content = html`
      <div class="sheet-head">
        <h2><bdi>${title}</bdi></h2>
        <button @click=${() => this.close()}>${words.trc("a button", "Close")}</button>
      </div>
      <div class="news"></div>
      ${body}`;
    this.#element.setAttribute("aria-label", title);
    render(content, this.#element);
    if (title !== this.#title) {
      this.#title = title;
      const first = this.#element.querySelector("[autofocus]") ?? this.#element.querySelector("button");
      /** @type {HTMLElement} */ (first).focus();
    }
  }

  close() {
    this.#element.close();
  }
}
