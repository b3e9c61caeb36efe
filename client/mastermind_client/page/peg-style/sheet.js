/** "Colors and shapes": two ways to tell pegs apart. Any screen can have `pegStyleButton()`. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { Listeners } from "../browser/listeners.js";
import { words } from "../browser/words.js";
import { sendChoices } from "../card/sending.js";
import { COLORS, peg } from "../pieces/pegs.js";
import { pegStyle, rememberPegStyle } from "./choice.js";

/** @import { PegStyle, RulesView } from "../types.js" */

const TITLE = words.tr("Colors and shapes");
const EVERY_COLOR = /** @type {RulesView} */ ({ symbols: COLORS });

export function pegStyleButton() {
  return html`<button @click=${showPegStyles}>${TITLE}</button>`;
}

export async function showPegStyles() {
  const dialog = new Dialog();
  let problem = "";
  const redraw = () => dialog.show(TITLE, body(choose, problem));
  /** @param {Partial<PegStyle>} change */
  const choose = async (change) => {
    rememberPegStyle({ ...pegStyle(), ...change, isUnsent: true });
    redraw();
    problem = await sendChoices();
    redraw();
  };
  const listeners = new Listeners();
  listeners.add(window, "storage", redraw);
  redraw();
  await dialog.closed;
  listeners.removeAll();
}

/**
 * @param {(change: Partial<PegStyle>) => unknown} choose
 * @param {string} problem
 */
function body(choose, problem) {
  /** @type {(key: keyof PegStyle, label: string) => unknown} */
  const toggle = (key, label) => html`
    <label class="switch">
      <input type="checkbox" .checked=${pegStyle()[key]} @change=${() => choose({ [key]: !pegStyle()[key] })}>
      ${label}
    </label>`;
  const samples = EVERY_COLOR.symbols.map(
    ({ symbol, name }) => html`
      <li><span class="pegs" aria-hidden="true">${peg(EVERY_COLOR, symbol)}</span>${name}</li>`,
  );
  const unkept = words.tr("Only this browser has your choice.");
  const refused = html`<p class="bad" role="alert">${unkept} ${problem}</p>`;
  return html`
    <div class="sheet-body">
      <p>${words.tr("Do some pegs look alike? Try one of these, or both.")}</p>
      <div>
        ${toggle("colorblind", words.tr("Colors for color blindness"))}
        ${toggle("shapes", words.tr("A shape on each peg"))}
      </div>
      <ul class="peg-samples">${samples}</ul>
      ${problem ? refused : nothing}
      <p class="help">${words.tr("Only you see this. Your card brings it to your other devices.")}</p>
    </div>`;
}
