/** The state of the front page: the list of rooms, the person's card, and opening a new one. */

import { browserMemory, tabMemory } from "../browser/memory.js";
import { redrawUnasked } from "../browser/presses.js";
import { words } from "../browser/words.js";
import { showCardSheet } from "../card/sheet.js";
import { cardFor, isMemberCard, sendWithCard, setCardAside } from "../card/stored.js";
import { keepSeat } from "../door/passes.js";
import { Connection, FEATURES } from "../link/connection.js";

/** @import { App } from "../app.js" */
/** @import { Step } from "../card/controller.js" */
/** @import { Kind, NewGameSheet } from "./new-game/sheet.js" */
/** @import { CardReply, ClubLine, Command, Reply, RoomListing } from "../types.js" */

const REFRESH_MS = 2000;
const CLUBS_REFRESH_MS = 3000;
const WELCOME_BACK = words.tr("Welcome back! Your card worked. You can carry on where you left off.");
const NAME_IN_SOLO = "Player";
const REFUSALS_OF_A_NAME = ["bad_name", "too_long"];

export class HomeController {
  /** @type {RoomListing[] | null} Null until the server has answered. */
  rooms = null;
  /** @type {ClubLine[]} */
  clubs = [];
  /** Why a room could not be opened. */
  problem = "";
  /** @type {Command[] | null} What opens the room that was asked for, until it is open. */
  opening = null;
  /** Remembered, so that the page need not change its order once the server has answered. */
  hasResults = Boolean(browserMemory.recall("has-results"));
  /** @type {string | null} For whoever has just brought their card. */
  welcome = tabMemory.recall("welcome") ? WELCOME_BACK : "";
  /** @type {NewGameSheet | null} It keeps what was chosen in it while it is closed. */
  newGame = null;

  #isClosed = false;
  /** @type {string | null} The code of the room that this socket has opened. */
  #opened = null;
  /** @type {CardReply | null} What the server has said of the browser's card. */
  #described = null;
  #isAskingOfCard = false;
  #refresher;
  #clubsRefresher;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.connection = new Connection({
      opened: () => this.#connected(),
      received: (reply) => this.#receive(reply),
      failed: () => app.redraw(),
    });
    this.connection.start();
    this.#refresher = setInterval(() => this.#refresh(), REFRESH_MS);
    this.#clubsRefresher = setInterval(() => this.#refreshClubs(), CLUBS_REFRESH_MS);
    addEventListener("storage", this.#followCard);
    document.title = "Mastermind";
    if (this.welcome) {
      tabMemory.remember("welcome", null);
    }
    if (location.search === "?play") {
      history.replaceState(null, "", "/"); // Or Back from the game would start another.
      this.playComputer();
    }
  }

  close() {
    this.#isClosed = true;
    this.newGame?.close();
    this.connection.stop();
    clearInterval(this.#refresher);
    clearInterval(this.#clubsRefresher);
    removeEventListener("storage", this.#followCard);
  }

  /** The browser's card, once it is known which server this is. */
  get card() {
    return cardFor(this.connection.server);
  }

  /** @param {Kind} kind */
  async showNewGame(kind) {
    const { NewGameSheet } = await this.app.part("new-game");
    if (!this.#isClosed) {
      this.problem = "";
      this.newGame ??= new NewGameSheet(this);
      this.newGame.show(kind);
    }
  }

  /** @param {Step} step */
  async showCard(step) {
    await showCardSheet(step, { onChange: (taken) => this.#startAfresh(taken) });
    this.app.redraw();
  }

  /**
   * Nothing that the last person typed stays on the screen.
   * @param {CardReply | null} taken
   */
  #startAfresh(taken) {
    if (taken && !taken.member) {
      tabMemory.remember("welcome", true);
    }
    scrollTo(0, 0);
    void this.app.route();
    this.app.announce(taken ? WELCOME_BACK : words.tr("The card is forgotten."));
  }

  /**
   * @param {{role?: string, rules?: object, settings?: object}} [game] What is not as usual.
   * @param {string} [level] That of a computer that breaks a code too.
   */
  playComputer({ role = "breaker", rules, settings } = {}, level = undefined) {
    const name = browserMemory.recall("name") || NAME_IN_SOLO;
    const computers = level ? [{ type: "add_computer", level }] : [];
    const room = { name, role, rules, settings: { ...settings, solo: true } };
    this.open(room, ...computers, { type: "start" });
  }

  /**
   * Opens a room, and goes there.
   * @param {object} room The fields of `create`.
   * @param {Command[]} next What to send once it is open.
   */
  open(room, ...next) {
    this.opening = [{ type: "create", ...room, features: FEATURES }, ...next];
    this.problem = "";
    this.app.redraw();
    if (this.connection.isOpen) {
      void this.#sendOpening();
    }
  }

  /** A room that waits for the link to come back must not open after its form was closed. */
  giveUp() {
    if (!this.connection.isOpen) {
      this.opening = null;
    }
    this.problem = "";
    this.app.redraw();
  }

  async #sendOpening() {
    if (this.opening === null) {
      return;
    }
    const { name, settings } = /** @type {any} */ (this.opening[0]);
    for (const command of this.opening) {
      let refusal = await this.#send(command);
      if (settings.solo && REFUSALS_OF_A_NAME.includes(refusal?.code ?? "")) {
        // The name was left over from another form, and this one has nowhere to mend it.
        refusal = await this.#send({ ...command, name: NAME_IN_SOLO });
      }
      if (refusal) {
        this.problem = refusal.message;
        break;
      }
    }
    this.opening = null;
    if (this.#opened && !settings.solo && !settings.local) {
      browserMemory.remember("name", name);
    }
    if (this.#opened) {
      scrollTo(0, 0); // So that Back shows "Back to your game".
      this.app.go(`/${this.#opened}`);
    } else {
      this.app.redraw();
    }
  }

  /** @param {Command} command */
  #send(command) {
    const { connection } = this;
    return command.type === "create" ? sendWithCard(connection, command) : connection.request(command);
  }

  #connected() {
    if (this.rooms !== null) {
      void this.app.reloadIfStale();
    }
    if (this.card === undefined) {
      this.hasResults = false;
    } else {
      void this.#askOfCard("show_card");
    }
    redrawUnasked(() => this.app.redraw());
    this.#refresh();
    void this.#sendOpening();
  }

  #refresh() {
    if (document.visibilityState === "visible") {
      void this.connection.request({ type: "list" });
    }
  }

  /** Another tab may have gone to the next pupil. */
  #followCard = () => {
    if (this.#described && this.#described.card !== this.card) {
      this.#described = null;
      this.clubs = [];
      redrawUnasked(() => this.app.redraw());
    }
  };

  #refreshClubs() {
    this.#followCard();
    if (this.#described?.has_clubs) {
      void this.#askOfCard("list_clubs");
    } else if (this.#described === null && isMemberCard(this.card)) {
      void this.#askOfCard("show_card");
    }
  }

  /**
   * The server answers one such command at a time.
   * @param {"show_card" | "list_clubs"} type
   */
  async #askOfCard(type) {
    const { card, connection } = this;
    const isUnseen = type === "list_clubs" && document.visibilityState !== "visible";
    if (this.#isAskingOfCard || this.opening !== null || isUnseen) {
      return;
    }
    this.#isAskingOfCard = true;
    const refusal = await connection.request({ type, card });
    this.#isAskingOfCard = false;
    if (refusal?.code === "bad_card" && card === this.card && isMemberCard(card)) {
      setCardAside(connection.server, refusal);
      this.#followCard();
      redrawUnasked(() => this.app.redraw());
    } else if (refusal === null && type === "show_card" && this.#described !== null) {
      this.#refreshClubs();
    }
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "rooms") {
      this.rooms = reply.rooms;
      redrawUnasked(() => this.app.redraw());
    } else if (reply.type === "seated") {
      this.#opened = reply.room;
      keepSeat(reply);
    } else if (reply.type === "clubs" && this.#described !== null) {
      this.clubs = reply.clubs;
      redrawUnasked(() => this.app.redraw());
    } else if (reply.type === "card" && reply.card === this.card) {
      this.#described = reply;
      this.hasResults = reply.has_results;
      browserMemory.remember("has-results", reply.has_results);
      redrawUnasked(() => this.app.redraw());
    }
  }
}
