/** Shows the screen for the address, and redraws it when it asks. */

import { KEY_IN_LINK } from "./browser/keys.js";
import { measureBoxes } from "./browser/measure.js";
import { render } from "./browser/translation.js";
import { showCardSheet } from "./card/sheet.js";
import { openHome } from "./home/screen.js";
import "./used-by-many.js";

/** @import { ActivitySheet } from "./activity/sheet.js" */
/** @import { Connection } from "./link/connection.js" */
/** @import { Command } from "./types.js" */

/**
 * @typedef {object} Screen
 * @property {() => unknown} draw Returns the template of the whole page.
 * @property {() => void} [settle] Does what a template cannot, such as scrolling, once it is drawn.
 * @property {() => void} close
 */

/** @typedef {(name: string, script: Promise<any>) => Promise<any>} FetchPart As in boot.js. */

/**
 * What the front page does without, and is fetched when it is first used. Each has a style sheet
 * in styles/parts/, apart from the room, whose styles most screens use.
 * Each imports this file too, or esbuild would cut the rest into a file for each set of its users.
 */
const PARTS = {
  activity: () => import("./activity/screens.js"),
  "activity-forms": () => import("./activity/forms.js"),
  "big-screen": () => import("./big-screen/screen.js"),
  challenge: () => import("./challenges/screen.js"),
  club: () => import("./clubs/part.js"),
  "club-forms": () => import("./clubs/forms/part.js"),
  "new-challenge": () => import("./challenges/make.js"),
  "new-game": () => import("./home/new-game/sheet.js"),
  results: () => import("./results/screen.js"),
  room: () => import("./room/screen.js"),
  settings: () => import("./room/sheets/settings.js"),
  stats: () => import("./stats/screen.js"),
};

export const CARD_IN_LINK = /^#card=/i;
/** The addresses that activity/screens.js has a screen for. */
const ACTIVITIES = ["learn", "puzzle", "train", "daily", "assist", "maker"];
const root = /** @type {HTMLElement} */ (document.getElementById("app"));
const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

export class App {
  /** The address of the screen that is shown. */
  shownPath = location.pathname;
  /** @type {ActivitySheet | null} The one that covers the screen. */
  activity = null;
  /** @type {Screen | null} */
  #screen = null;
  #loadedFrom = location.pathname;
  /** @type {Map<string, Promise<any>>} */
  #parts = new Map();
  #fetchPart;

  /** @param {FetchPart} fetchPart */
  constructor(fetchPart) {
    this.#fetchPart = fetchPart;
  }

  /**
   * @template {keyof typeof PARTS} Name
   * @param {Name} name
   * @returns {Promise<Awaited<ReturnType<(typeof PARTS)[Name]>>>}
   */
  part(name) {
    const part = this.#parts.get(name) ?? this.#fetchPart(name === "room" ? "" : name, PARTS[name]());
    this.#parts.set(name, part);
    return part;
  }

  /** Shows the screen for the current address. */
  async route() {
    const path = location.pathname;
    this.shownPath = path;
    this.activity?.close();
    this.#screen?.close();
    this.#screen = null;
    render(null, root); // Nothing that was typed into one screen may turn up in the next.
    this.announce("");
    if (CARD_IN_LINK.test(location.hash)) {
      await offerLinkedCard();
    }
    const open = await screenAt(this, path);
    if (path === location.pathname && this.#screen === null) {
      this.#screen = open();
      this.redraw();
    }
  }

  /** @param {string} path */
  go(path) {
    history.pushState(null, "", path);
    scrollTo(0, 0);
    void this.route();
  }

  /**
   * Goes to another screen, in place of one that has nothing left to show.
   * @param {string} path
   */
  giveWayTo(path) {
    history.replaceState(null, "", path);
    scrollTo(0, 0);
    void this.route();
  }

  /**
   * Covers the screen with an activity, until that ends or is closed.
   * @param {Command[]} start The last starts it. Any others lead up to that on a new connection.
   * @param {Connection} connection
   * @returns {Promise<boolean>} Whether that screen is still shown.
   */
  async play(start, connection) {
    const screen = this.#screen;
    const { ActivitySheet } = await this.part("activity");
    if (screen !== this.#screen || this.activity) {
      return false;
    }
    this.activity = new ActivitySheet(start, connection);
    this.redraw();
    await this.activity.closed;
    this.activity = null;
    return screen === this.#screen;
  }

  redraw() {
    if (this.#screen) {
      render(this.#screen.draw(), root);
      measureBoxes();
      this.#screen.settle?.();
      this.activity?.redraw();
    }
  }

  /**
   * Has a screen reader say something.
   * @param {string} text
   */
  announce(text) {
    render(text, announcer);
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
}

/** A card is a secret, so it leaves the address bar first. */
function offerLinkedCard() {
  const link = location.href;
  history.replaceState(null, "", location.pathname + location.search);
  return showCardSheet("take", { link });
}

/**
 * @param {App} app
 * @param {string} path
 * @returns {Promise<() => Screen>} What opens it, once its part has come.
 */
async function screenAt(app, path) {
  const [code, ...rest] = path.split("/").filter((part) => part !== "");
  const [suffix, key] = rest;
  const isResults = code === "my" && suffix !== undefined;
  document.documentElement.classList.toggle("showing-results", isResults);
  if (code === undefined) {
    return () => openHome(app);
  }
  if (isResults) {
    const { openResults } = await app.part("results");
    return () => openResults(app, suffix, key);
  }
  if (code.toLowerCase() === "stats") {
    const { openStats } = await app.part("stats");
    return () => openStats(app, suffix);
  }
  if (ACTIVITIES.includes(code.toLowerCase())) {
    const { openActivity, SCREENS } = await app.part("activity");
    return () => openActivity(app, SCREENS[code.toLowerCase()]);
  }
  if (code.toLowerCase() === "challenge") {
    const { openNewChallenge } = await app.part("new-challenge");
    return () => openNewChallenge(app);
  }
  if (code.toLowerCase() === "c" && key !== undefined) {
    const { openActivity, taskPlan } = await app.part("activity");
    return () => openActivity(app, taskPlan(suffix, Number(key)));
  }
  if (code.toLowerCase() === "c") {
    const { openChallenge } = await app.part("challenge");
    return () => openChallenge(app, suffix ?? "");
  }
  if (code.toLowerCase() === "club" && key === "play") {
    const { openActivity, homeworkPlan } = await app.part("activity");
    const [club, , homework = "", task = "1"] = rest;
    return () => openActivity(app, homeworkPlan(club, homework, Number(task)));
  }
  if (code.toLowerCase() === "club" && (suffix === undefined || KEY_IN_LINK.test(location.hash))) {
    const { openForNewLeader } = await app.part("club-forms");
    return () => openForNewLeader(app, suffix);
  }
  if (code.toLowerCase() === "club") {
    const { openClubPage } = await app.part("club");
    return () => openClubPage(app, suffix, rest.slice(1).join("/"));
  }
  if (suffix?.toLowerCase() === "watch") {
    const { openBigScreen } = await app.part("big-screen");
    return () => openBigScreen(app, code.toUpperCase());
  }
  const { openRoom } = await app.part("room");
  return () => openRoom(app, code.toUpperCase());
}
