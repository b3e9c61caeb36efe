/** The form for a room that friends join. */

import { html, nothing } from "lit-html";
import { browserMemory } from "../../browser/memory.js";
import { words } from "../../browser/words.js";
import { choiceField, GameForm } from "../../form/game-form.js";

/** @import { Catalog, Recipe } from "../../types.js" */
/** @import { HomeController } from "../controller.js" */

/** @typedef {{name: string, recipe: Recipe}} Lesson A club's room has its leader's name, and no password. */

const USUAL_ROLE = "breaker";

export class RoomForm {
  /** @type {string} */
  #name;
  #password = "";
  /** @type {string | null} The role, once it is not left to the recipe. */
  #chosenRole = null;
  #recipe;
  #lesson;
  #catalog;
  #game;
  #redraw;

  /**
   * @param {Catalog} catalog
   * @param {() => void} redraw
   * @param {Lesson} [lesson]
   */
  constructor(catalog, redraw, lesson) {
    this.#lesson = lesson;
    this.#name = lesson?.name ?? browserMemory.recall("name") ?? "";
    this.#catalog = catalog;
    this.#redraw = redraw;
    this.#game = new GameForm(catalog, redraw);
    const { recipes } = catalog;
    // A room that is opened without a thought should have a place for everyone who comes.
    const usual = recipes.find(({ role, settings }) => role === USUAL_ROLE && !settings.mode);
    this.#recipe = lesson?.recipe ?? usual ?? recipes[0];
    this.#game.startFrom(this.#recipe.settings);
  }

  /** The fields of `create`. */
  get room() {
    const { rules, settings } = this.#game;
    return { name: this.#name, role: this.#role, password: this.#password || undefined, rules, settings };
  }

  /** @param {HomeController} home */
  submit(home) {
    home.open(this.room);
  }

  draw() {
    if (this.#lesson) {
      return this.#options();
    }
    // They outrank the recipe's own words, so choosing one must not fold them away.
    const hasChanges = this.#chosenRole !== null || this.#game.hasChanges;
    return html`
      <label class="field">${words.tr("Name")}
        <input required autocomplete="nickname" dir="auto" .value=${this.#name}
          @input=${(/** @type {any} */ event) => (this.#name = event.target.value)}>
      </label>
      ${radioGroup(words.tr("Who is playing?"), this.#catalog.recipes, this.#recipe, (recipe) =>
        this.#chooseRecipe(recipe),
      )}
      ${this.#ruleSets()}
      <details ?open=${this.#recipe.opens_form || hasChanges}>
        <summary>${words.tr("Rules and settings")}</summary>
        <div class="stack">${this.#options()}</div>
      </details>`;
  }

  /** In a duel both players make a code, so none is the maker. */
  get #roles() {
    const isDuel = this.#game.mode === "duel";
    return this.#catalog.roles.filter(({ value }) => !isDuel || value !== "maker");
  }

  get #role() {
    const role = this.#chosenRole ?? this.#recipe.role;
    return this.#roles.find(({ value }) => value === role)?.value ?? USUAL_ROLE;
  }

  /** The chosen one of the rule sets that the recipe asks about. */
  get #ruleSet() {
    return this.#recipe.rule_sets?.choices.find(({ value }) => value === this.#game.rules.preset);
  }

  /**
   * The recipe fills in the role and the settings, apart from those chosen by hand.
   * @param {Recipe} recipe
   */
  #chooseRecipe(recipe) {
    if (this.#ruleSet) {
      this.#game.choosePreset(this.#catalog.presets[0].name);
    }
    this.#recipe = recipe;
    this.#game.startFrom(recipe.settings);
    this.#redraw();
  }

  #ruleSets() {
    if (!this.#recipe.rule_sets) {
      return nothing;
    }
    const { question, choices } = this.#recipe.rule_sets;
    return radioGroup(question, choices, this.#ruleSet, ({ value }) => this.#game.choosePreset(value));
  }

  #options() {
    // A setting with no flag is only for a room that is open already.
    const fields = this.#catalog.fields.filter(({ flag }) => flag !== "");
    const password = html`
      <label class="field">${words.tr("Password")}
        <input type="password" autocomplete="new-password" .value=${this.#password}
          placeholder=${words.trc("in an empty field: no password", "none")}
          @input=${(/** @type {any} */ event) => (this.#password = event.target.value)}>
      </label>`;
    return html`
      ${choiceField(words.tr("Your role"), this.#roles, this.#role, (role) => {
        this.#chosenRole = role;
        this.#redraw();
      })}
      ${this.#game.draw(fields, this.#lesson ? nothing : password)}`;
  }
}

/**
 * @template {{label: string, description: string}} Choice
 * @param {string} question
 * @param {Choice[]} choices
 * @param {Choice | null | undefined} chosen
 * @param {(choice: Choice) => void} onChoose
 */
function radioGroup(question, choices, chosen, onChoose) {
  const radios = choices.map(
    (choice) => html`
    <label class="switch" ?data-chosen=${choice === chosen}>
      <input type="radio" name=${question} .checked=${choice === chosen}
        @change=${() => onChoose(choice)}>
      <span>${choice.label} <small class="help">${choice.description}</small></span>
    </label>`,
  );
  return html`<fieldset class="recipes"><legend>${question}</legend>${radios}</fieldset>`;
}
