/** Draws /club: the card's clubs, and the form for a new one. */

import { html, nothing } from "lit-html";
import { retryKeys } from "../../browser/keys.js";
import { browserMemory } from "../../browser/memory.js";
import { words } from "../../browser/words.js";
import { ResultsController } from "../../results/controller.js";
import { framed } from "../../results/frame.js";
import { links } from "../links.js";
import { Form, textField } from "./form.js";
import { Roster } from "./roster.js";

/** @import { App } from "../../app.js" */
/** @import { ClubList } from "../../types.js" */

/** @param {App} app */
export function openList(app) {
  /** @type {ResultsController<ClubList>} */
  const results = new ResultsController(app, () => ({ type: "list_clubs" }), {
    givesCard: true,
    afterCardChange: "/club",
  });
  const newClub = newClubForm(results);
  return framed(results, {
    up: { label: words.tr("Front page"), path: "/" },
    title: () => words.tr("Run a club or class"),
    draw: (list) => html`
      <div class="club narrow stack">
        ${list.clubs.length > 0 ? yourClubs(list) : nothing}
        <section class="card" aria-labelledby="new-club-title">
          <h2 id="new-club-title">${words.tr("A new club")}</h2>
          <p class="help">
            ${words.tr("Each member gets a card to sign in with. Their games and homework are kept for you.")}
          </p>
          ${newClub()}
        </section>
        <p class="aside">
          <span class="muted">${words.tr("Made a club before, at another address?")}</span>
          <button class="small" @click=${() => results.showCard("type")}>${words.tr("I have a card")}</button>
        </p>
      </div>`,
  });
}

/** @param {ClubList} list */
function yourClubs({ clubs }) {
  const lines = clubs.map(({ club, title, member }) => ({
    label: title,
    path: `/club/${club}`,
    note: member ? words.tr("You are a member.") : words.trc("of a club", "You lead it."),
    is_main: false,
  }));
  return html`
    <section class="card" aria-labelledby="clubs-title">
      <h2 id="clubs-title">${words.tr("Your clubs")}</h2>
      ${links(lines)}
    </section>`;
}

/**
 * @param {ResultsController<ClubList>} results
 * @returns {() => unknown} What draws it.
 */
function newClubForm(results) {
  const form = new Form(results, results.redraw);
  const roster = new Roster(form, "");
  const keyFor = retryKeys();
  /** @param {FormData} answers */
  const make = async (answers) => {
    const club = { name: answers.get("name"), leader: answers.get("leader") };
    const replies = await roster.submit({ type: "make_club", ...club, key: keyFor([club, roster.version]) });
    if (replies) {
      results.app.go(`/club/${replies[0].club}`);
    }
  };
  const usualName = browserMemory.recall("name") ?? "";
  const fields = () => [
    textField(words.tr("Name of the club or class"), "name", ""),
    textField(words.tr("Your name"), "leader", usualName),
    roster.draw(),
  ];
  return () => form.draw("stack", fields(), roster.buttonLabel(words.tr("Make the club")), make);
}
