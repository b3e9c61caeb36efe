/** The sheet in which a room's owner changes its rules and settings. */

import { LINK_LOST } from "../connection.js";
import { html, nothing } from "../vendor/lit-html.js";
import { fetchCatalog, GameForm } from "./game-form.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { View } from "../types.js" */

/** @param {RoomController} room */
export async function showSettings(room) {
  const catalog = await fetchCatalog();
  if (catalog === null || room.view === null) {
    room.show(null);
    room.notify({ text: LINK_LOST.message, tone: "bad" });
    return;
  }
  const form = new GameForm(catalog, () => room.app.redraw(), room.view);
  const firstRules = JSON.stringify(form.rules);
  let problem = "";

  /** During play, only who may come in and speak can change. */
  const fields = () => {
    const rows = room.view?.settings_table ?? [];
    const changeable = rows.filter((row) => row.changeable).map(({ field }) => field);
    const others = changeable.filter(({ key }) => key !== "preset");
    const fixed = rows.filter((row) => !row.changeable);
    return html`
      ${others.length < changeable.length ? form.presetField() : nothing}
      ${form.draw(others)}
      ${fixed.length > 0 ? fixedSettings(fixed) : nothing}`;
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
    title: "Rules and settings",
    draw: () => html`
      <form class="stack" @submit=${save}>
        ${fields()}
        <div class="form-foot">
          ${problem ? html`<p class="bad" role="alert">${problem}</p>` : nothing}
          <button class="primary">Save</button>
        </div>
      </form>`,
  });
}

/** @param {View["settings_table"]} rows */
function fixedSettings(rows) {
  const lines = rows.map(({ field, text }) => html`<dt>${field.label}</dt><dd>${text}</dd>`);
  return html`
    <h3>Fixed during play</h3>
    <dl class="fixed-settings">${lines}</dl>`;
}
