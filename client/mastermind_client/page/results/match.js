/** Draws one kept match: its standings, and its boards round by round. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { roundSection, standingsSection } from "./boards.js";
import { ResultsController } from "./controller.js";
import { buttonRow, framed, remark, when } from "./frame.js";
import { upToList } from "./list.js";

/** @import { App } from "../app.js" */
/** @import { KeptMatch } from "../types.js" */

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
    title: (match) => (match ? when(match.line.at) : words.tr("Your match")),
    draw: (match) => page(results, match),
  });
}

/**
 * @param {Results} results
 * @param {KeptMatch} match
 */
function page(results, match) {
  const { line, standings, notes, buttons, round, rounds } = match;
  const onDeleted = () => {
    results.app.giveWayTo(upToList().path);
    results.app.announce(words.tr("It was deleted."));
  };
  return html`
    <p>
      <bdi class="strong">${line.outcome}</bdi>
      <span class="help">${line.title} · ${line.summary}</span>
    </p>
    ${notes.map(remark)}
    ${standings ? standingsSection(standings) : nothing}
    ${buttonRow(results, buttons, onDeleted)}
    ${roundSection(results, round, rounds > 1 ? roundPicker(results, rounds) : nothing)}`;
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
    (number) => html`
      <option value=${number} .selected=${number === chosen}>${words.tr("Round {number}", { number })}</option>`,
  );
  return html`
    <div class="pager">
      <button data-harmless ?data-unready=${chosen === 1} @click=${() => turnTo(chosen - 1)}>
        ${words.trc("a button: of rounds", "Earlier")}
      </button>
      <select aria-label=${words.tr("Round")} @change=${onChange}>${options}</select>
      <button data-harmless ?data-unready=${chosen === rounds} @click=${() => turnTo(chosen + 1)}>
        ${words.trc("a button: of rounds", "Later")}
      </button>
    </div>`;
}
