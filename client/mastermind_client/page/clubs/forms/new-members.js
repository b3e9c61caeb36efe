/** The sheet with which a leader adds members. */

import { followUp } from "./press.js";
import { showForm } from "./form.js";
import { Roster } from "./roster.js";

/** @import { Results } from "../page.js" */

/**
 * @param {Results} results
 * @param {string} club
 */
export async function addMembers(results, club) {
  const replies = await showForm(results, "Add members", (form) => {
    const roster = new Roster(form, club);
    return {
      draw: () => roster.draw(),
      button: () => roster.buttonLabel("Add them"),
      submit: () => roster.submit({ type: "add_members", club }),
    };
  });
  if (replies) {
    followUp(results, replies);
  }
}
