/** The door of a club's room. It asks for no name, since the club has one for each card. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { goneCardNote, nextPupilButton } from "../card/members.js";
import { showCardSheet } from "../card/sheet.js";
import { isMemberCard } from "../card/stored.js";
import { withName } from "../pieces/names.js";

/** @import { Admission } from "./admission.js" */
/** @import { Visitor } from "./visitor.js" */

/**
 * @param {Admission} admission
 * @param {Visitor} visitor
 */
export function membersDoor(admission, visitor) {
  const { refusal } = admission;
  const { known } = visitor;
  const changePerson = () => admission.changePerson();
  const haveCard = html`
    <button class=${known ? "" : "primary"} @click=${() => showCardSheet("type", { onChange: changePerson })}>
      ${words.tr("I have a card")}
    </button>`;
  const forMembers = html`
    <p>${words.tr("This room is for the members of a club. To come in, use the card that its leader gave you.")}</p>
    ${goneCardNote()}`;
  return html`
    ${known ? nothing : forMembers}
    ${known && refusal ? html`<p class="bad" role="alert">${refusal.message}</p>` : nothing}
    ${known && !visitor.isCardSeated ? waysIn(admission, known) : nothing}
    ${known && isMemberCard(known.card) ? nextPupilButton(changePerson) : haveCard}`;
}

/**
 * @param {Admission} admission
 * @param {{card: string, name: string}} known
 */
function waysIn(admission, { card, name }) {
  const { isKnocking } = admission;
  if (!isMemberCard(card)) {
    // A leader needs a seat to take over the room, and is given one that does not play.
    return html`
      <button class="primary" ?disabled=${isKnocking} @click=${() => admission.knock({ name, watch: false })}>
        <span>${withName(words.tr("Come in as {name}"), name)}</span>
      </button>`;
  }
  return html`
    <button class="primary" ?disabled=${isKnocking} @click=${() => admission.knock({ name, watch: false })}>
      <span>${withName(words.tr("Play as {name}"), name)}</span>
    </button>
    <button ?disabled=${isKnocking} @click=${() => admission.knock({ name, watch: true })}>
      ${words.trc("a button", "Watch")}
    </button>`;
}
