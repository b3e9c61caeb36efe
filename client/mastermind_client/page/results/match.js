/** Draws one kept match: its standings, and its boards round by round. */

import { html, nothing } from "lit-html";
import { legend } from "../pieces/clues.js";
import { nameOf, smallPrint } from "../pieces/names.js";
import { pegs, sizing } from "../pieces/pegs.js";
import { playedRow } from "../pieces/rows.js";
import { ResultsController } from "./controller.js";
import { buttonRow, framed, placesTable, remark, when } from "./frame.js";
import { upToList } from "./list.js";
import { reviewButton } from "./sheets.js";

/** @import { App } from "../app.js" */
/** @import { KeptBoard, KeptMatch, RulesView, Standings } from "../types.js" */

/** @typedef {ResultsController<KeptMatch>} Results */

/**
 * @param {App} app
 * @param {string} key
 */
export function openMatch(app, key) {
  /** @type {Results} */
  const results = new ResultsController(app, () => ({
    type: "open_kept",
    key,
    round: results.chosenNumber("round"),
  }));
  return framed(results, {
    up: upToList(),
    title: (match) => (match ? when(match.line.at) : "Your match"),
    draw: (match) => page(results, match),
  });
}

/**
 * @param {Results} results
 * @param {KeptMatch} match
 */
function page(results, match) {
  const { line, standings, notes, buttons } = match;
  const onDeleted = () => {
    results.giveWayTo(upToList().path);
    results.app.announce("It was deleted.");
  };
  return html`
    <p>
      <bdi class="strong">${line.outcome}</bdi>
      <span class="help">${line.title} · ${line.summary}</span>
    </p>
    ${notes.map(remark)}
    ${standings ? standingsSection(standings) : nothing}
    ${buttonRow(results, buttons, onDeleted)}
    ${roundSection(results, match)}`;
}

/** @param {Standings} standings */
function standingsSection({ headings, rows, caption }) {
  return html`
    <section class="card" aria-labelledby="standings-title">
      <h2 id="standings-title">Standings</h2>
      ${placesTable("Standings", headings, rows)}
      ${caption ? html`<p class="help">${caption}</p>` : nothing}
    </section>`;
}

/**
 * @param {Results} results
 * @param {KeptMatch} match
 */
function roundSection(results, { round, rounds }) {
  const { rules } = round;
  return html`
    <section class="card" aria-labelledby="round-title" .style=${sizing(rules)}>
      ${rounds > 1 ? roundPicker(results, rounds) : nothing}
      <h2 id="round-title" aria-live="polite">${round.title}</h2>
      ${secret(rules, round.code)}
      <div class="small-boards">${round.boards.map((each) => board(results, rules, each))}</div>
      ${legend(rules)}
    </section>`;
}

/**
 * @param {Results} results
 * @param {number} rounds
 */
function roundPicker(results, rounds) {
  const chosen = results.chosenNumber("round");
  const numbers = Array.from({ length: rounds }, (_, index) => index + 1);
  /** @param {number} number */
  const turnTo = (number) => {
    if (numbers.includes(number)) {
      results.choose({ round: String(number) });
      void results.refresh();
    }
  };
  const onChange = (/** @type {Event} */ event) =>
    turnTo(Number(/** @type {HTMLSelectElement} */ (event.target).value));
  const options = numbers.map(
    (number) => html`<option value=${number} .selected=${number === chosen}>Round ${number}</option>`,
  );
  return html`
    <div class="pager">
      <button data-harmless ?data-unready=${chosen === 1} @click=${() => turnTo(chosen - 1)}>Earlier</button>
      <select aria-label="Round" @change=${onChange}>${options}</select>
      <button data-harmless ?data-unready=${chosen === rounds} @click=${() => turnTo(chosen + 1)}>Later</button>
    </div>`;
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
    <div class="secret" role="group" aria-label="The code">
      ${pegs(rules, [...code])}<span class="caption" aria-hidden="true">The code</span>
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
