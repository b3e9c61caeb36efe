/** How dates and numbers are written: in the page's language, as the reader's country has it. */

import { LANGUAGE } from "./choice.js";

export const LOCALE = navigator.languages.find((tag) => tag.split("-")[0] === LANGUAGE) ?? LANGUAGE;
