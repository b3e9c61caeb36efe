/** Starts the page, and follows its links and its history. */

import { App, CARD_IN_LINK } from "./app.js";
import { followHistory } from "./browser/back-button.js";
import { KEY_IN_LINK } from "./browser/keys.js";
import { measureBoxes } from "./browser/measure.js";
import { screenPresses } from "./browser/presses.js";
import { watchPegStyle } from "./peg-style/sending.js";

/** @import { FetchPart } from "./app.js" */

Object.assign(window, { mastermind: { start } });

/**
 * boot.js calls this once the style sheet has come too.
 * @param {FetchPart} fetchPart
 */
function start(fetchPart) {
  const app = new App(fetchPart);
  registerScheme();
  screenPresses();
  watchPegStyle();
  addEventListener("resize", measureBoxes);
  addEventListener("popstate", () => {
    const hasSecret = CARD_IN_LINK.test(location.hash) || KEY_IN_LINK.test(location.hash);
    if (hasSecret || followHistory(app.shownPath)) {
      void app.route();
    }
  });
  addEventListener("click", (event) => followLink(app, event));
  void app.route();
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
