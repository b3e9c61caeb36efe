/** Draws a leader's buttons. What they do is fetched at the first press, so members never load it. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";

/** @import { ClubButton, ClubSection, RoomOffer } from "../types.js" */
/** @import { Results } from "./page.js" */

/** @typedef {(forms: typeof import("./forms/part.js")) => unknown} Job */

/**
 * @param {Results} results
 * @param {string} club
 * @param {ClubSection} section
 */
export function sectionButtons(results, club, section) {
  const { new_room: room, new_homework: homework, new_members: takesMembers, buttons = [] } = section;
  const drawn = room ? roomButtons(results, club, room) : [];
  if (homework) {
    const label = words.tr("Set homework");
    drawn.push(ownButton(results, label, "primary", (forms) => forms.setHomework(results, club, homework)));
  }
  if (takesMembers) {
    drawn.push(ownButton(results, words.tr("Add members"), "", (forms) => forms.addMembers(results, club)));
  }
  drawn.push(...buttons.map((button) => offeredButton(results, button)));
  return drawn.length > 0 ? html`<div class="buttons">${drawn}</div>` : nothing;
}

/**
 * @param {Results} results
 * @param {ClubButton} button
 * @param {string} [whom] In a grid, whom it is for.
 */
export function offeredButton(results, button, whom) {
  const { label, warning, command } = button;
  return html`
    <button class="${warning ? "danger" : ""} ${whom === undefined ? "" : "small"}"
      aria-label=${whom ? `${label}: ${whom}` : nothing} data-subject=${JSON.stringify(command)}
      @click=${() => run(results, (forms) => forms.press(results, button))}>${label}</button>`;
}

/**
 * @param {Results} results
 * @param {string} club
 * @param {RoomOffer} offer
 */
function roomButtons(results, club, { name, teams }) {
  /** @type {(settings: object) => Job} */
  const atOnce = (settings) => (forms) => forms.openRoomAtOnce(results, club, name, settings);
  const label = words.trn("Open a room for the {count} team", "Open a room for the {count} teams", teams);
  const forTeams = ownButton(results, label, "", atOnce({ mode: "teams", teams }));
  return [
    ownButton(results, words.tr("Open a room"), "primary", atOnce({})),
    ...(teams > 0 ? [forTeams] : []),
    ownButton(results, words.tr("Choose the rules first"), "", (forms) => forms.chooseRoom(results, club, name)),
  ];
}

/**
 * @param {Results} results
 * @param {string} label
 * @param {string} look
 * @param {Job} job
 */
function ownButton(results, label, look, job) {
  return html`<button class=${look} data-subject=${label} @click=${() => run(results, job)}>${label}</button>`;
}

/** @type {Job | null} Of several presses while the part is on its way, only the last counts. */
let latestJob = null;

/**
 * @param {Results} results
 * @param {Job} job
 */
async function run(results, job) {
  latestJob = job;
  const forms = await results.app.part("club-forms");
  if (latestJob === job && !results.isClosed) {
    latestJob = null;
    job(forms);
  }
}
