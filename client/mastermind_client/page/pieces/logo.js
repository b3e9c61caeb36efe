/** Draws the game's name under four pegs. */

import { html } from "lit-html";

export function logo() {
  const colors = [..."RYBG"].map(
    (symbol) => html`<span class="peg" data-symbol=${symbol} data-color=${symbol}>${symbol}</span>`,
  );
  return html`
    <span class="logo">
      <span class="pegs" aria-hidden="true">${colors}</span>
      Mastermind
    </span>`;
}
