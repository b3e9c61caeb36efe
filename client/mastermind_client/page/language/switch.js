/** The list from which a language is chosen. Each is under its own name, so anyone finds theirs. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { LANGUAGE, rememberLanguage } from "./choice.js";

/** @type {Record<string, string>} */
const NAMES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

export function languageSwitch() {
  const options = Object.entries(NAMES).map(
    ([code, name]) => html`<option value=${code} lang=${code} ?selected=${code === LANGUAGE}>${name}</option>`,
  );
  return html`
    <label class="language-switch">
      <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
        <path d="M2 10a8 8 0 1 0 16 0 8 8 0 1 0-16 0h16M10 2c-4.5 4-4.5 12 0 16 4.5-4 4.5-12 0-16"/>
      </svg>
      <select aria-label=${words.tr("Language")} translate="no" @change=${choose}>${options}</select>
    </label>`;
}

/**
 * A big screen keeps its own in its address, so that the laptop which shows it is not changed too.
 * @param {Event} event
 */
function choose(event) {
  const code = /** @type {HTMLSelectElement} */ (event.target).value;
  if (/\/watch\/?$/i.test(location.pathname)) {
    const address = new URL(location.href);
    address.searchParams.set("language", code);
    location.replace(address);
  } else {
    rememberLanguage({ code, isUnsent: true });
  }
}
