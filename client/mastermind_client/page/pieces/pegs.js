/** Draws pegs, alone and in a row. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";

/** @import { CodeView, RulesView } from "../types.js" */

/** Stands for a peg that is there, but is hidden from the viewer. */
export const VEILED = "?";
export const EMPTY = "";
/** The empty hole, where the rules let it be played. */
const HOLE = "_";
/** For pictures that belong to no game. */
export const COLORS = [
  { symbol: "R", name: words.trc("a color, in a list", "red") },
  { symbol: "Y", name: words.trc("a color, in a list", "yellow") },
  { symbol: "B", name: words.trc("a color, in a list", "blue") },
  { symbol: "G", name: words.trc("a color, in a list", "green") },
  { symbol: "P", name: words.trc("a color, in a list", "purple") },
  { symbol: "W", name: words.trc("a color, in a list", "white") },
  { symbol: "O", name: words.trc("a color, in a list", "orange") },
  { symbol: "C", name: words.trc("a color, in a list", "cyan") },
  { symbol: "M", name: words.trc("a color, in a list", "magenta") },
  { symbol: "L", name: words.trc("a color, in a list", "lime") },
  { symbol: "T", name: words.trc("a color, in a list", "teal") },
  { symbol: "K", name: words.trc("a color, in a list", "black") },
];
/** The kind of key peg for each character of a clue by place. */
const PLACE_MARKS = new Map([
  ["x", "exact"],
  ["o", "partial"],
  ["-", "miss"],
]);

/**
 * A peg with its letter, or a hole. The B of a game of letters has no name, and is not blue.
 * @param {RulesView} rules
 * @param {string} symbol
 * @param {object} [options]
 * @param {boolean} [options.held]
 * @param {string} [options.mark] The peg's part of a clue by place.
 * @param {boolean} [options.isLit] Whether the coach is speaking of the peg.
 * @param {boolean} [options.isMarkLit]
 * @param {() => void} [options.onClick] A click is only ever a shortcut.
 */
export function peg(rules, symbol, { held = false, mark = "", isLit, isMarkLit, onClick } = {}) {
  const isCapital = /[A-Z]/.test(symbol);
  const isColor = isCapital && symbolName(rules, symbol) !== symbol;
  const kind = PLACE_MARKS.get(mark);
  const badge = kind ? html`<span class="mark ${kind}" ?data-lit=${isMarkLit}></span>` : nothing;
  return html`<span class="peg" data-symbol=${symbol} data-color=${isColor ? symbol : nothing}
    ?data-letter=${isCapital && !isColor} ?data-held=${held}
    ?data-lit=${isLit} ?data-clickable=${onClick} @click=${onClick}>${symbol}${badge}</span>`;
}

/**
 * @param {RulesView} rules
 * @param {string} symbol
 */
export function symbolName(rules, symbol) {
  if (symbol === EMPTY) {
    // Where an empty hole can be played, a place that is still open needs another word.
    const hasHole = rules.symbols.some((known) => known.symbol === HOLE);
    return hasHole ? words.trc("a place still to fill", "open") : words.trc("a place still to fill", "empty");
  }
  if (symbol === VEILED) {
    return words.trc("of a peg", "hidden");
  }
  return rules.symbols.find((known) => known.symbol === symbol)?.name || symbol;
}

/**
 * A row of pegs, which a screen reader reads by their names.
 * @param {RulesView} rules
 * @param {string[]} symbols
 * @param {(symbol: string, place: number) => unknown} [draw]
 */
export function pegs(rules, symbols, draw = (symbol) => peg(rules, symbol)) {
  return html`<span class="pegs" role="img" aria-label=${spokenPegs(rules, symbols)}>${symbols.map(draw)}</span>`;
}

/**
 * @param {RulesView} rules
 * @param {string[]} symbols
 */
export function spokenPegs(rules, symbols) {
  return symbols.map((symbol) => symbolName(rules, symbol)).join(", ");
}

/**
 * The secret as anyone may see it: empty until it is set, and veiled until the round ends.
 * @param {RulesView} rules
 * @param {CodeView} code
 * @returns {string[]}
 */
export function publicSecret(rules, code) {
  if (code.state === "revealed" && code.pegs) {
    return [...code.pegs];
  }
  return Array(rules.pegs).fill(code.state === "hidden" ? VEILED : EMPTY);
}

/**
 * The CSS variables that size a board to its rules.
 * @param {RulesView} rules
 */
export function sizing(rules) {
  return `--pegs: ${rules.pegs}; --key-columns: ${Math.ceil(rules.pegs / 2)}`;
}
