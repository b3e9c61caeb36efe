/** Draws the league's table and chart, over the matches that the address names. */

import { html, nothing, svg } from "lit-html";
import { commandChoice } from "./choice.js";
import { ResultsController } from "./controller.js";
import { buttonRow, framed, placesTable, remark } from "./frame.js";
import { upToList } from "./list.js";

/** @import { App } from "../app.js" */
/** @import { Chart, LeagueReply, LeagueView } from "../types.js" */

/** @typedef {ResultsController<LeagueReply>} Results */

const SAME_NAMES = "same-names";
/** Between the plot and its labels, in the chart's own units. */
const LABEL_GAP = 8;

/** @param {App} app */
export function openLeague(app) {
  /** @type {Results} */
  const results = new ResultsController(app, () => ({
    type: "show_league",
    choice: commandChoice(results.choices),
    same_names: results.choices.has(SAME_NAMES),
  }));
  return framed(results, {
    up: upToList(),
    title: () => "League table",
    draw: (reply) => page(results, reply),
  });
}

/**
 * @param {Results} results
 * @param {LeagueReply} reply
 */
function page(results, { league, notes, buttons }) {
  return html`
    <p aria-live="polite">${league.summary}</p>
    ${notes.map(remark)}
    ${league.can_merge_names ? sameNamesSwitch(results) : nothing}
    ${league.chart ? chart(league.chart) : nothing}
    ${league.rows.length > 0 ? table(league) : nothing}
    ${buttonRow(results, buttons)}`;
}

/** @param {Results} results */
function sameNamesSwitch(results) {
  const isOn = results.choices.has(SAME_NAMES);
  const toggle = () => {
    results.choose({ [SAME_NAMES]: isOn ? "" : "yes" });
    void results.refresh();
  };
  return html`
    <label class="switch">
      <input type="checkbox" .checked=${isOn} @change=${toggle}>
      <span>
        Count people of one name as one
        <small class="help">For someone who lost their card. Two people who met in a match stay apart.</small>
      </span>
    </label>`;
}

/** @param {LeagueView} league */
function table({ headings, rows, legend, notices }) {
  const places = rows.map((row) => ({ ...row, place: row.rank }));
  return html`
    <div class="card">
      ${placesTable("The table", headings, places)}
      <p class="help">${legend.join(" ")}</p>
      ${notices.map((notice) => html`<p class="help">${notice}</p>`)}
    </div>`;
}

/** @param {Chart} chart */
function chart({ caption, width, height, left, right, bottom, levels, days, lines }) {
  const grid = levels.map(
    ({ y, text }) => svg`
      <path class="grid" d="M${left} ${y}H${right}"/>
      <text class="level" x=${left - LABEL_GAP} y=${y}>${text}</text>`,
  );
  const dates = days.map(
    ({ x, text }) => svg`
      <path class="grid" d="M${x} ${bottom}v${LABEL_GAP}"/>
      <text class="day" x=${x} y=${height}>${text}</text>`,
  );
  const curves = lines.map(
    ({ points, x, y }, index) => svg`
      <g data-line=${index + 1}><polyline points="${points}"/><circle cx=${x} cy=${y} r="4"/></g>`,
  );
  const key = lines.map(
    ({ name, rating }, index) => html`
    <li>
      <svg data-line=${index + 1} viewBox="0 0 32 8" aria-hidden="true"><polyline points="0,4 32,4"/></svg>
      <bdi class="name">${name}</bdi> <span class="muted">${rating}</span>
    </li>`,
  );
  return html`
    <figure class="card chart">
      <figcaption class="strong">${caption}</figcaption>
      <svg viewBox="0 0 ${width} ${height}" role="img" aria-label=${caption}>${grid}${dates}${curves}</svg>
      <ul>${key}</ul>
    </figure>`;
}
