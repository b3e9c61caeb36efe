/** The state of the home page: the list of rooms, and opening a new one. */

import { browserMemory } from "../browser/memory.js";
import { redrawUnasked } from "../browser/presses.js";
import { showCardSheet } from "../card/sheet.js";
import { cardFor, sendWithCard } from "../card/stored.js";
import { keepSeat } from "../door/passes.js";
import { fetchCatalog, GameForm } from "../form/game-form.js";
import { Connection, FEATURES } from "../link/connection.js";

/** @import { App } from "../app.js" */
/** @import { Step } from "../card/controller.js" */
/** @import { CardReply, Catalog, Command, Recipe, Reply, RoomListing } from "../types.js" */

/** @typedef {"solo" | "local" | "room"} Form */

const REFRESH_MS = 2000;
const NAME_IN_SOLO = "Player";
const REFUSALS_OF_A_NAME = ["bad_name", "too_long"];
const USUAL_ROLE = "breaker";

export class HomeController {
  /** @type {RoomListing[] | null} Null until the server has answered. */
  rooms = null;
  /** @type {{catalog: Catalog, solo: GameForm, local: GameForm, room: GameForm} | null} */
  forms = null;
  soloRole = "breaker";
  soloLevel = "normal";
  /** Whether the computer breaks the same code, turn for turn. */
  hasRival = false;
  /** @type {string | null} The role in the new room, once it is not left to the recipe. */
  chosenRole = null;
  /** @type {Recipe | null} What the new room starts from. */
  recipe = null;
  /** @type {{form: Form, message: string} | null} Why a room could not be opened. */
  problem = null;
  /** @type {{form: Form, commands: Command[]} | null} The room being opened. */
  opening = null;
  hasResults = false;
  /** @type {string[]} The fields for those who will share this device. Some may be empty. */
  names = ["", ""];

  /** @type {string | null} The code of the room that this socket has opened. */
  #opened = null;
  #refresher;

  /** @param {App} app */
  constructor(app) {
    this.app = app;
    this.connection = new Connection({
      opened: () => this.#connected(),
      received: (reply) => this.#receive(reply),
      failed: () => app.redraw(),
    });
    this.connection.start();
    this.#refresher = setInterval(() => {
      this.#refresh();
      if (this.forms === null && this.connection.isOpen) {
        void this.#loadForms();
      }
    }, REFRESH_MS);
    void this.#loadForms();
    document.title = "Mastermind";
  }

  close() {
    this.connection.stop();
    clearInterval(this.#refresher);
  }

  /** The browser's card, once it is known which server this is. */
  get card() {
    return cardFor(this.connection.server);
  }

  /** The roles that the new room has. In a duel both players make a code, so none is the maker. */
  get roles() {
    const isDuel = this.forms?.room.mode === "duel";
    return this.forms?.catalog.roles.filter(({ value }) => !isDuel || value !== "maker") ?? [];
  }

  get role() {
    const role = this.chosenRole ?? this.recipe?.role;
    return this.roles.find(({ value }) => value === role)?.value ?? USUAL_ROLE;
  }

  get computerBreaks() {
    return this.soloRole === "maker" || this.hasRival;
  }

  /**
   * The recipe fills in the new room's role and settings, apart from those chosen by hand.
   * @param {Recipe} recipe
   */
  chooseRecipe(recipe) {
    const { forms } = this;
    if (this.recipe?.rule_sets?.choices.some(({ value }) => value === forms?.room.rules.preset)) {
      forms?.room.choosePreset(forms.catalog.presets[0].name);
    }
    this.recipe = recipe;
    forms?.room.startFrom(recipe.settings);
    this.app.redraw();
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
    if (taken?.has_results) {
      this.app.go("/my/matches");
    } else {
      void this.app.route();
      this.app.announce(taken ? "This browser has your card." : "The card is forgotten.");
    }
  }

  playComputer() {
    /** @type {Command[]} */
    const commands = [
      {
        type: "create",
        name: browserMemory.recall("name") || NAME_IN_SOLO,
        role: this.soloRole,
        rules: this.forms?.solo.rules,
        settings: { ...this.forms?.solo.settings, solo: true },
        features: FEATURES,
      },
    ];
    if (this.computerBreaks) {
      commands.push({ type: "add_computer", level: this.soloLevel });
    }
    this.#open("solo", [...commands, { type: "start" }]);
  }

  passAndPlay() {
    const [name = "", ...others] = this.names.filter((each) => each.trim());
    this.#open("local", [
      {
        type: "create",
        name,
        others,
        role: USUAL_ROLE,
        rules: this.forms?.local.rules,
        settings: { ...this.forms?.local.settings, local: true },
        features: FEATURES,
      },
    ]);
  }

  /** @param {{name: string, password: string}} answers */
  openRoom({ name, password }) {
    this.#open("room", [
      {
        type: "create",
        name,
        role: this.role,
        password: password || undefined,
        rules: this.forms?.room.rules,
        settings: this.forms?.room.settings,
        features: FEATURES,
      },
    ]);
  }

  /**
   * @param {Form} form
   * @param {Command[]} commands
   */
  #open(form, commands) {
    this.opening = { form, commands };
    this.problem = null;
    this.app.redraw();
    if (this.connection.isOpen) {
      void this.#sendOpening();
    }
  }

  async #sendOpening() {
    if (this.opening === null) {
      return;
    }
    const { form, commands } = this.opening;
    for (const command of commands) {
      let refusal = await this.#send(command);
      if (form === "solo" && REFUSALS_OF_A_NAME.includes(refusal?.code ?? "")) {
        // The name was left over from another form, and this one has nowhere to mend it.
        refusal = await this.#send({ ...command, name: NAME_IN_SOLO });
      }
      if (refusal) {
        this.problem = { form, message: refusal.message };
        break;
      }
    }
    this.opening = null;
    if (this.#opened && form === "room") {
      browserMemory.remember("name", commands[0].name);
    }
    if (this.#opened) {
      scrollTo(0, 0); // So that Back shows "Back to your game", and not an empty form.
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
    if (this.card !== undefined && this.opening === null) {
      void this.connection.request({ type: "show_card", card: this.card });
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

  async #loadForms() {
    const catalog = await fetchCatalog();
    if (catalog && this.forms === null) {
      const redraw = () => this.app.redraw();
      this.forms = {
        catalog,
        solo: new GameForm(catalog, redraw),
        local: new GameForm(catalog, redraw),
        room: new GameForm(catalog, redraw),
      };
      const { recipes } = catalog;
      // A room that is opened without a thought should have a place for everyone who comes.
      const usual = recipes.find(({ role, settings }) => role === USUAL_ROLE && !settings.mode);
      this.chooseRecipe(usual ?? recipes[0]);
    }
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.type === "rooms") {
      this.rooms = reply.rooms;
      this.app.redraw();
    } else if (reply.type === "seated") {
      this.#opened = reply.room;
      keepSeat(reply);
    } else if (reply.type === "card") {
      this.hasResults = reply.has_results;
      redrawUnasked(() => this.app.redraw());
    }
  }
}
