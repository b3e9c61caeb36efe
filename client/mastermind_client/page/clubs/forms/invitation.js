/** Draws /club/ID#key=KEY, which makes whoever accepts it another leader. */

import { html } from "lit-html";
import { words } from "../../browser/words.js";
import { ResultsController } from "../../results/controller.js";
import { framed } from "../../results/frame.js";
import { Form } from "./form.js";

/** @import { App } from "../../app.js" */

/**
 * @param {App} app
 * @param {string} club
 * @param {string} key
 */
export function openInvitation(app, club, key) {
  // Any question will do. It is asked so that a new browser is given a card.
  const results = new ResultsController(app, () => ({ type: "list_clubs" }), {
    givesCard: true,
    afterCardChange: `/club/${club}#key=${key}`,
  });
  const form = new Form(results, results.redraw);
  const accept = async () => {
    if (await form.send({ type: "accept_invitation", club, key })) {
      app.giveWayTo(`/club/${club}`);
    }
  };
  const question = html`
    <p class="strong">${words.tr("You are invited to be a leader of a club.")}</p>
    <p>${words.tr("Leaders open its rooms, set its homework, and see every member's results.")}</p>
    <p class="help">${words.tr("The invitation works once. Accept it on a device of your own.")}</p>`;
  return framed(results, {
    up: { label: words.tr("Front page"), path: "/" },
    title: () => words.tr("Lead this club?"),
    draw: () => html`<div class="club narrow">${form.draw("card", question, words.tr("Become a leader"), accept)}</div>`,
  });
}
