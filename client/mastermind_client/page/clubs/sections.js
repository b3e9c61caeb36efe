/** Draws the sections of a club's page, whichever page it is. */

import { html, nothing } from "lit-html";
import { walkInAt } from "../door/passes.js";
import { roundSection } from "../results/boards.js";
import { chart } from "../results/chart.js";
import { placesTable, remark } from "../results/frame.js";
import { clubButton } from "./buttons.js";
import { grid } from "./grid.js";
import { newHomeworkButton } from "./new-homework.js";
import { newMembersButton } from "./new-members.js";
import { newRoomButtons } from "./new-room.js";

/** @import { ClubPage, ClubSection, PageLink, Standings } from "../types.js" */
/** @import { Results } from "./page.js" */

/**
 * @param {Results} results
 * @param {ClubPage} page
 */
export function sections(results, page) {
  return page.sections.map((each) => section(results, page, each));
}

/**
 * @param {Results} results
 * @param {ClubPage} page
 * @param {ClubSection} section
 */
function section(results, { club, title: pageTitle }, section) {
  const { title, lines = [], charts = [], notes = [], buttons = [] } = section;
  const label = title || pageTitle;
  const controls = [
    section.new_room && newRoomButtons(results, club, section.new_room),
    section.new_homework && newHomeworkButton(results, club, section.new_homework),
    section.new_members && newMembersButton(results, club),
    ...buttons.map((button) => clubButton(results, button)),
  ].filter(Boolean);
  return html`
    <div class="card">
      ${title ? html`<h2><bdi>${title}</bdi></h2>` : nothing}
      ${lines.map(remark)}
      ${section.links?.length ? links(section.links) : nothing}
      ${charts.length > 0 ? html`<div class="charts">${charts.map(chart)}</div>` : nothing}
      ${section.grid ? grid(results, label, section.grid) : nothing}
      ${section.standings ? standings(label, section.standings) : nothing}
      ${section.round ? roundSection(results, section.round) : nothing}
      ${notes.map((note) => html`<p class="help">${note}</p>`)}
      ${controls.length > 0 ? html`<div class="buttons">${controls}</div>` : nothing}
    </div>`;
}

/** @param {PageLink[]} pages One with a key is a big screen's, which needs a window of its own. */
export function links(pages) {
  const lines = pages.map(
    ({ label, path, note, is_main: isMain }) => html`
    <li>
      <a class="button ${isMain ? "primary" : ""}" href=${path} data-subject=${path}
        target=${path.includes("#") ? "_blank" : nothing} @click=${() => walkInAt(path)}>
        <bdi>${label}</bdi> <small>${note}</small>
      </a>
    </li>`,
  );
  return html`<ul class="links">${lines}</ul>`;
}

/**
 * @param {string} label
 * @param {Standings} standings
 */
function standings(label, { headings, rows, caption }) {
  return html`${placesTable(label, headings, rows)}${caption ? html`<p class="help">${caption}</p>` : nothing}`;
}
