/** The button and the sheet with which a leader adds members. */

import { html } from "lit-html";
import { followUp } from "./buttons.js";
import { showForm } from "./form.js";
import { Roster } from "./roster.js";

/** @import { Results } from "./page.js" */

/**
 * @param {Results} results
 * @param {string} club
 */
export function newMembersButton(results, club) {
  const show = async () => {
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
  };
  return html`<button aria-haspopup="dialog" @click=${show}>Add members</button>`;
}
