/** A past game, one guess at a time, with what the coach says of each. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { legend } from "../pieces/clues.js";
import { pegs, sizing, VEILED } from "../pieces/pegs.js";
import { emptyRow, MOST_PEGS_BESIDE_WORDS, playedRow } from "../pieces/rows.js";
import { sentence } from "../pieces/sentences.js";
import { ResultsController, withChoices } from "../results/controller.js";
import { framed, when } from "../results/frame.js";
import { reviewButton } from "../results/sheets.js";

/** @import { App, Screen } from "../app.js" */
/** @import { ReplayReply } from "../types.js" */

/** @typedef {ResultsController<ReplayReply>} Results */

/**
 * @param {App} app
 * @param {string} key
 * @returns {Screen}
 */
export function openReplay(app, key) {
  const question = () => ({ type: "replay_kept", key });
  /** @type {Results} */
  const results = new ResultsController(app, question, { afterCardChange: "/stats" });
  const earlierChoices = new URLSearchParams(results.choices);
  earlierChoices.delete("guess");
  const screen = framed(results, {
    up: { label: words.tr("Your statistics"), path: withChoices("/stats", earlierChoices) },
    title: (replay) => (replay ? when(replay.line.at) : words.tr("Your game")),
    draw: (replay) => page(results, replay),
  });
  const settle = () => {
    screen.settle?.();
    showLatestRow();
  };
  return { ...screen, settle };
}

/** Only the rows scroll, so that the buttons stay under the finger. */
function showLatestRow() {
  const row = document.querySelector(".replay [data-discussed]");
  if (row?.parentElement) {
    const rows = row.parentElement;
    rows.scrollTop += row.getBoundingClientRect().bottom - rows.getBoundingClientRect().bottom + 4;
  }
}

/**
 * @param {Results} results
 * @param {ReplayReply} replay
 */
function page(results, replay) {
  const { line, rules, steps, review } = replay;
  const turn = Math.min(results.chosenNumber("guess"), steps.length);
  /** @param {number} other */
  const goTo = (other) => results.choose({ guess: String(Math.min(Math.max(other, 1), steps.length)) });
  const said = steps[turn - 1].remarks.map(({ text, tone }) => html`<p class=${tone}>${sentence(rules, text)}</p>`);
  return html`
    <p class="help">${line.title} · ${line.outcome}</p>
    <div class="replay side-by-side" .style=${sizing(rules)}>
      ${board(replay, turn)}
      <div class="stack">
        <div class="pager">
          <button data-harmless ?data-unready=${turn === 1} @click=${() => goTo(turn - 1)}>
            ${words.trc("a button: of guesses", "Previous")}
          </button>
          <strong aria-live="polite">${words.tr("Guess {number} of {all}", { number: turn, all: steps.length })}</strong>
          <button data-harmless ?data-unready=${turn === steps.length} @click=${() => goTo(turn + 1)}>
            ${words.trc("a button: of guesses", "Next")}
          </button>
        </div>
        <div class="card page" aria-live="polite">${said}</div>
        ${reviewButton(results, rules, review)}
        ${legend(rules)}
      </div>
    </div>`;
}

/**
 * @param {ReplayReply} replay
 * @param {number} turn
 */
function board({ rules, rows, steps, code }, turn) {
  const { highlights } = steps[turn - 1];
  const drawn = rows.map((row, index) =>
    index < turn
      ? playedRow(rules, row, index + 1, { highlights, isDiscussed: index + 1 === turn })
      : emptyRow(rules, index + 1),
  );
  const symbols = code && turn === rows.length ? [...code] : Array(rules.pegs).fill(VEILED);
  const secret = html`<div class="secret" role="group" aria-label=${words.tr("The code")}>${pegs(rules, symbols)}</div>`;
  return html`
    <div class="board" data-measured ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS} ?data-by-place=${rules.by_place}>
      ${code ? secret : nothing}
      <ol class="rows" tabindex="0" aria-label=${words.tr("Guesses")}>${drawn}</ol>
    </div>`;
}
