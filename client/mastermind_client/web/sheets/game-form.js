/** The fields for a game's rules and settings, made from the server's catalog. */

import { html, nothing } from "../vendor/lit-html.js";

/** @import { Catalog, Choice, Field, Values } from "../types.js" */

/** @returns {Promise<Catalog | null>} Null if the server does not answer. */
export async function fetchCatalog() {
  try {
    const response = await fetch("/catalog.json");
    return await response.json();
  } catch {
    return null;
  }
}

/**
 * @param {string} label
 * @param {Choice[]} choices
 * @param {unknown} chosen
 * @param {(value: string) => void} onChoose
 */
export function choiceField(label, choices, chosen, onChoose) {
  const onChange = (/** @type {Event} */ event) =>
    onChoose(/** @type {HTMLSelectElement} */ (event.target).value);
  const options = choices.map(
    (choice) => html`
    <option value=${choice.value} .selected=${choice.value === chosen}>${choice.label}</option>`,
  );
  return html`
    <label class="field">${label}
      <select aria-label=${label} @change=${onChange}>${options}</select>
    </label>`;
}

export class GameForm {
  /** @type {Values} The preset, and whatever differs from it. */
  rules;
  /** @type {Values} Only those that were changed in this form. */
  settings = {};

  #catalog;
  #currentSettings;
  #redraw;

  /**
   * @param {Catalog} catalog
   * @param {() => void} redraw
   * @param {{sheet: Values, settings: Values}} [current] What a room has, if there is one yet.
   */
  constructor(catalog, redraw, current) {
    this.#catalog = catalog;
    this.#redraw = redraw;
    this.#currentSettings = current?.settings ?? {};
    this.rules = { preset: current?.sheet.preset ?? catalog.presets[0].name };
    for (const { key } of this.#fields("rules")) {
      if (current && current.sheet[key] !== this.#preset[key]) {
        this.rules[key] = current.sheet[key];
      }
    }
  }

  presetField() {
    const choices = this.#catalog.presets.map(({ name }) => ({ value: name, label: name }));
    const choose = (/** @type {string} */ preset) => {
      this.rules = { preset };
      this.#redraw();
    };
    return html`
      ${choiceField("Rules", choices, this.rules.preset, choose)}
      <p class="help">${this.#preset.description}</p>`;
  }

  /** @param {Field["part"]} part */
  fieldsOf(part) {
    return html`<div class="fields">${this.#fields(part).map((field) => this.#field(field))}</div>`;
  }

  get #preset() {
    const { presets } = this.#catalog;
    return presets.find(({ name }) => name === this.rules.preset) ?? presets[0];
  }

  /** @param {Field["part"]} part */
  #fields(part) {
    return this.#catalog.fields.filter((field) => field.part === part);
  }

  /** @param {Field} field */
  #valueOf({ part, key, default: usual }) {
    if (part === "rules") {
      return this.rules[key] ?? null;
    }
    return { [key]: usual, ...this.#currentSettings, ...this.settings }[key];
  }

  /**
   * @param {Field} field
   * @param {Values[string]} value
   */
  #change(field, value) {
    this[field.part][field.key] = value;
    this.#redraw();
  }

  /** @param {Field} field */
  #field(field) {
    const value = this.#valueOf(field);
    if (field.kind === "choice") {
      return choiceField(field.label, field.choices, value, (chosen) =>
        this.#change(field, chosen),
      );
    }
    if (field.kind === "switch") {
      return this.#switchField(field, Boolean(value ?? this.#preset[field.key]));
    }
    return this.#numberField(field, value);
  }

  /**
   * @param {Field} field
   * @param {boolean} on
   */
  #switchField(field, on) {
    return html`
      <label class="switch">
        <input type="checkbox" .checked=${on} @change=${() => this.#change(field, !on)}>
        <span>${field.label} <small class="help">${field.help}</small></span>
      </label>`;
  }

  /**
   * Left empty, it means the preset's number for a rule, and "off" for a setting.
   * @param {Field} field
   * @param {Values[string]} value
   */
  #numberField(field, value) {
    const onChange = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      this.#change(field, input.value === "" ? null : input.valueAsNumber);
    };
    const help = html`<small class="help">${field.help}</small>`;
    return html`
      <label class="field number">${field.label}
        <input type="number" inputmode="numeric" aria-label=${field.label} title=${field.help}
          min=${field.least ?? nothing} max=${field.most ?? nothing}
          placeholder=${field.part === "rules" ? this.#preset[field.key] : "off"}
          .value=${String(value ?? "")} @change=${onChange}>
        ${field.part === "settings" ? help : nothing}
      </label>`;
  }
}
