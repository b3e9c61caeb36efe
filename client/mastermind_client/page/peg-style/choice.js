/**
 * The person's choice of colors and shapes. The browser remembers it, so that no peg is ever drawn
 * without it, and the server keeps it with the card.
 */

import { browserMemory } from "../browser/memory.js";

/** @import { PegStyle } from "../types.js" */

/** @returns {PegStyle & {isUnsent?: boolean}} Unsent, it is not with the card yet. */
export function pegStyle() {
  return browserMemory.recall("peg-style") ?? { colorblind: false, shapes: false };
}

/** @param {PegStyle & {isUnsent?: boolean}} style */
export function rememberPegStyle(style) {
  browserMemory.remember("peg-style", style);
  applyPegStyle();
}

/** styles/peg-style.css does the rest. */
export function applyPegStyle() {
  const { colorblind, shapes } = pegStyle();
  document.documentElement.toggleAttribute("data-colorblind", colorblind);
  document.documentElement.toggleAttribute("data-shapes", shapes);
}
