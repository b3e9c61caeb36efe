/** What a leader's forms share: sending once, saying what was refused, a sheet to stand in, and fields. */

import { html, nothing } from "lit-html";
import { Dialog } from "../../browser/dialog.js";

/** @import { ResultsController } from "../../results/controller.js" */
/** @import { Command } from "../../types.js" */

/**
 * @typedef {object} Content
 * @property {() => unknown} draw
 * @property {() => string} button
 * @property {(answers: FormData) => Promise<any[] | null>} submit With null, the sheet stays open.
 */

export class Form {
  /** Why the last try did not work. */
  problem = "";
  #isBusy = false;

  /**
   * @param {ResultsController<any>} results
   * @param {() => void} redraw
   */
  constructor(results, redraw) {
    this.results = results;
    this.redraw = redraw;
  }

  /**
   * @param {Command} command
   * @returns {Promise<any[] | null>} Its replies, or null if it was not carried out.
   */
  async send(command) {
    const { results } = this;
    const replies = await results.press({ label: "", warning: "", command });
    if (replies === null && results.notice?.tone === "bad") {
      this.problem = results.notice.text;
      results.notify(null);
    }
    return replies;
  }

  /** @param {() => Promise<unknown>} work It is left undone while other work is under way. */
  async whileBusy(work) {
    if (this.#isBusy) {
      return;
    }
    this.#isBusy = true;
    this.problem = "";
    this.redraw();
    await work();
    this.#isBusy = false;
    this.redraw();
  }

  /**
   * @param {string} look
   * @param {unknown} fields
   * @param {string} button
   * @param {(answers: FormData) => Promise<unknown>} submit
   */
  draw(look, fields, button, submit) {
    /** @param {SubmitEvent} event */
    const onSubmit = (event) => {
      event.preventDefault();
      const answers = new FormData(/** @type {HTMLFormElement} */ (event.target));
      void this.whileBusy(() => submit(answers));
    };
    return html`
      <form class=${look} @submit=${onSubmit}>
        ${fields}
        <div class="form-foot">
          ${this.problem ? html`<p class="bad" role="alert">${this.problem}</p>` : nothing}
          <button class="primary" ?data-unready=${this.#isBusy}>${button}</button>
        </div>
      </form>`;
  }
}

/**
 * @param {ResultsController<any>} results
 * @param {string} title
 * @param {(form: Form) => Content} makeContent
 * @returns {Promise<any[] | null>} The replies, or null if the sheet was closed with nothing done.
 */
export async function showForm(results, title, makeContent) {
  const dialog = new Dialog("new-game club");
  /** @type {Promise<any[] | null> | null} Of the latest try, which may outlast the sheet. */
  let outcome = null;
  /** @param {FormData} answers */
  const submit = async (answers) => {
    outcome = content.submit(answers);
    if (await outcome) {
      dialog.close();
    }
  };
  const redraw = () => dialog.show(title, form.draw("sheet-body", content.draw(), content.button(), submit));
  const form = new Form(results, redraw);
  const content = makeContent(form);
  redraw();
  await dialog.closed;
  return outcome;
}

// These fields take their first value as an attribute, so that a redraw leaves alone what was typed.

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 * @param {{isOptional?: boolean, hasFocus?: boolean}} [options]
 */
export function textField(label, name, value, { isOptional = false, hasFocus = false } = {}) {
  return html`
    <label class="field">${label}
      <input name=${name} value=${value} ?required=${!isOptional} ?autofocus=${hasFocus} autocomplete="off" dir="auto">
    </label>`;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string} value
 * @param {string} [earliest]
 */
export function dateField(label, name, value, earliest) {
  return html`
    <label class="field">${label}
      <input type="date" name=${name} value=${value} min=${earliest ?? nothing} max="9999-12-31" required>
    </label>`;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {string[][]} choices The value and the words of each.
 * @param {string} [chosen]
 */
export function listField(label, name, choices, chosen) {
  const options = choices.map(([value, text]) => html`<option value=${value} ?selected=${value === chosen}>${text}</option>`);
  return html`<label class="field">${label}<select name=${name} aria-label=${label}>${options}</select></label>`;
}
