/** Making a row of pegs at a keyboard: their letters, Backspace and Enter. */

import { words } from "../browser/words.js";

/** @import { RulesView } from "../types.js" */
/** @import { Composer } from "./composing.js" */

const LETTER_OR_DIGIT = /^[A-Z0-9]$/;
const CODE_OF_LETTER_OR_DIGIT = /^(?:Key|Digit)(.)$/;

/**
 * Whether a key is neither a shortcut nor typed into a field.
 * @param {KeyboardEvent} event
 */
export function isForTheGame({ target, ctrlKey, metaKey, altKey }) {
  return !(ctrlKey || metaKey || altKey || /** @type {Element} */ (target).closest("input"));
}

/**
 * @param {Composer} composer
 * @param {RulesView} rules
 * @param {KeyboardEvent} event
 */
export function typeKey(composer, rules, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const symbol = typedSymbol(rules, event);
  if (event.key === "Enter" && !target.closest("button, a")) {
    // By way of the button, so that Enter is ignored whenever a tap would be.
    const layer = document.querySelector("dialog[open]") ?? document;
    /** @type {HTMLElement | null} */ (layer.querySelector("[data-enter]"))?.click();
  } else if (composer.isComposing && event.key === "Backspace") {
    composer.edit((draft) => draft.takeBackLast());
  } else if (composer.isComposing && isPeg(rules, symbol)) {
    composer.edit((draft) => draft.place(symbol));
  } else if (composer.isComposing && LETTER_OR_DIGIT.test(symbol)) {
    const text = words.tr('There is no peg "{letter}". Choose one of those below.', { letter: symbol });
    composer.notify({ text, tone: "bad" });
  } else {
    return;
  }
  useUp(event);
}

/** @param {KeyboardEvent} event */
export function useUp(event) {
  event.preventDefault();
  // Otherwise the next Enter would press whichever button was last used.
  /** @type {HTMLElement} */ (event.target).blur();
}

/**
 * Stops a click on a button from moving the focus, so that Enter afterwards goes on with the game.
 * @param {MouseEvent} event
 */
export function keepFocus(event) {
  const button = /** @type {HTMLElement} */ (event.target).closest("button");
  if (button && !button.form) {
    event.preventDefault();
    /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  }
}

/**
 * What a key types or, in a layout such as Russian, the Latin letter that is printed on it too.
 * @param {RulesView} rules
 * @param {KeyboardEvent} event
 */
function typedSymbol(rules, { key, code }) {
  const typed = key.toUpperCase();
  if (isPeg(rules, typed) || LETTER_OR_DIGIT.test(typed)) {
    return typed;
  }
  return CODE_OF_LETTER_OR_DIGIT.exec(code)?.[1] ?? typed;
}

/**
 * @param {RulesView} rules
 * @param {string} symbol
 */
function isPeg(rules, symbol) {
  return rules.symbols.some((known) => known.symbol === symbol);
}
