/** Draws the daily code's last few weeks, with the names and numbers of the device's own calendar. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { LOCALE } from "../language/locale.js";

/** @import { CalendarDay } from "../types.js" */

/** @type {Record<CalendarDay["outcome"], {mark: string, words: string}>} */
/** @type {Record<CalendarDay["outcome"], {mark: string, say: (date: string) => string}>} */
const OUTCOMES = {
  unplayed: { mark: "", say: (date) => words.tr("{date}: not played", { date }) },
  solved: { mark: "✓", say: (date) => words.tr("{date}: solved", { date }) },
  solved_on_another_day: { mark: "+", say: (date) => words.tr("{date}: solved on another day", { date }) },
  unsolved: { mark: "×", say: (date) => words.tr("{date}: not solved", { date }) },
};

/** @param {CalendarDay[][]} weeks */
export function calendar(weeks) {
  const days = weeks.flat();
  const today = days[days.length - 1];
  const period = [days[0], today].map((day) => spelled(day, { month: "short", day: "numeric" }));
  /** @param {CalendarDay} day */
  const weekday = (day) => html`
    <th scope="col" abbr=${spelled(day, { weekday: "long" })}>${spelled(day, { weekday: "short" })}</th>`;
  /** @param {CalendarDay} day */
  const cell = (day) => html`
    <td data-outcome=${day.outcome} aria-current=${day === today ? "date" : "false"}>
      <span aria-hidden="true">${spelled(day, { day: "numeric" })}<b>${OUTCOMES[day.outcome].mark}</b></span>
      <span class="unseen">${OUTCOMES[day.outcome].say(spelled(day, { month: "long", day: "numeric" }))}</span>
    </td>`;
  return html`
    <table class="calendar">
      <caption class="muted">${period.join(" – ")}</caption>
      <thead><tr>${weeks[0].map(weekday)}</tr></thead>
      <tbody>${weeks.map((week) => html`<tr>${week.map(cell)}</tr>`)}</tbody>
    </table>
    <p class="help" aria-hidden="true">${words.tr("A tick means solved, and a cross means not solved.")}</p>`;
}

/**
 * @param {CalendarDay} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
function spelled({ day }, parts) {
  return new Date(`${day}T12:00`).toLocaleDateString(LOCALE, parts);
}
