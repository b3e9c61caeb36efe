/** Asking for a worksheet of puzzles. */

import { html } from "lit-html";
import { showWorksheet } from "../pieces/worksheet.js";
import { showForm } from "./options.js";

/** @import { Catalog, WorksheetReply } from "../types.js" */
/** @import { KeptActivity } from "./kept.js" */
/** @import { Options, Task } from "./options.js" */

/**
 * @param {KeptActivity} activity
 * @param {Options} options
 */
export async function askForWorksheet(activity, options) {
  /** @type {WorksheetReply | undefined} */
  let made;
  /** @type {Task["carryOut"]} */
  const carryOut = async ({ rules, level }, form) => {
    const command = { type: "make_worksheet", rules, level, count: Number(form.get("count")) };
    const { replies, refusal } = await activity.asker.askAsMe(command);
    made = replies[0];
    return refusal?.message ?? "";
  };
  await showForm(activity, options, { title: "Worksheet", button: "Make it", fields: countField, carryOut });
  if (made) {
    await showWorksheet(made, "Your worksheet is ready", "The answer key starts on a page of its own, after the puzzles.");
  }
}

/** @param {Catalog} catalog */
function countField({ most_on_a_worksheet: most }) {
  return html`
    <label class="field">How many puzzles, from 1 to ${most}
      <input name="count" type="number" inputmode="numeric" required min="1" max=${most} value="6">
    </label>`;
}
