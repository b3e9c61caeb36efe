/** The sheet with which a leader adds members. */

import { words } from "../../browser/words.js";
import { showForm } from "./form.js";
import { followUp } from "./press.js";
import { Roster } from "./roster.js";

/** @import { Results } from "../page.js" */

/**
 * @param {Results} results
 * @param {string} club
 */
export async function addMembers(results, club) {
  const replies = await showForm(results, words.tr("Add members"), (form) => {
    const roster = new Roster(form, club);
    return {
      draw: () => roster.draw(),
      button: () => roster.buttonLabel(words.trc("a button: the new members", "Add them")),
      submit: () => roster.submit({ type: "add_members", club }),
    };
  });
  if (replies) {
    followUp(results, replies);
  }
}
