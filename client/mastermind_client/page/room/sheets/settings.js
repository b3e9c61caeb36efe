/** The sheet in which a room's owner changes its rules and settings. */

import { html, nothing } from "lit-html";
import "../../app.js";
import { words } from "../../browser/words.js";
import { fetchCatalog, GameForm } from "../../form/game-form.js";
import { NO_LINK } from "../../link/trouble.js";

/** @import { SettingRow } from "../../types.js" */
/** @import { RoomController } from "../controller.js" */

/** @param {RoomController} room */
export async function showSettings(room) {
  const catalog = await fetchCatalog();
  if (catalog === null || room.view === null) {
    room.notify(NO_LINK);
    return;
  }
  const form = new GameForm(catalog, () => room.app.redraw(), room.view);
  const firstRules = JSON.stringify(form.rules);
  let problem = "";

  /** During play, only who may come in and speak can change. */
  const fields = () => {
    const fixed = room.view?.settings_table.filter(({ changeable }) => !changeable) ?? [];
    if (fixed.length === 0) {
      return form.draw(catalog.fields);
    }
    const changeable = catalog.fields.filter(({ key }) => !fixed.some((row) => row.key === key));
    return html`${form.drawFields(changeable)}${fixedSettings(fixed)}`;
  };

  const save = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const refusal = await room.connection.request({
      type: "configure",
      // A room may have rules that this form has no field for, which sending them would undo.
      rules: JSON.stringify(form.rules) === firstRules ? undefined : form.rules,
      settings: form.settings,
    });
    if (refusal) {
      problem = refusal.message;
      room.app.redraw();
    } else {
      room.show(null);
    }
  };
  room.show({
    title: words.tr("Rules and settings"),
    draw: () => html`
      <form class="stack" @submit=${save}>
        ${fields()}
        <div class="form-foot">
          ${problem ? html`<p class="bad" role="alert">${problem}</p>` : nothing}
          <button class="primary">${words.trc("a button", "Save")}</button>
        </div>
      </form>`,
  });
}

/** @param {SettingRow[]} rows */
function fixedSettings(rows) {
  const lines = rows.map(({ label, text }) => html`<dt>${label}</dt><dd>${text}</dd>`);
  return html`
    <h3>${words.tr("Fixed during play")}</h3>
    <dl class="fixed-settings">${lines}</dl>`;
}
