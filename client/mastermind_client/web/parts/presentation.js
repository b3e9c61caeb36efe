/** A finished board that the owner steps through, with its grades and what its clues prove. */

import { factGrid } from "../coach/fact-grid.js";
import {
  emptyRow,
  MOST_PEGS_BESIDE_WORDS,
  pegs,
  playedRow,
  sizing,
  VEILED,
} from "../room/board.js";
import { html, nothing } from "../vendor/lit-html.js";

/** @import { Presentation } from "../types.js" */

/** @param {Presentation} presentation */
export function presented(presentation) {
  const { title, progress, rules, remarks, facts } = presentation;
  // The big screen cannot scroll, so there the print gets smaller as there is more to say.
  const letters = remarks.reduce((sum, { text }) => sum + text.length, 0);
  return html`
    <section class="presentation" aria-labelledby="presentation-title" tabindex="0"
      .style=${`${sizing(rules)}; --steps: ${presentation.steps}`}>
      <h2 id="presentation-title"><bdi>${title}</bdi> <span class="muted">${progress}</span></h2>
      ${boardSoFar(presentation)}
      <div class="commentary">
        <div class="remarks" .style=${`--letters: ${letters}`}>
          ${remarks.map(({ text, tone }) => html`<p class=${tone}>${text}</p>`)}
        </div>
        ${facts ? factGrid(rules, facts) : nothing}
      </div>
    </section>`;
}

/** @param {Presentation} presentation */
function boardSoFar({ rules, rows, steps, cited_rows: citedRows, secret }) {
  const lines = rows.map((row, index) =>
    playedRow(rules, row, index + 1, { isCited: citedRows.includes(index + 1) }),
  );
  while (lines.length < steps) {
    lines.push(emptyRow(rules, lines.length + 1));
  }
  return html`
    <div class="board" ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS}
      ?data-by-place=${rules.by_place}>
      <div class="secret" role="group" aria-label="The code"
        data-state=${secret ? "revealed" : "hidden"}>
        ${pegs(rules, secret ? [...secret] : Array(rules.pegs).fill(VEILED))}
      </div>
      <ol class="rows" tabindex="0" aria-label="Guesses">${lines}</ol>
    </div>`;
}
