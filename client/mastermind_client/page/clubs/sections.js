/** Draws the sections of a club's page, whichever page it is. */

import { html, nothing } from "lit-html";
import { roundSection } from "../results/boards.js";
import { chart } from "../results/chart.js";
import { placesTable, remark } from "../results/frame.js";
import { sectionButtons } from "./buttons.js";
import { grid } from "./grid.js";
import { links } from "./links.js";

/** @import { ClubPage, ClubSection, Standings } from "../types.js" */
/** @import { Results } from "./page.js" */

const MOST_NARROW_COLUMNS = 8;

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
  const { title, lines = [], charts = [], notes = [] } = section;
  const label = title || pageTitle;
  const isWide = (section.grid?.headings.length ?? 0) > MOST_NARROW_COLUMNS;
  return html`
    <div class="card ${isWide ? "wide" : ""}">
      ${title ? html`<h2><bdi>${title}</bdi></h2>` : nothing}
      ${lines.map(remark)}
      ${section.links?.length ? links(section.links) : nothing}
      ${charts.length > 0 ? html`<div class="charts">${charts.map(chart)}</div>` : nothing}
      ${section.grid ? grid(results, label, section.grid) : nothing}
      ${section.standings ? standings(label, section.standings) : nothing}
      ${section.round ? roundSection(results, section.round) : nothing}
      ${notes.map((note) => html`<p class="help">${note}</p>`)}
      ${sectionButtons(results, club, section)}
    </div>`;
}

/**
 * @param {string} label
 * @param {Standings} standings
 */
function standings(label, { headings, rows, caption }) {
  return html`${placesTable(label, headings, rows)}${caption ? html`<p class="help">${caption}</p>` : nothing}`;
}
