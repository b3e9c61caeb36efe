/** Nobody can scroll a big screen, so what is too large for its place is drawn smaller. */

import { html } from "lit-html";

const SMALLEST_SCALE = 0.1;
const PRECISION = 0.01;

/** @type {WeakMap<Element, string>} What each place held, and its size, when it was last fitted. */
const lastFitted = new WeakMap();

/**
 * A place whose size the style sheet fixes, with content that `shrinkToFit` will scale to it.
 * @param {string} name Its class.
 * @param {unknown} content Sized in ems.
 */
export function place(name, content) {
  return html`<div class="shrinking ${name}"><div>${content}</div></div>`;
}

/** Call it after each drawing. It measures only the places that have changed. */
export function shrinkToFit() {
  for (const box of document.querySelectorAll(".shrinking")) {
    const state = [box.clientWidth, box.clientHeight, box.textContent].join();
    if (lastFitted.get(box) !== state) {
      lastFitted.set(box, state);
      scaleContent(box);
    }
  }
}

/**
 * Finds the largest scale that fits by halving, since text wraps anew at each.
 * @param {Element} box
 */
function scaleContent(box) {
  const content = /** @type {HTMLElement} */ (box.firstElementChild);
  const fitsAt = (/** @type {number} */ scale) => {
    content.style.fontSize = `${scale}em`;
    return content.offsetWidth <= box.clientWidth && content.offsetHeight <= box.clientHeight;
  };
  if (fitsAt(1)) {
    return;
  }
  let fitting = SMALLEST_SCALE;
  let tooLarge = 1;
  while (tooLarge - fitting > PRECISION) {
    const middle = (fitting + tooLarge) / 2;
    if (fitsAt(middle)) {
      fitting = middle;
    } else {
      tooLarge = middle;
    }
  }
  content.style.fontSize = `${fitting}em`;
}
