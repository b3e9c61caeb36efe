/** Draws the charts of one kind of game. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { LOCALE } from "../language/locale.js";

/** @import { TrendChart, WinsBar } from "../types.js" */

const DATES = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium" });

/** @param {TrendChart} chart */
export function trendChart({ title, values, top, start, end, caption, spoken }) {
  const [first, last] = [start, end].map((seconds) => DATES.format(seconds * 1000));
  const columns = values.map((value) => html`<span .style=${`--share: ${value / top}`}></span>`);
  return html`
    <figure class="trend">
      <figcaption class="strong">${title}</figcaption>
      <div class="plot" role="img" aria-label=${spoken}>
        <div class="scale"><span>${top}</span><span>${(top / 2).toLocaleString(LOCALE)}</span><span>0</span></div>
        <div class="columns">${columns}</div>
      </div>
      <p class="period help"><span>${first}</span> ${first === last ? nothing : html`<span>${last}</span>`}</p>
      <p class="help">${caption}</p>
    </figure>`;
}

/** @param {WinsBar[]} bars */
export function winsChart(bars) {
  const most = Math.max(...bars.map(({ wins }) => wins));
  const rows = bars.map(
    ({ label, wins }) => html`
    <tr>
      <th scope="row">${label}</th>
      <td><span class="length" .style=${`--share: ${wins / most}`}></span>${wins}</td>
    </tr>`,
  );
  return html`<table class="wins"><caption class="strong">${words.tr("Your wins")}</caption>${rows}</table>`;
}
