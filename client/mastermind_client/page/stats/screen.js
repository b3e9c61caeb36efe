/** The statistics of a card's games. At /stats/KEY, that game is stepped through. */

import { html, nothing } from "lit-html";
import "../app.js";
import { today } from "../browser/today.js";
import { words } from "../browser/words.js";
import { ResultsController, withChoices } from "../results/controller.js";
import { framed, remark } from "../results/frame.js";
import { lastOpened, lineLink, pager } from "../results/lines.js";
import { calendar } from "./calendar.js";
import { trendChart, winsChart } from "./charts.js";
import { openReplay } from "./replay.js";

/** @import { App, Screen } from "../app.js" */
/** @import { DailyView, Figure, GamesPage, KindView, StatsReply, TrainingView } from "../types.js" */

/** @typedef {ResultsController<StatsReply>} Results */

/**
 * @param {App} app
 * @param {string} [game]
 * @returns {Screen}
 */
export function openStats(app, game) {
  if (game) {
    return openReplay(app, game);
  }
  const question = () => ({ type: "show_stats", today: today(), page: results.chosenNumber("page") });
  /** @type {Results} */
  const results = new ResultsController(app, question, { changesOften: true, afterCardChange: "/stats" });
  return framed(results, {
    up: { label: words.tr("Front page"), path: "/" },
    title: () => words.tr("Your statistics"),
    draw: (stats) => page(results, stats),
    withoutCard: invitation(),
    start: lastOpened(),
  });
}

function invitation() {
  return html`
    <section class="card" aria-labelledby="invitation-title">
      <h2 id="invitation-title">${words.tr("No games yet")}</h2>
      <p>${words.tr("Break a code, and your charts and your bests will start here.")}</p>
      <div class="buttons">
        <a class="button primary" href="/daily">${words.tr("Play today's code")}</a>
        <a class="button" href="/">${words.tr("Choose a game")}</a>
      </div>
    </section>`;
}

/**
 * @param {Results} results
 * @param {StatsReply} stats
 */
function page(results, { totals, kinds, mistake, daily, training, games, notes }) {
  const hasGames = kinds.length > 0;
  const allGames = html`
    <section class="card" aria-labelledby="totals-title">
      <h2 id="totals-title">${words.tr("All your games")}</h2>
      ${figures(totals)}
    </section>`;
  return html`
    ${notes.map(remark)}
    ${hasGames ? kindSection(results, kinds) : invitation()}
    ${totals.length > 0 ? allGames : nothing}
    ${mistake ? html`<p class="card strong">${mistake}</p>` : nothing}
    <div class="side-by-side">
      ${hasGames ? dailySection(daily) : nothing}
      ${hasGames || training ? trainingSection(training) : nothing}
    </div>
    ${hasGames ? gamesSection(results, games) : nothing}`;
}

/** @param {Figure[]} some */
function figures(some) {
  const drawn = some.map(({ label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`);
  return html`<dl class="figures">${drawn}</dl>`;
}

/**
 * @param {Results} results
 * @param {KindView[]} kinds
 */
function kindSection(results, kinds) {
  const kind = kinds.find(({ key }) => key === results.choices.get("kind")) ?? kinds[0];
  const onChange = (/** @type {Event} */ event) =>
    results.choose({ kind: /** @type {HTMLSelectElement} */ (event.target).value });
  const options = kinds.map(
    ({ key, title }) => html`<option value=${key} .selected=${key === kind.key}>${title}</option>`,
  );
  const picker = html`<select aria-label=${words.tr("Kind of game")} @change=${onChange}>${options}</select>`;
  const bests = html`<div class="bests stack"><h3>${words.tr("Your bests, without help")}</h3>${figures(kind.bests)}</div>`;
  return html`
    <section class="card kind" aria-labelledby="kind-title">
      <h2 id="kind-title" class=${kinds.length > 1 ? "unseen" : ""}>${kind.title}</h2>
      ${kinds.length > 1 ? picker : nothing}
      ${figures(kind.totals)}
      <div>${kind.notes.map((note) => html`<p class="help">${note}</p>`)}</div>
      <div class="side-by-side">
        ${kind.charts.map(trendChart)}
        ${kind.wins.length > 0 ? winsChart(kind.wins) : nothing}
        ${kind.bests.length > 0 ? bests : nothing}
      </div>
    </section>`;
}

/** @param {DailyView} daily */
function dailySection(daily) {
  return html`
    <section class="card" aria-labelledby="daily-title">
      <h2 id="daily-title">${words.tr("Daily code")}</h2>
      ${figures(daily.figures)}
      ${calendar(daily.weeks)}
      <a class="button" href="/daily">${words.tr("Today's code")}</a>
    </section>`;
}

/** @param {TrainingView | null} training */
function trainingSection(training) {
  const none = html`<p class="muted">${words.tr("Solve puzzles that fit you, and your rating will be here.")}</p>`;
  return html`
    <section class="card" aria-labelledby="training-title">
      <h2 id="training-title">${words.tr("Training")}</h2>
      ${training ? progress(training) : none}
      <a class="button" href="/train">${words.trc("a button", "Train")}</a>
    </section>`;
}

/** @param {TrainingView} training */
function progress(training) {
  const moves = training.moves.map(
    ({ title, is_known }) => html`
    <li ?data-known=${is_known}>
      ${title}
      <span class="unseen">${is_known ? words.trc("of a skill", "known") : words.trc("of a skill", "not known yet")}</span>
    </li>`,
  );
  return html`${figures(training.figures)}<ul class="moves">${moves}</ul><p>${training.advice}</p>`;
}

/**
 * @param {Results} results
 * @param {GamesPage} games
 */
function gamesSection(results, { lines, number, pages }) {
  const items = lines.map(
    (line) => html`<li>${lineLink(line, withChoices(`/stats/${line.key}`, results.choices))}</li>`,
  );
  return html`
    <section class="card" aria-labelledby="page-title">
      <h2 id="page-title" tabindex="-1">
        ${words.tr("Past games")} <small class="help">${words.tr("Pick one to step through it.")}</small>
      </h2>
      <ul class="lines">${items}</ul>
      ${pager(results, "page", number, pages, () => results.refresh())}
    </section>`;
}
