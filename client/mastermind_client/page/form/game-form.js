/** The fields for a game's rules and settings, made from the server's catalog. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { LANGUAGE } from "../language/choice.js";

/** @import { Alternative, Catalog, SettingEntry } from "../types.js" */

/** @typedef {Record<string, string | number | boolean | null>} Values Rules or settings, by key. */

/** Given outright, even the rule set's own choice of these would change its title or another rule. */
const LEFT_TO_THE_RULE_SET = ["repeats", "clues"];

/** @returns {Promise<Catalog | null>} Null if the server does not answer. */
export async function fetchCatalog() {
  try {
    const response = await fetch(`/static/${LANGUAGE}/catalog.json`);
    return await response.json();
  } catch {
    return null;
  }
}

/**
 * @param {string} label
 * @param {Omit<Alternative, "headline">[]} choices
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
  const description = choices.find(({ value }) => value === chosen)?.description;
  return html`
    <label class="field">${label}
      <select aria-label=${label} @change=${onChange}>${options}</select>
      ${description ? html`<small class="help">${description}</small>` : nothing}
    </label>`;
}

/**
 * A browser cannot point to a field that is folded away, and would refuse the form in silence.
 * @param {Element} field
 */
function unfold(field) {
  for (const fold of document.querySelectorAll("details")) {
    if (fold.contains(field)) {
      fold.open = true;
    }
  }
}

export class GameForm {
  /** @type {Values} The preset, and whatever differs from it. */
  rules;
  /** @type {Values} Only those that a recipe or this form has changed. */
  settings = {};

  /** @type {{rules: Values, settings: Values}} What was typed or chosen here, and so must stay. */
  #changes = { rules: {}, settings: {} };
  /** @type {Set<string>} The keys of the numbers that the browser would not send. */
  #refused = new Set();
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
    for (const field of catalog.fields.filter(({ part }) => part === "rules")) {
      const value = current?.sheet[field.key] ?? null;
      if (value !== null && value !== this.#usualRule(field)) {
        this.rules[field.key] = value;
      }
    }
  }

  get hasChanges() {
    return Object.keys({ ...this.#changes.rules, ...this.#changes.settings }).length > 0;
  }

  get mode() {
    return this.settings.mode ?? this.#currentSettings.mode;
  }

  /** @param {string} preset */
  choosePreset(preset) {
    this.rules = { preset, ...this.#changes.rules };
    this.#redraw();
  }

  /** @param {Values} settings A recipe's. They take the place of the last recipe's. */
  startFrom(settings) {
    this.settings = { ...settings, ...this.#changes.settings };
    this.#dropOtherModesSettings();
  }

  /**
   * The rule set and the few fields that people change, with the rest under "More".
   * @param {SettingEntry[]} fields
   * @param {unknown} [extra] What else goes under "More".
   */
  draw(fields, extra) {
    return html`
      ${this.#presetField()}
      ${this.drawFields(fields.filter(({ more }) => !more))}
      <details>
        <summary>${words.trc("a button: of settings", "More")}</summary>
        <div class="stack">${this.drawFields(fields.filter(({ more }) => more))}${extra}</div>
      </details>`;
  }

  /** @param {SettingEntry[]} fields What only a solo game has is left out beside a room's settings. */
  drawFields(fields) {
    const isForRoom = fields.some(({ scope }) => scope === "room");
    const shown = fields.filter(({ scope }) => !isForRoom || scope !== "solo");
    return html`<div class="fields">${shown.map((field) => this.#field(field))}</div>`;
  }

  #presetField() {
    const choices = this.#catalog.presets.map(({ name, label, summary, description }) => ({
      value: name,
      label: `${label} · ${summary}`,
      description: `${summary}. ${description}`, // A phone cuts the label short.
    }));
    return choiceField(words.tr("Rules"), choices, this.rules.preset, (preset) => this.choosePreset(preset));
  }

  get #preset() {
    const { presets } = this.#catalog;
    return presets.find(({ name }) => name === this.rules.preset) ?? presets[0];
  }

  /**
   * What a rule will be if it is left empty, given the others. Null if only the server can tell.
   * @param {SettingEntry} field
   */
  #usualRule({ key, default: usual }) {
    /** @type {Values} */
    const preset = this.#preset;
    const { pegs, colors, symbols, repeats } = this.rules;
    if (key === "guesses") {
      const isCounted = colors || !symbols;
      const board = `${pegs ?? preset.pegs}x${colors ?? preset.colors}`;
      return isCounted ? (this.#catalog.usual_guesses[this.#preset.name][board] ?? null) : null;
    }
    if (key === "guess_repeats") {
      return repeats ?? preset.guess_repeats;
    }
    return preset[key] ?? usual;
  }

  /**
   * Null for a rule that is left to the preset, and for a number that is off.
   * @param {SettingEntry} field
   */
  #valueOf({ part, key, default: usual }) {
    if (part === "rules") {
      return this.rules[key] ?? null;
    }
    return { [key]: usual, ...this.#currentSettings, ...this.settings }[key];
  }

  /**
   * @param {SettingEntry} field
   * @param {Values[string]} value
   */
  #change(field, value) {
    const { part, key } = field;
    const isUsual = LEFT_TO_THE_RULE_SET.includes(key) && value === this.#usualRule(field);
    for (const values of [this[part], this.#changes[part]]) {
      values[key] = isUsual ? null : value;
      delete values[field.resets];
    }
    this.#dropOtherModesSettings();
    this.#redraw();
  }

  /** A field that is not shown must not be sent. */
  #dropOtherModesSettings() {
    for (const { key } of this.#catalog.fields.filter((field) => this.#isOfAnotherMode(field))) {
      delete this.settings[key];
    }
  }

  /** @param {SettingEntry} field */
  #isOfAnotherMode({ only_in_mode: mode }) {
    return mode !== "" && mode !== this.mode;
  }

  /** @param {SettingEntry} field */
  #field(field) {
    const value = this.#valueOf(field);
    if (this.#isOfAnotherMode(field)) {
      return nothing;
    }
    if (field.key === "guess_repeats" && (this.rules.repeats ?? this.#preset.repeats)) {
      return nothing; // Where a code may repeat, so may a guess.
    }
    switch (field.kind) {
      case "choice":
        return choiceField(field.label, field.choices, value ?? this.#usualRule(field), (chosen) =>
          this.#change(field, chosen),
        );
      case "switch":
        return this.#switchField(field, Boolean(value ?? this.#usualRule(field)));
      case "text":
        return this.#textField(field, value);
      default:
        return this.#numberField(field, value);
    }
  }

  /**
   * @param {SettingEntry} field
   * @param {Values[string]} value
   */
  #textField(field, value) {
    const onChange = (/** @type {Event} */ event) =>
      this.#change(field, /** @type {HTMLInputElement} */ (event.target).value.trim() || null);
    return html`
      <label class="field">${field.label}
        <input aria-label=${field.label} autocomplete="off" autocapitalize="characters"
          spellcheck="false" placeholder=${this.#placeholder(field)}
          .value=${String(value ?? "")} @change=${onChange}>
        <small class="help">${field.help}</small>
      </label>`;
  }

  /**
   * What an empty field stands for.
   * @param {SettingEntry} field
   */
  #placeholder(field) {
    if (field.part === "settings") {
      return field.only_in_mode ? field.least : words.trc("in an empty field: not in use", "off");
    }
    const usual = this.rules[field.resets] ? null : this.#usualRule(field);
    return usual ?? words.trc("in an empty field: automatic", "auto");
  }

  /**
   * @param {SettingEntry} field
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
   * @param {SettingEntry} field
   * @param {Values[string]} value
   */
  #numberField(field, value) {
    const onChange = (/** @type {Event} */ event) => {
      const input = /** @type {HTMLInputElement} */ (event.target);
      this.#change(field, input.value === "" ? null : input.valueAsNumber);
    };
    const onInvalid = (/** @type {Event} */ event) => {
      unfold(/** @type {Element} */ (event.target));
      this.#refused.add(field.key);
      this.#redraw();
    };
    // A change comes only with the next tap, whose target would move as the refusal went.
    const onInput = () => {
      this.#refused.delete(field.key);
      this.#redraw();
    };
    const help = html`<small class="help">${field.help}</small>`;
    const range = words.tr("{setting} must be a whole number from {least} to {most}.", {
      setting: field.label,
      least: String(field.least),
      most: String(field.most),
    });
    const refusal = html`<small class="help bad" role="alert">${range}</small>`;
    return html`
      <label class="field number">${field.label}
        <input type="number" inputmode="numeric" aria-label=${field.label} title=${field.help}
          min=${field.least ?? nothing} max=${field.most ?? nothing}
          placeholder=${this.#placeholder(field)}
          .value=${String(value ?? "")} @input=${onInput} @change=${onChange}
          @invalid=${onInvalid}>
        ${this.#refused.has(field.key) ? refusal : nothing}
        ${field.part === "settings" ? help : nothing}
      </label>`;
  }
}
