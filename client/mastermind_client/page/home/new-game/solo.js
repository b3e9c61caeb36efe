/** The form for a game against the computer. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";
import { choiceField, GameForm } from "../../form/game-form.js";

/** @import { Catalog } from "../../types.js" */
/** @import { HomeController } from "../controller.js" */

export class SoloForm {
  #role = "breaker";
  #level = "normal";
  /** Whether the computer breaks the same code, turn for turn. */
  #hasRival = false;
  #catalog;
  #game;
  #redraw;

  /**
   * @param {Catalog} catalog
   * @param {() => void} redraw
   */
  constructor(catalog, redraw) {
    this.#catalog = catalog;
    this.#redraw = redraw;
    this.#game = new GameForm(catalog, redraw);
  }

  /** @param {HomeController} home */
  submit(home) {
    const { rules } = this.#game;
    const keys = this.#fields.map(({ key }) => key);
    const chosen = Object.entries(this.#game.settings).filter(([key]) => keys.includes(key));
    const settings = Object.fromEntries(chosen);
    const level = this.#computerBreaks ? this.#level : undefined;
    home.playComputer({ role: this.#role, rules, settings }, level);
  }

  draw() {
    const catalog = this.#catalog;
    const roles = catalog.roles.filter(({ value }) => value !== "spectator");
    const role = choiceField(words.tr("Your role"), roles, this.#role, (chosen) => {
      this.#role = chosen;
      this.#redraw();
    });
    const level = choiceField(words.tr("The computer's level"), catalog.levels, this.#level, (chosen) => {
      this.#level = chosen;
      this.#redraw();
    });
    const toggleRival = () => {
      this.#hasRival = !this.#hasRival;
      this.#redraw();
    };
    const rival = html`
      <label class="switch">
        <input type="checkbox" .checked=${this.#hasRival} @change=${toggleRival}>
        <span>${catalog.rival.label} <small class="help">${catalog.rival.description}</small></span>
      </label>`;
    return html`
      ${role}
      ${this.#role === "breaker" ? rival : nothing}
      ${this.#computerBreaks ? level : nothing}
      ${this.#game.draw(this.#fields)}`;
  }

  /** Those of the scope "solo" need the player to be the only breaker. */
  get #fields() {
    const unfit = this.#computerBreaks ? ["room", "solo"] : ["room"];
    return this.#catalog.fields.filter(({ scope }) => !unfit.includes(scope));
  }

  get #computerBreaks() {
    return this.#role === "maker" || this.#hasRival;
  }
}
