/** The sheet that asks before something is done that cannot be undone. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";

/** @import { RoomController } from "../controller.js" */

/** @typedef {{label: string, proceed: () => unknown}} Answer A way to say yes. */

/**
 * @param {RoomController} room
 * @param {{question: string, chosen?: string, detail?: string, answers: Answer[]}} asking
 */
export function showWarning(room, { question, chosen, detail, answers }) {
  const buttons = answers.map(
    ({ label, proceed }) => html`<button class="danger" @click=${proceed}>${label}</button>`,
  );
  room.show({
    title: question,
    mayHoldNames: true,
    draw: () => html`
      ${chosen ? html`<p class="strong"><bdi>${chosen}</bdi></p>` : nothing}
      ${detail ? html`<p>${detail}</p>` : nothing}
      <div class="choices">
        <button @click=${() => room.show(null)}>${words.tr("Cancel")}</button>
        ${buttons}
      </div>`,
  });
}
