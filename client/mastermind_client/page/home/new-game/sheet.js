/** The sheet over the front page in which a new game is chosen. */

import { html, nothing } from "lit-html";
import "../../app.js";
import { Dialog } from "../../browser/dialog.js";
import { words } from "../../browser/words.js";
import { fetchCatalog } from "../../form/game-form.js";
import { linkTrouble } from "../../link/trouble.js";
import { LocalForm } from "./local.js";
import { RoomForm } from "./room.js";
import { SoloForm } from "./solo.js";

/** @import { HomeController } from "../controller.js" */

/** @typedef {keyof typeof LABELS} Kind */

const LABELS = {
  solo: { title: words.tr("Choose the game"), button: words.tr("Play the computer") },
  local: { title: words.tr("Pass and play"), button: words.tr("Pass and play") },
  room: { title: words.tr("Open a room"), button: words.tr("Open a room") },
};
const RETRY_MS = 2000;

export class NewGameSheet {
  /** @type {{kind: Kind, dialog: Dialog} | null} */
  #shown = null;
  /** @type {{solo: SoloForm, local: LocalForm, room: RoomForm} | null} Once the catalog has come. */
  #forms = null;
  #home;

  /** @param {HomeController} home */
  constructor(home) {
    this.#home = home;
  }

  /** @param {Kind} kind */
  show(kind) {
    if (this.#shown) {
      return; // It was asked for twice while this part was on its way.
    }
    const dialog = new Dialog("new-game");
    this.#shown = { kind, dialog };
    void dialog.closed.then(() => {
      this.#shown = null;
      this.#home.giveUp();
    });
    this.redraw();
    void this.#loadForms();
  }

  get isShown() {
    return this.#shown !== null;
  }

  close() {
    this.#shown?.dialog.close();
  }

  redraw() {
    if (this.#shown === null) {
      return;
    }
    const home = this.#home;
    const { kind, dialog } = this.#shown;
    const form = this.#forms?.[kind];
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      form?.submit(home);
    };
    const body = html`
      <form class="sheet-body" @submit=${submit}>
        ${form?.draw() ?? html`<p class="muted">${words.tr("Asking the server…")}</p>`}
        <div class="form-foot">
          ${linkTrouble(home.connection)}
          ${home.problem ? html`<p class="bad" role="alert">${home.problem}</p>` : nothing}
          <button class="primary" ?disabled=${!form || home.opening !== null}>${LABELS[kind].button}</button>
        </div>
      </form>`;
    dialog.show(LABELS[kind].title, body);
  }

  async #loadForms() {
    const redraw = () => this.redraw();
    while (this.#shown && this.#forms === null) {
      const catalog = await fetchCatalog();
      if (catalog) {
        this.#forms ??= {
          solo: new SoloForm(catalog, redraw),
          local: new LocalForm(catalog, redraw),
          room: new RoomForm(catalog, redraw),
        };
        redraw();
      } else {
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }
}
