/** The form that starts a new activity in the place of the kept one. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { browserMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";
import { choiceField, fetchCatalog, GameForm } from "../form/game-form.js";
import { NO_LINK } from "../link/trouble.js";

/** @import { Catalog, SettingEntry } from "../types.js" */
/** @import { KeptActivity } from "./kept.js" */

/**
 * @typedef {object} Options
 * @property {string} name Under which the last choices are kept.
 * @property {string} title
 * @property {(field: SettingEntry) => boolean} hasField Which rules can be changed, and perhaps "hard".
 * @property {(catalog: Catalog) => Catalog["levels"]} [levels]
 * @property {string} [usualLevel]
 * @property {(catalog: Catalog) => Catalog["presets"]} [presets] In place of the usual ones.
 */

/**
 * @typedef {object} Task What the form is for.
 * @property {string} title
 * @property {string} button
 * @property {(catalog: Catalog) => unknown} [fields] Any more that it has.
 * @property {(choices: Record<string, unknown>, form: FormData) => Promise<string>} carryOut
 *   Returns why it could not be done, or "".
 */

/**
 * @param {KeptActivity} activity
 * @param {Options} options
 */
export function showOptions(activity, options) {
  /** @type {Task["carryOut"]} */
  const carryOut = async (choices) => {
    if (await activity.startAfresh(choices)) {
      return "";
    }
    const problem = activity.notice?.text ?? NO_LINK.text;
    activity.notify(null);
    return problem;
  };
  return showForm(activity, options, { title: options.title, button: words.trc("a button", "Start"), carryOut });
}

/**
 * It opens with the choices that last worked, and settles once it has closed.
 * @param {KeptActivity} activity
 * @param {Options} options
 * @param {Task} task
 */
export async function showForm(activity, options, task) {
  const catalog = await fetchCatalog();
  if (catalog === null) {
    activity.notify(NO_LINK);
    return;
  }
  if (activity.isClosed || document.querySelector("dialog[open]")) {
    return;
  }
  const dialog = new Dialog();
  const key = `options:${options.name}`;
  const last = browserMemory.recall(key);
  const presets = options.presets?.(catalog) ?? catalog.presets;
  const form = new GameForm({ ...catalog, presets }, redraw);
  form.rules = last?.rules ?? form.rules;
  form.settings = { hard: last?.hard ?? false };
  const fields = catalog.fields.filter(options.hasField);
  const levels = options.levels?.(catalog);
  let level = last?.level ?? options.usualLevel ?? levels?.[0].value;
  const ownFields = task.fields?.(catalog);
  let problem = "";
  let isWorking = false;

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (isWorking) {
      return;
    }
    const choices = { rules: form.rules, level, hard: form.settings.hard };
    isWorking = true;
    redraw();
    problem = await task.carryOut(choices, new FormData(/** @type {HTMLFormElement} */ (event.target)));
    isWorking = false;
    redraw();
    if (problem === "") {
      browserMemory.remember(key, choices);
      dialog.close();
    }
  }

  function redraw() {
    const chooseLevel = (/** @type {string} */ value) => {
      level = value;
      redraw();
    };
    const body = html`
      <form class="sheet-body" @submit=${submit}>
        ${ownFields}
        ${levels ? choiceField(words.tr("Level"), levels, level, chooseLevel) : nothing}
        ${form.draw(fields)}
        <div class="form-foot">
          ${problem && !isWorking ? html`<p class="bad" role="alert">${problem}</p>` : nothing}
          <button class="primary" ?data-unready=${isWorking}>
            ${isWorking ? words.tr("Working on it…") : task.button}
          </button>
        </div>
      </form>`;
    dialog.show(task.title, body);
  }
  redraw();
  await dialog.closed;
}
