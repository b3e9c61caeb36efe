/** Starts the page: shows the screen for the address, and lends each screen the browser. */

import { followHistory } from "./back-button.js";
import { browserMemory } from "./memory.js";
import "./presses.js";
import { render } from "./translation.js";

/**
 * @typedef {object} Screen
 * @property {() => unknown} draw Returns the template of the whole page.
 * @property {() => void} [settle] Does what a template cannot, such as scrolling, once it is drawn.
 * @property {() => void} close
 */

/** What only some visitors need. Each is fetched when it is first used. */
const PARTS = {
  cardReminder: () => import("./card/reminder.js"),
  cardSheet: () => styled(import("./card/sheet.js"), "card/sheet.css"),
  download: () => import("./sheets/download.js"),
  everyBoard: () => import("./parts/every-board.js"),
  factGrid: () => import("./coach/fact-grid.js"),
  howToPlay: () => import("./coach/how-to-play.js"),
  invitation: () => import("./sheets/invitation.js"),
  offers: () => import("./sheets/offers.js"),
  outcome: () => import("./parts/outcome.js"),
  page: () => import("./sheets/page.js"),
  panel: () => import("./parts/panel.js"),
  presentation: () => import("./parts/presentation.js"),
  proposals: () => import("./parts/proposals.js"),
  resultsKept: () => import("./parts/results-kept.js"),
  settings: () => import("./sheets/settings.js"),
  summary: () => import("./parts/summary.js"),
};

/** @typedef {keyof typeof PARTS} PartName */
/**
 * @template {PartName} Name
 * @typedef {Awaited<ReturnType<(typeof PARTS)[Name]>>} Part
 */

/**
 * @typedef {<File>(file: Promise<File>) => Promise<File | null>} Loader It is in index.html. A file
 *   that cannot be fetched is null, and the page then says so and reloads as soon as it can.
 */

const CARD_IN_LINK = /^#card=/i;
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));
/** @type {Map<string, Promise<unknown>>} */
const styleSheets = new Map();
/** @type {(name: string) => Promise<unknown>} It is in index.html. */
let addStyleSheet;

/**
 * Waits for a module, and for the style sheet that only it needs.
 * @template Module
 * @param {Promise<Module>} module
 * @param {string} name
 */
async function styled(module, name) {
  styleSheets.set(name, styleSheets.get(name) ?? addStyleSheet(name));
  const [loaded] = await Promise.all([module, styleSheets.get(name)]);
  return loaded;
}

export class App {
  /** The address of the screen that is shown. */
  shownPath = location.pathname;
  /** @type {Screen | null} */
  #screen = null;
  #loadedFrom = location.pathname;
  /** @type {Map<PartName, any>} Each is null from when it is asked for until it has come. */
  #parts = new Map();
  #load;

  /** @param {Loader} load */
  constructor(load) {
    this.#load = load;
  }

  /** Shows the screen for the current address. */
  async route() {
    const path = location.pathname;
    this.shownPath = path;
    this.#screen?.close();
    this.#screen = null;
    render(null, root); // The closed screen must not take input while the next one loads.
    this.announce("");
    if (CARD_IN_LINK.test(location.hash)) {
      await this.#offerLinkedCard();
    }
    const open = await this.#load(this.#loadScreen(path));
    if (open && path === location.pathname && this.#screen === null) {
      this.#screen = open();
      this.redraw();
    }
  }

  /** The card leaves the address bar, but only once its sheet has come: a reload would lose it. */
  async #offerLinkedCard() {
    const part = await this.loadPart("cardSheet");
    if (part) {
      const link = location.href;
      history.replaceState(null, "", location.pathname + location.search);
      await part.showCardSheet("take", { link });
    }
  }

  /** @param {string} path */
  go(path) {
    history.pushState(null, "", path);
    void this.route();
  }

  redraw() {
    if (this.#screen) {
      render(this.#screen.draw(), root);
      this.#screen.settle?.();
    }
  }

  /**
   * Has a screen reader say something.
   * @param {string} text
   */
  announce(text) {
    render(text, announcer);
  }

  /**
   * Keeps a value across reloads or, where storage is blocked or full, until the next one.
   * @param {string} key
   * @param {unknown} value
   */
  remember(key, value) {
    browserMemory.remember(key, value);
  }

  /**
   * @param {string} key
   * @returns {any} What was remembered, or null.
   */
  recall(key) {
    return browserMemory.recall(key);
  }

  /**
   * A part to draw with, or null while it is on its way. The page is redrawn when it comes.
   * @template {PartName} Name
   * @param {Name} name
   */
  part(name) {
    if (!this.#parts.has(name)) {
      this.#parts.set(name, null);
      void this.loadPart(name).then(() => this.redraw());
    }
    return this.loadedPart(name);
  }

  /**
   * @template {PartName} Name
   * @param {Name} name
   * @returns {Part<Name> | null}
   */
  loadedPart(name) {
    return this.#parts.get(name) ?? null;
  }

  /**
   * @template {PartName} Name
   * @param {Name} name
   * @returns {Promise<Part<Name> | null>} Null if it cannot be fetched.
   */
  async loadPart(name) {
    /** @type {Promise<unknown>} */
    const file = PARTS[name]();
    this.#parts.set(name, await this.#load(file));
    return this.loadedPart(name);
  }

  /** Reloads if the server has another version of the page, whose views this one might misread. */
  async reloadIfStale() {
    try {
      const loaded = await fetch(this.#loadedFrom, { cache: "force-cache" });
      const served = await fetch("/", { method: "HEAD", cache: "no-store" });
      const isUpgraded = loaded.ok && loaded.headers.get("ETag") !== served.headers.get("ETag");
      if (served.ok && isUpgraded) {
        location.reload();
      }
    } catch {
      // The link has dropped again, and the next reconnect asks again.
    }
  }

  /**
   * Fetches the modules of one screen, and no others.
   * @param {string} path
   * @returns {Promise<() => Screen>}
   */
  async #loadScreen(path) {
    const [code, suffix, key] = path.split("/").filter((part) => part !== "");
    if (code === undefined) {
      const { openHome } = await import("./home/screen.js");
      return () => openHome(this);
    }
    if (code === "my" && suffix !== undefined) {
      const { openResults } = await styled(import("./results/screen.js"), "results/screen.css");
      return () => openResults(this, suffix, key);
    }
    if (suffix?.toLowerCase() === "watch") {
      const screen = styled(import("./big-screen/screen.js"), "big-screen/screen.css");
      const { openBigScreen } = await styled(screen, "big-screen/play.css");
      return () => openBigScreen(this, code.toUpperCase());
    }
    const { openRoom } = await import("./room/screen.js");
    return () => openRoom(this, code.toUpperCase());
  }
}

/**
 * @param {Loader} load
 * @param {typeof addStyleSheet} styleSheet
 */
export function start(load, styleSheet) {
  addStyleSheet = styleSheet;
  const app = new App(load);
  addEventListener("popstate", () => {
    if (CARD_IN_LINK.test(location.hash) || followHistory(app.shownPath)) {
      void app.route();
    }
  });
  addEventListener("click", (event) => followLink(app, event));
  void app.route();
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
