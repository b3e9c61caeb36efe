/** Draws the daily code's last few weeks, with the names and numbers of the device's own calendar. */

import { html } from "lit-html";

/** @import { CalendarDay } from "../types.js" */

/** @type {Record<CalendarDay["outcome"], {mark: string, words: string}>} */
const OUTCOMES = {
  unplayed: { mark: "", words: "not played" },
  solved: { mark: "✓", words: "solved" },
  solved_on_another_day: { mark: "+", words: "solved on another day" },
  unsolved: { mark: "×", words: "not solved" },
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
      <span class="unseen">${spelled(day, { month: "long", day: "numeric" })}: ${OUTCOMES[day.outcome].words}</span>
    </td>`;
  return html`
    <table class="calendar">
      <caption class="muted">${period.join(" – ")}</caption>
      <thead><tr>${weeks[0].map(weekday)}</tr></thead>
      <tbody>${weeks.map((week) => html`<tr>${week.map(cell)}</tr>`)}</tbody>
    </table>
    <p class="help" aria-hidden="true">A tick means solved, and a cross means not solved.</p>`;
}

/**
 * @param {CalendarDay} day
 * @param {Intl.DateTimeFormatOptions} parts
 */
function spelled({ day }, parts) {
  return new Date(`${day}T12:00`).toLocaleDateString(undefined, parts);
}
