/** Shows how far a file has come, over whichever screen or sheet has asked for it. */

import { html, render } from "lit-html";

/** @import { ProgressReply } from "../types.js" */

export class ProgressBanner {
  #box = Object.assign(document.createElement("label"), { className: "file-progress" });

  /** @param {ProgressReply} progress */
  show({ text, done, total }) {
    render(html`${text}<progress value=${done} max=${total}></progress>`, this.#box);
    (document.querySelector("dialog[open]") ?? document.body).append(this.#box);
  }

  hide() {
    this.#box.remove();
  }
}
