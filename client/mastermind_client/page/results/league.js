/** Draws the league's table and chart, over the matches that the address names. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { chart } from "./chart.js";
import { commandChoice } from "./choice.js";
import { ResultsController } from "./controller.js";
import { buttonRow, framed, placesTable, remark } from "./frame.js";
import { upToList } from "./list.js";

/** @import { App } from "../app.js" */
/** @import { LeagueReply, LeagueView } from "../types.js" */

/** @typedef {ResultsController<LeagueReply>} Results */

const SAME_NAMES = "same-names";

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
    title: () => words.tr("League table"),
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
        ${words.tr("Count people of one name as one")}
        <small class="help">${words.tr("For someone who lost their card. Two people who met in a match stay apart.")}</small>
      </span>
    </label>`;
}

/** @param {LeagueView} league */
function table({ headings, rows, legend, notices }) {
  const places = rows.map((row) => ({ ...row, place: row.rank }));
  return html`
    <div class="card">
      ${placesTable(words.tr("The table"), headings, places)}
      <p class="help">${legend.join(" ")}</p>
      ${notices.map((notice) => html`<p class="help">${notice}</p>`)}
    </div>`;
}
