/** Starts the page, and follows its links and its history. */

import { App, CARD_IN_LINK } from "./app.js";
import { followHistory } from "./browser/back-button.js";
import { KEY_IN_LINK } from "./browser/keys.js";
import { measureBoxes } from "./browser/measure.js";
import { screenPresses } from "./browser/presses.js";
import { sendChoices } from "./card/sending.js";
import { CARD_CHANGED } from "./card/stored.js";
import { LANGUAGE, LANGUAGE_CHOSEN } from "./language/choice.js";
import { applyPegStyle } from "./peg-style/choice.js";

/** @import { FetchPart } from "./app.js" */

Object.assign(window, { mastermind: { start } });

/**
 * boot.js calls this once the style sheet has come too.
 * @param {FetchPart} fetchPart
 * @param {() => string} wantedLanguage
 */
function start(fetchPart, wantedLanguage) {
  const app = new App(fetchPart);
  registerScheme();
  screenPresses();
  watchChoices();
  addEventListener("resize", measureBoxes);
  addEventListener("popstate", () => {
    const hasSecret = CARD_IN_LINK.test(location.hash) || KEY_IN_LINK.test(location.hash);
    if (hasSecret || followHistory(app.shownPath)) {
      void app.route();
    }
  });
  addEventListener("click", (event) => followLink(app, event));
  watchLanguage(wantedLanguage);
  void app.route();
}

/** Applies and sends them now, and whenever the card changes or another tab chooses. */
function watchChoices() {
  const refresh = () => {
    applyPegStyle();
    void sendChoices();
  };
  refresh();
  addEventListener(CARD_CHANGED, refresh);
  addEventListener("storage", applyPegStyle);
}

/**
 * Reloads for another language. It lets a change of cards finish first.
 * @param {() => string} wantedLanguage
 */
function watchLanguage(wantedLanguage) {
  const reloadIfChanged = () => {
    if (wantedLanguage() !== LANGUAGE) {
      location.reload();
    }
  };
  for (const change of [LANGUAGE_CHOSEN, CARD_CHANGED]) {
    addEventListener(change, () => setTimeout(reloadIfChanged));
  }
}

/** For styles/forced-colors.css. With `@property` in a style sheet, a reload crashes Chrome 85. */
function registerScheme() {
  const scheme = { name: "--scheme", syntax: "<color>", inherits: true, initialValue: "white" };
  // eslint-disable-next-line page/too-new -- Only Chromium needs it.
  CSS.registerProperty?.(scheme);
}

/**
 * Stays in this document, so that a second tap on a link is known for one on the next screen.
 * @param {App} app
 * @param {MouseEvent} event
 */
function followLink(app, event) {
  const link = /** @type {Element} */ (event.target).closest("a[href^='/']:not([target])");
  const wantsNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (link instanceof HTMLAnchorElement && !wantsNewTab) {
    event.preventDefault();
    app.go(link.pathname + link.search);
  }
}
