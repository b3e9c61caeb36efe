/** Lets a keyboard play as in the terminal: pegs, Backspace, Enter, and a presentation's arrows. */

import { use } from "./actions.js";
import { steps } from "./offers.js";

/** @import { RulesView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

const ARROW_KEYS = new Map([
  ["ArrowLeft", "previous"],
  ["ArrowRight", "next"],
  // A presenter's remote control sends these.
  ["PageUp", "previous"],
  ["PageDown", "next"],
]);
const LETTER_OR_DIGIT = /^[A-Z0-9]$/;
const CODE_OF_LETTER_OR_DIGIT = /^(?:Key|Digit)(.)$/;

/**
 * @param {RoomController} room
 * @param {KeyboardEvent} event
 */
export function pressKey(room, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isCovered = document.querySelector("dialog[open]") !== null;
  if (room.view === null || isCovered || isShortcut || target.closest("input")) {
    return;
  }
  const symbol = typedSymbol(room.view.rules, event);
  const step = steps(room.view).find(({ action }) => action.word === ARROW_KEYS.get(event.key));
  if (step) {
    use(room, step);
  } else if (event.key === "Enter" && !target.closest("button, a")) {
    // By way of the button, so that Enter is ignored whenever a tap would be.
    /** @type {HTMLElement | null} */ (document.querySelector("[data-enter]"))?.click();
  } else if (room.isComposing && event.key === "Backspace") {
    room.edit((draft) => draft.takeBackLast());
  } else if (room.isComposing && isPeg(room.view.rules, symbol)) {
    room.edit((draft) => draft.place(symbol));
  } else if (room.isComposing && LETTER_OR_DIGIT.test(symbol)) {
    room.notify({ text: `There is no peg "${symbol}". Choose one of those below.`, tone: "bad" });
  } else {
    return;
  }
  event.preventDefault();
  // Otherwise the next Enter would press whichever button was last used.
  target.blur();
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
