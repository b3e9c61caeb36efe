/** The form for pass and play. */

import { html } from "lit-html";
import { words } from "../../browser/words.js";
import { GameForm } from "../../form/game-form.js";

/** @import { Catalog } from "../../types.js" */
/** @import { HomeController } from "../controller.js" */

export class LocalForm {
  /** The fields for those who will share this device. Some may be empty. */
  #names = ["", ""];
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
    const [name = "", ...others] = this.#names.filter((each) => each.trim());
    const { rules, settings } = this.#game;
    home.open({ name, others, role: "breaker", rules, settings: { ...settings, local: true } });
  }

  draw() {
    const { fields, local_fields: keys } = this.#catalog;
    return html`
      <p class="help">${words.tr("Share this device, and take turns to make a code.")}</p>
      <div class="fields">${this.#names.map((name, place) => this.#nameField(name, place))}</div>
      <details>
        <summary>${words.tr("Change the game")}</summary>
        <div class="stack">${this.#game.draw(fields.filter(({ key }) => keys.includes(key)))}</div>
      </details>`;
  }

  /**
   * @param {string} name
   * @param {number} place
   */
  #nameField(name, place) {
    const names = this.#names;
    const onInput = (/** @type {Event} */ event) => {
      names[place] = /** @type {HTMLInputElement} */ (event.target).value;
      if (!names.includes("") && names.length < this.#catalog.most_local_players) {
        names.push("");
      }
      this.#redraw();
    };
    return html`
      <label class="field">${words.tr("Player {number}", { number: place + 1 })}
        <input autocomplete="off" dir="auto" .value=${name} @input=${onInput}>
      </label>`;
  }
}
