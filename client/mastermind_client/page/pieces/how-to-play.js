/** "How to play", in four pictures. It needs no room, so it has a dialog of its own. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { words } from "../browser/words.js";
import { keyPegs } from "./clues.js";
import { COLORS, pegs, sizing } from "./pegs.js";

/** @import { RulesView } from "../types.js" */

/** As much of the rules as the pictures need. */
const EXAMPLE = /** @type {RulesView} */ ({
  pegs: 4,
  symbols: COLORS,
});
const SECRET = "RYBG";

/** Each guess has the clue that `SECRET` gives it. */
const STEPS = [
  {
    text: words.tr("A black mark means right color, right place. Here that is the red peg."),
    guess: { code: "RPPP", exact: 1, partial: 0 },
  },
  {
    text: words.tr("A white mark means right color, wrong place. Here that is the green peg."),
    guess: { code: "GPPP", exact: 0, partial: 1 },
  },
  {
    text: words.tr("A clue never says which pegs it means. Compare your rows to work it out."),
    guess: { code: "RBYP", exact: 1, partial: 2 },
  },
  {
    text: words.tr("All black: you win! Try to get there in few guesses."),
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
        <p>${words.tr("Find the hidden code. Each guess earns a clue. Say the code is:")}</p>
        <div class="picture code">${pegs(EXAMPLE, [...SECRET])}</div>
      </section>
      ${STEPS.map(step)}
      ${showRules ? html`<button @click=${turnToRules}>${words.tr("This game's rules")}</button>` : nothing}
    </div>`;
  dialog.show(words.tr("How to play"), content);
}

/** @param {(typeof STEPS)[number]} step */
function step({ text, guess: { code, exact, partial } }) {
  const black = words.trn("{count} black", "{count} black", exact);
  const white = words.trn("{count} white", "{count} white", partial);
  return html`
    <section>
      <div class="picture">
        ${pegs(EXAMPLE, [...code])}
        ${keyPegs(EXAMPLE, { exact, partial })}
        <span>${black}, ${white}</span>
      </div>
      <p>${text}</p>
    </section>`;
}

export function howToPlayButton() {
  return html`<button @click=${() => showHowToPlay()}>${words.tr("How to play")}</button>`;
}
