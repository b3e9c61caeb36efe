/**
 * Draws the server's sentences, with the codes in them as small pegs.
 *
 * Write html`<p>${sentence(rules, text)}</p>` wherever the coach or a result speaks, and never for
 * what a person wrote. `spokenSentence` gives the same as plain text, for `app.announce`.
 *
 * A code is a whole word of the board's colors, as long as a row. Digits and letters read well as
 * they are. A word in quotes, in a name or in a room's code stays text, even if it is a code too.
 */

import { html } from "lit-html";
import { isInAName } from "../link/names.js";
import { pegs, spokenPegs } from "./pegs.js";

/** @import { RulesView } from "../types.js" */

/** What is before a word in capitals, the word, and its punctuation. */
const WORD_IN_CAPITALS = /(^|[\s(¿¡])([A-Z_]{2,})([.,:;!?)]*)(?=\s(?!»)|$)/g;

/**
 * @param {RulesView} rules
 * @param {string} text
 */
export function sentence(rules, text) {
  const parts = [];
  let drawn = 0;
  for (const { 0: whole, 1: before, 2: word, 3: punctuation, index } of text.matchAll(WORD_IN_CAPITALS)) {
    if (isCode(rules, word)) {
      parts.push(text.slice(drawn, index) + before);
      parts.push(html`<span class="said-code">${pegs(rules, [...word])}${punctuation}</span>`);
      drawn = index + whole.length;
    }
  }
  return [...parts, text.slice(drawn)];
}

/**
 * @param {RulesView} rules
 * @param {string} text
 */
export function spokenSentence(rules, text) {
  return text.replace(WORD_IN_CAPITALS, (whole, before, word, punctuation) =>
    isCode(rules, word) ? before + spokenPegs(rules, [...word]) + punctuation : whole,
  );
}

/**
 * @param {RulesView} rules
 * @param {string} word
 */
function isCode(rules, word) {
  const colors = rules.symbols.filter(({ name }) => name).map(({ symbol }) => symbol);
  const isRow = word.length === rules.pegs && [...word].every((symbol) => colors.includes(symbol));
  return isRow && !isInAName(word);
}
