/** The part of a form that takes a list of names, and shows what was read before anyone is made. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";
import { LARGEST_UPLOAD, upload } from "./upload.js";

/** @import { Command, RosterReply } from "../../types.js" */
/** @import { Form } from "./form.js" */

const TOO_LARGE = words.tr("That is too large for a list of names: the most is {size} kB. Paste just the names.", {
  size: LARGEST_UPLOAD / 1000,
});
const UNREADABLE = words.tr("That file could not be opened. Choose it again, or paste the names.");

export class Roster {
  /** It goes up with each change that could change the names. */
  version = 0;

  #pasted = "";
  /** @type {{name: string, bytes: Uint8Array} | null} It takes the place of what was pasted. */
  #file = null;
  #choices = { column: "", namesakes: false };
  /** @type {RosterReply | null} */
  #preview = null;
  #previewedVersion = -1;
  #form;
  #club;

  /**
   * @param {Form} form
   * @param {string} club Empty for a new one.
   */
  constructor(form, club) {
    this.#form = form;
    this.#club = club;
  }

  /** @param {string} finalLabel */
  buttonLabel(finalLabel) {
    return this.#preview ? finalLabel : words.tr("Check the names");
  }

  /**
   * Shows the names or, once they are on show, sends the command that makes them.
   * @param {Command} command
   * @returns {Promise<any[] | null>} Its replies, if it was carried out.
   */
  async submit(command) {
    if (this.#previewedVersion !== this.version) {
      await this.#read();
      return null;
    }
    const { column, namesakes } = this.#choices;
    return (await this.#upload()) ? this.#form.send({ ...command, column, ...(this.#club && { namesakes }) }) : null;
  }

  draw() {
    return html`${this.#file ? this.#chosenFile(this.#file.name) : this.#sources()}${this.#drawPreview()}`;
  }

  #sources() {
    const paste = (/** @type {Event} */ event) => {
      this.#pasted = /** @type {HTMLTextAreaElement} */ (event.target).value;
      this.#startOver();
    };
    return html`
      <label class="field">${words.tr("Names, one on each line")}
        <textarea rows="6" dir="auto" autocomplete="off" spellcheck="false" .defaultValue=${this.#pasted}
          @input=${paste}></textarea>
      </label>
      <label class="field">${words.tr("Or a file: text, CSV or Excel")}
        <input type="file" accept=".txt,.csv,.tsv,.xlsx" @change=${(/** @type {any} */ event) => this.#take(event.target)}>
      </label>`;
  }

  /** @param {string} name */
  #chosenFile(name) {
    const drop = () => {
      this.#file = null;
      this.#startOver();
    };
    return html`
      <p class="aside">
        <bdi class="strong">${name}</bdi>
        <button type="button" class="small" @click=${drop}>${words.tr("Remove the file")}</button>
      </p>`;
  }

  #drawPreview() {
    if (this.#preview === null) {
      return nothing;
    }
    const { summary, columns, is_in_doubt: isInDoubt } = this.#preview;
    return html`
      <div class="stack preview">
        <p class="strong" role="status">${summary}</p>
        ${columns.length > 1 ? this.#columnChoice(this.#preview) : nothing}
        ${isInDoubt ? nothing : this.#names(this.#preview)}
      </div>`;
  }

  /** @param {RosterReply} preview */
  #names({ names, notes, has_known_names: hasKnownNames }) {
    const { namesakes } = this.#choices;
    const namesakesSwitch = html`
      <label class="switch">
        <input type="checkbox" .checked=${namesakes} @change=${() => this.#choose({ namesakes: !namesakes })}>
        <span>
          ${words.tr("Add names that the club has already")}
          <small class="help">${words.tr("For another person of the same name.")}</small>
        </span>
      </label>`;
    const lines = names.map((name) => html`<li><bdi translate="no">${name}</bdi></li>`);
    return html`
      ${notes.map((note) => html`<p class="help">${note}</p>`)}
      ${hasKnownNames ? namesakesSwitch : nothing}
      <ol aria-label=${words.tr("The names that were read")}>${lines}</ol>`;
  }

  /** @param {RosterReply} preview */
  #columnChoice({ columns, column, is_in_doubt: isInDoubt }) {
    const chosen = this.#choices.column || (isInDoubt ? "" : column);
    const radios = columns.map(
      ({ key, label }) => html`
      <label class="switch" ?data-chosen=${key === chosen}>
        <input type="radio" name="column" required .checked=${key === chosen} @change=${() => this.#choose({ column: key })}>
        <bdi>${label}</bdi>
      </label>`,
    );
    return html`<fieldset class="recipes"><legend>${words.tr("Where are the names?")}</legend>${radios}</fieldset>`;
  }

  /** @param {HTMLInputElement} field */
  async #take(field) {
    const file = field.files?.[0];
    if (file === undefined) {
      return;
    }
    const content = file.size > LARGEST_UPLOAD ? null : await file.arrayBuffer().catch(() => null);
    if (content === null) {
      field.value = "";
      this.#form.problem = file.size > LARGEST_UPLOAD ? TOO_LARGE : UNREADABLE;
      this.#form.redraw();
      return;
    }
    this.#file = { name: file.name, bytes: new Uint8Array(content) };
    this.#startOver();
    await this.#form.whileBusy(() => this.#read());
  }

  #startOver() {
    this.version += 1;
    this.#choices = { column: "", namesakes: false };
    this.#preview = null;
    this.#form.problem = "";
    this.#form.redraw();
  }

  /** @param {{column?: string, namesakes?: boolean}} changes */
  #choose(changes) {
    this.version += 1;
    Object.assign(this.#choices, changes);
    void this.#form.whileBusy(() => this.#read());
  }

  async #read() {
    const { version } = this;
    const isFirst = this.#preview === null;
    const question = { type: "read_roster", club: this.#club, ...this.#choices };
    const replies = (await this.#upload()) ? await this.#form.send(question) : null;
    if (version !== this.version) {
      this.#form.problem = "";
      await this.#read();
    } else if (replies) {
      this.#preview = replies[0];
      this.#previewedVersion = version;
      this.#form.redraw();
      if (isFirst) {
        document.querySelector(".preview")?.scrollIntoView({ block: "nearest" });
      }
    }
  }

  /** @returns {Promise<boolean>} Whether the server has it all. */
  async #upload() {
    const bytes = this.#file?.bytes ?? new TextEncoder().encode(this.#pasted);
    const { connection } = this.#form.results.asker;
    const refusal = bytes.length > LARGEST_UPLOAD ? { message: TOO_LARGE } : await upload(connection, bytes);
    this.#form.problem = refusal?.message ?? "";
    return refusal === null;
  }
}
