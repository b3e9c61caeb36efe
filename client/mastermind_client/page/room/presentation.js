/** A finished board that the owner steps through, with its grades and what its clues prove. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { factGrid } from "../pieces/fact-grid.js";
import { pegs, sizing, VEILED } from "../pieces/pegs.js";
import { emptyRow, MOST_PEGS_BESIDE_WORDS, playedRow } from "../pieces/rows.js";
import { sentence } from "../pieces/sentences.js";

/** @import { Presentation } from "../types.js" */

/** @param {Presentation} presentation */
export function presented(presentation) {
  const { title, progress, rules, facts } = presentation;
  return html`
    <section class="presentation" aria-labelledby="presentation-title" .style=${sizing(rules)}>
      <h2 id="presentation-title"><bdi>${title}</bdi> <span class="muted">${progress}</span></h2>
      <div class="board" data-measured ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS}
        ?data-by-place=${rules.by_place}>
        ${presentedSecret(presentation)}
        <ol class="rows" tabindex="0" aria-label=${words.tr("Guesses")}>${presentedRows(presentation)}</ol>
      </div>
      <div class="commentary" tabindex="0" role="group" aria-label=${words.tr("Remarks")}>
        ${remarksOn(presentation)}
        ${facts ? factGrid(rules, facts) : nothing}
      </div>
    </section>`;
}

/** @param {Presentation} presentation */
export function presentedSecret({ rules, secret }) {
  return html`
    <div class="secret" role="group" aria-label=${words.tr("The code")}
      data-state=${secret ? "revealed" : "hidden"}>
      ${pegs(rules, secret ? [...secret] : Array(rules.pegs).fill(VEILED))}
    </div>`;
}

/**
 * The rows so far, and an empty one for each that is to come.
 * @param {Presentation} presentation
 */
export function presentedRows({ rules, rows, steps, cited_rows: citedRows }) {
  const lines = rows.map((row, index) =>
    playedRow(rules, row, index + 1, {
      isCited: citedRows.includes(index + 1),
      isDiscussed: index === rows.length - 1,
    }),
  );
  while (lines.length < steps) {
    lines.push(emptyRow(rules, lines.length + 1));
  }
  return lines;
}

/** @param {Presentation} presentation */
export function remarksOn({ rules, remarks }) {
  const lines = remarks.map(({ text, tone }) => html`<p class=${tone}>${sentence(rules, text)}</p>`);
  return html`<div class="remarks">${lines}</div>`;
}
