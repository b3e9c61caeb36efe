/** Draws clues: as key pegs, in words, and in the legend that explains them. */

import { html, nothing } from "lit-html";
import { lastOf } from "../browser/lists.js";
import { words } from "../browser/words.js";

/** @import { BoardView, ClueView, RowView, RulesView } from "../types.js" */

/**
 * The key pegs: black or green for exact, white or yellow for partial, and holes for the rest.
 * @param {RulesView} rules
 * @param {Pick<ClueView, "exact" | "partial"> | null} clue
 * @param {number[]} [lit] Those that the coach is speaking of, counted from 1.
 */
export function keyPegs(rules, clue, lit = []) {
  const exact = clue?.exact ?? 0;
  const partial = clue?.partial ?? 0;
  if (rules.by_place && clue) {
    // The marks are hidden, and a row of key pegs would be taken for them.
    return html`
      <span class="keys counted" aria-hidden="true">
        ${exact}<span class="key exact"></span>${partial}<span class="key partial"></span>
      </span>`;
  }
  const kinds = Array(rules.pegs).fill("hole");
  kinds.fill("exact", 0, exact).fill("partial", exact, exact + partial);
  if (clue && exact + partial === 0 && rules.miss_mark) {
    kinds[0] = "none";
  }
  return html`
    <span class="keys" data-keys=${rules.keys} aria-hidden="true">
      ${kinds.map((kind, index) => html`<span class="key ${kind}" ?data-lit=${lit.includes(index + 1)}></span>`)}
    </span>`;
}

/**
 * The key pegs of a board's last row, if it has one.
 * @param {RulesView} rules
 * @param {BoardView} board
 */
export function latestClue(rules, board) {
  const row = lastOf(board.rows);
  if (row === undefined) {
    return nothing;
  }
  return html`${keyPegs(rules, row.clue)}<span class="unseen">${spokenClue(row)}</span>`;
}

/**
 * A row's clue as it is said aloud.
 * @param {RowView} row
 */
export function spokenClue(row) {
  if (row.clue === null) {
    return words.tr("out of time");
  }
  return row.clue.spoken || row.clue.text;
}

/**
 * A guess and its clue, as they are said aloud.
 * @param {number} number
 * @param {string} pegs Their names, or "" where they are hidden.
 * @param {RowView} row
 */
export function spokenGuess(number, pegs, row) {
  const values = { number, pegs, clue: spokenClue(row) };
  return pegs ? words.tr("Guess {number}: {pegs}. {clue}.", values) : words.tr("Guess {number}: {clue}.", values);
}

/**
 * A clue in the rule set's words. Where they need two lines, they break after a comma.
 * @param {RowView} row
 */
export function clueWords(row) {
  const text = row.clue?.text ?? spokenClue(row);
  const phrases = text.match(/[^,]+,?/g) ?? [];
  const drawn = phrases.map((phrase) => html`<span class="phrase">${phrase.trim()}</span> `);
  if (!row.clue?.spoken) {
    return drawn;
  }
  return html`
    <span aria-hidden="true">${drawn}</span>
    <span class="unseen">${row.clue.spoken}</span>`;
}

/** @param {RulesView} rules */
export function legend(rules) {
  if (rules.by_place) {
    return html`
      <p class="legend">
        ${legendEntry("mark exact", words.trc("a sign in a clue", "Tick:"), rules.exact_meaning)}
        ${legendEntry("mark partial", words.trc("a sign in a clue", "Arrows:"), rules.partial_meaning)}
        ${legendEntry("mark miss", words.trc("a sign in a clue", "Dash:"), rules.miss_meaning)}
      </p>`;
  }
  const [exact, partial] =
    rules.keys === "flags"
      ? [words.trc("a sign in a clue", "Green:"), words.trc("a sign in a clue", "Yellow:")]
      : [words.trc("a sign in a clue", "Black:"), words.trc("a sign in a clue", "White:")];
  /** @type {(mark: string, meaning: string) => string} The grid writes its clues in "x" and "o". */
  const withSign = (mark, meaning) => (/^[xo]$/.test(mark) ? `${mark} = ${meaning}` : meaning);
  return html`
    <p class="legend" data-keys=${rules.keys}>
      ${legendEntry("key exact", exact, withSign(rules.exact_mark, rules.exact_meaning))}
      ${legendEntry("key partial", partial, withSign(rules.partial_mark, rules.partial_meaning))}
      ${rules.miss_mark ? legendEntry("key none", `${rules.miss_mark}:`, rules.miss_meaning) : nothing}
    </p>`;
}

/**
 * @param {string} look
 * @param {string} name
 * @param {string} meaning
 */
function legendEntry(look, name, meaning) {
  return html`<span><span class=${look} role="img" aria-label=${name}></span>${meaning}</span>`;
}

/**
 * The rules as they look where pegs are hidden. Marks by place are hidden with them.
 * @param {RulesView} rules
 */
export function withCounts(rules) {
  return rules.by_place ? { ...rules, by_place: false, miss_mark: "" } : rules;
}
