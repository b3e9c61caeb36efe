/** Draws the list of a card's matches and games, in which matches are chosen for a league. */

import { html, nothing } from "lit-html";
import { tabMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";
import { cardReminder } from "../card/reminder.js";
import { leagueChoices, withinDates } from "./choice.js";
import { LIST_PATH, ResultsController, withChoices } from "./controller.js";
import { buttonRow, framed, remark, when } from "./frame.js";
import { lastOpened, lineLink, pager } from "./lines.js";

/** @import { App } from "../app.js" */
/** @import { KeptList, ListLine } from "../types.js" */

/** @typedef {ResultsController<KeptList>} Results */

const LINES_ON_A_PAGE = 20;

/** The way back to the list, at the dates and the page at which it was left. */
export function upToList() {
  return { label: words.tr("Your matches"), path: tabMemory.recall("list-address") ?? LIST_PATH };
}

/** @param {App} app */
export function openList(app) {
  /** @type {Results} */
  const results = new ResultsController(app, () => ({ type: "list_kept" }), { changesOften: true });
  return framed(results, {
    up: { label: words.tr("Front page"), path: "/" },
    title: () => words.tr("Your matches"),
    draw: (list) => page(results, list),
    start: lastOpened(),
  });
}

/**
 * @param {Results} results
 * @param {KeptList} list
 */
function page(results, list) {
  tabMemory.remember("list-address", withChoices(LIST_PATH, results.choices));
  const { card } = results.asker;
  const hasResults = list.matches.length + list.games.length > 0;
  const limits = list.notes.filter(({ tone }) => tone === "bad");
  const onDeleted = async () => {
    await results.refresh();
    results.app.announce(words.tr("Everything was deleted."));
    document.querySelector("h1")?.focus();
  };
  return html`
    ${limits.map(({ text }) => html`<p class="card bad strong" role="alert">${text}</p>`)}
    ${card && hasResults ? cardReminder(card, () => results.showCard("mine")) : nothing}
    ${matchesSection(results, list)}
    ${list.games.length > 0 ? gamesSection(results, list) : nothing}
    <section class="card" aria-labelledby="keeping-title">
      <h2 id="keeping-title">${words.tr("What is kept")}</h2>
      ${list.notes.filter((note) => !limits.includes(note)).map(remark)}
      ${buttonRow(results, list.buttons, onDeleted)}
    </section>`;
}

/**
 * @param {Results} results
 * @param {KeptList} list
 */
function matchesSection(results, list) {
  const none = html`<p class="muted">${words.tr("None yet. Every match in a room that you open is kept here.")}</p>`;
  return html`
    <section class="card" aria-labelledby="page-title">
      <h2 id="page-title" tabindex="-1">${words.tr("Matches in your rooms")}</h2>
      ${list.matches.length > 0 ? matches(results, list) : none}
    </section>`;
}

/**
 * @param {Results} results
 * @param {KeptList} list
 */
function matches(results, list) {
  const shown = withinDates(list.matches, results.choices);
  const remembered = new Set(tabMemory.recall("ticked"));
  const ticked = new Set(list.matches.map(({ key }) => key).filter((key) => remembered.has(key)));
  /** @param {Iterable<string>} keys */
  const setTicks = (keys) => {
    tabMemory.remember("ticked", [...keys]);
    results.app.redraw();
  };
  /** @param {ListLine} line */
  const tickBox = ({ key, at, summary }) => {
    const toggle = () => setTicks(ticked.delete(key) ? ticked : ticked.add(key));
    return html`
      <label class="switch">
        <input type="checkbox" aria-label=${words.tr("Tick the match of {date}: {summary}", { date: when(at), summary })}
          .checked=${ticked.has(key)} @change=${toggle}>
      </label>`;
  };
  const toggleAll = () => setTicks(ticked.size > 0 ? [] : shown.map(({ key }) => key));
  const league = withChoices("/my/league", leagueChoices(list, ticked, results.choices));
  const leagueBar = html`
    <div class="league-bar">
      <button class="small" @click=${toggleAll}>${ticked.size > 0 ? words.tr("Untick all") : words.tr("Tick all")}</button>
      <a class="button primary" href=${league}>
        ${words.tr("League table")} <small>${chosenWords(list.matches.length, shown.length, ticked.size)}</small>
      </a>
    </div>`;
  const noneShown = html`<p class="muted" role="status">${words.tr("No match was played between those dates.")}</p>`;
  return html`
    <div class="dates">
      ${dateField(results, "from", words.trc("a field for a date", "From"))}
      ${dateField(results, "to", words.trc("a field for a date", "To"))}
    </div>
    ${shown.length > 0 ? pagedLines(results, "page", shown, tickBox) : noneShown}
    ${shown.length + ticked.size > 0 ? leagueBar : nothing}`;
}

/**
 * @param {number} all
 * @param {number} shown
 * @param {number} ticked
 */
function chosenWords(all, shown, ticked) {
  if (ticked > 0) {
    return words.trn("{count} ticked match", "{count} ticked matches", ticked);
  }
  return shown === all && all > 1
    ? words.trn("All {count} match", "All {count} matches", all)
    : words.trn("This match", "These {count} matches", shown);
}

/**
 * @param {Results} results
 * @param {string} name
 * @param {string} label
 */
function dateField(results, name, label) {
  const onChange = (/** @type {Event} */ event) =>
    results.choose({ [name]: /** @type {HTMLInputElement} */ (event.target).value, page: "" });
  // As an attribute, the value leaves alone a date that is half typed.
  return html`
    <label class="field">${label}
      <input type="date" max="9999-12-31" value=${results.choices.get(name) ?? ""} @change=${onChange}>
    </label>`;
}

/**
 * @param {Results} results
 * @param {KeptList} list
 */
function gamesSection(results, { games }) {
  return html`
    <section class="card" aria-labelledby="games-page-title">
      <h2 id="games-page-title" tabindex="-1">${words.tr("Your own games")}</h2>
      ${pagedLines(results, "games-page", games, () => nothing)}
    </section>`;
}

/**
 * One page of a list, with the way to the others.
 * @param {Results} results
 * @param {string} name As for `pager`.
 * @param {ListLine[]} lines
 * @param {(line: ListLine) => unknown} drawBeside
 */
function pagedLines(results, name, lines, drawBeside) {
  const pages = Math.ceil(lines.length / LINES_ON_A_PAGE);
  const page = Math.min(results.chosenNumber(name), pages);
  const onPage = lines.slice((page - 1) * LINES_ON_A_PAGE, page * LINES_ON_A_PAGE);
  const items = onPage.map((line) => html`<li>${drawBeside(line)}${lineLink(line, `${LIST_PATH}/${line.key}`)}</li>`);
  return html`<ul class="lines">${items}</ul>${pager(results, name, page, pages)}`;
}
