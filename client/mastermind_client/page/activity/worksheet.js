/** Asking for a worksheet of puzzles. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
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
  const button = words.trc("a button: the worksheet", "Make it");
  await showForm(activity, options, { title: words.tr("Worksheet"), button, fields: countField, carryOut });
  if (made) {
    const advice = words.tr("The answer key starts on a page of its own, after the puzzles.");
    await showWorksheet(made, words.tr("Your worksheet is ready"), advice);
  }
}

/** @param {Catalog} catalog */
function countField({ most_on_a_worksheet: most }) {
  return html`
    <label class="field">${words.tr("How many puzzles, from 1 to {most}", { most })}
      <input name="count" type="number" inputmode="numeric" required min="1" max=${most} value="6">
    </label>`;
}
