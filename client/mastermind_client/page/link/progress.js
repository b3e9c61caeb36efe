/** Shows how far a file has come, over whichever screen or sheet has asked for it. */

import { html, render } from "lit-html";
import { words } from "../browser/words.js";

/** @import { ProgressReply } from "../types.js" */

export class ProgressBanner {
  #box = Object.assign(document.createElement("label"), { className: "file-progress" });

  /** @param {ProgressReply} progress */
  show({ text, done, total }) {
    const advice = words.tr("Stay on this page until your file comes.");
    render(html`${text}<progress value=${done} max=${total}></progress><small>${advice}</small>`, this.#box);
    // Whatever is outside the topmost sheet is dimmed, and hidden from screen readers.
    const topSheet = [...document.querySelectorAll("dialog[open]")].pop();
    const layer = topSheet ?? document.querySelector("main") ?? document.body;
    if (this.#box.parentElement !== layer) {
      layer.append(this.#box);
    }
  }

  hide() {
    this.#box.remove();
  }
}
