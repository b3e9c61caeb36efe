/** Draws how people did, in a match or a challenge: the standings, and a round's code and boards. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { legend } from "../pieces/clues.js";
import { nameOf, smallPrint } from "../pieces/names.js";
import { pegs, sizing } from "../pieces/pegs.js";
import { playedRow } from "../pieces/rows.js";
import { placesTable } from "./frame.js";
import { reviewButton } from "./sheets.js";

/** @import { KeptBoard, KeptRound, RulesView, Standings } from "../types.js" */
/** @import { ResultsController } from "./controller.js" */

/** @typedef {ResultsController<any>} Results */

/** @param {Standings} standings */
export function standingsSection({ headings, rows, caption }) {
  return html`
    <section class="card" aria-labelledby="standings-title">
      <h2 id="standings-title">${words.tr("Standings")}</h2>
      ${placesTable(words.tr("Standings"), headings, rows)}
      ${caption ? html`<p class="help">${caption}</p>` : nothing}
    </section>`;
}

/**
 * @param {Results} results
 * @param {KeptRound} round
 * @param {unknown} [picker] What turns to another round.
 */
export function roundSection(results, round, picker) {
  const { rules } = round;
  return html`
    <section class="card" aria-label=${round.title || nothing} .style=${sizing(rules)}>
      ${picker}
      ${round.title ? html`<h2 aria-live="polite">${round.title}</h2>` : nothing}
      ${secret(rules, round.code)}
      <div class="small-boards">${round.boards.map((each) => board(results, rules, each))}</div>
      ${legend(rules)}
    </section>`;
}

/**
 * @param {RulesView} rules
 * @param {string | null} code
 */
function secret(rules, code) {
  if (code === null) {
    return nothing;
  }
  return html`
    <div class="secret" role="group" aria-label=${words.tr("The code")}>
      ${pegs(rules, [...code])}<span class="caption" aria-hidden="true">${words.tr("The code")}</span>
    </div>`;
}

/**
 * @param {Results} results
 * @param {RulesView} rules
 * @param {KeptBoard} board
 */
function board(results, rules, { name, color, members, code, rows, solved, status, accuracy, review }) {
  return html`
    <div class="small-board" role="group" aria-label=${name} ?data-solved=${solved}>
      <h3>${nameOf({ name, color })}</h3>
      ${smallPrint(members)}
      <p class="muted">${status}</p>
      ${secret(rules, code)}
      <ol class="rows small">${rows.map((row, index) => playedRow(rules, row, index + 1))}</ol>
      <div class="verdict"><strong>${accuracy}</strong>${review ? reviewButton(results, rules, review) : nothing}</div>
    </div>`;
}
