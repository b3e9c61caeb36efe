/** "How to play", in four pictures. It needs no room, so it has a dialog of its own. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { keyPegs } from "./clues.js";
import { pegs, sizing } from "./pegs.js";

/** @import { RulesView } from "../types.js" */

/** As much of the rules as the pictures need. */
const EXAMPLE = /** @type {RulesView} */ ({
  pegs: 4,
  symbols: [
    { symbol: "R", name: "red" },
    { symbol: "Y", name: "yellow" },
    { symbol: "B", name: "blue" },
    { symbol: "G", name: "green" },
    { symbol: "P", name: "purple" },
    { symbol: "W", name: "white" },
  ],
});
const SECRET = "RYBG";

/** Each guess has the clue that `SECRET` gives it. */
const STEPS = [
  {
    text: "A black mark means right color, right place. Here that is the red peg.",
    guess: { code: "RPPP", exact: 1, partial: 0 },
  },
  {
    text: "A white mark means right color, wrong place. Here that is the green peg.",
    guess: { code: "GPPP", exact: 0, partial: 1 },
  },
  {
    text: "A clue never says which pegs it means. Compare your rows to work it out.",
    guess: { code: "RBYP", exact: 1, partial: 2 },
  },
  {
    text: "All black: you win! Try to get there in few guesses.",
    guess: { code: SECRET, exact: 4, partial: 0 },
  },
];

/** @param {() => void} [showRules] In a room, shows the rules of its own game. */
export function showHowToPlay(showRules) {
  const dialog = new Dialog();
  const turnToRules = () => {
    dialog.close();
    showRules?.();
  };
  const content = html`
    <div class="sheet-body how-to-play" tabindex="0" role="document" .style=${sizing(EXAMPLE)}>
      <section>
        <p>Find the hidden code. Each guess earns a clue. Say the code is:</p>
        <div class="picture code">${pegs(EXAMPLE, [...SECRET])}</div>
      </section>
      ${STEPS.map(step)}
      ${showRules ? html`<button @click=${turnToRules}>This game's rules</button>` : nothing}
    </div>`;
  dialog.show("How to play", content);
}

/** @param {(typeof STEPS)[number]} step */
function step({ text, guess: { code, exact, partial } }) {
  const words = `${exact} black, ${partial} white`;
  return html`
    <section>
      <div class="picture">
        ${pegs(EXAMPLE, [...code])}
        ${keyPegs(EXAMPLE, { exact, partial })}
        <span>${words}</span>
      </div>
      <p>${text}</p>
    </section>`;
}

export function howToPlayButton() {
  return html`<button @click=${() => showHowToPlay()}>How to play</button>`;
}
