/** The person's choice of language. The scripts come translated, so a change takes a reload. */

import { browserMemory } from "../browser/memory.js";

/** The window's event for a language that is chosen, or that comes with a card. */
export const LANGUAGE_CHOSEN = "languagechosen";

/** The one that the page is in. */
export const LANGUAGE = document.documentElement.lang;

/** @returns {{code: string, isUnsent?: boolean} | null} Unsent, it is not with the card yet. */
export function chosenLanguage() {
  return browserMemory.recall("language");
}

/** @param {{code: string, isUnsent?: boolean}} choice boot.js reads it too. */
export function rememberLanguage(choice) {
  browserMemory.remember("language", choice);
  dispatchEvent(new Event(LANGUAGE_CHOSEN));
}
