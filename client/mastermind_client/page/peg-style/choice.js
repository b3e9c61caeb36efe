/**
 * The person's choice of colors and shapes. The browser remembers it, so that no peg is ever drawn
 * without it, and the server keeps it with the card.
 */

import { browserMemory } from "../browser/memory.js";
import { cardFor } from "../card/stored.js";

/** @import { CardReply, PegStyle } from "../types.js" */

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

/**
 * Follows a choice that was made on another device, unless one made here is still to be sent.
 * @param {string} server
 * @param {CardReply} reply
 */
export function followPegStyle(server, { card, peg_style: kept }) {
  if (kept && card === cardFor(server) && !pegStyle().isUnsent) {
    rememberPegStyle(kept);
  }
}
