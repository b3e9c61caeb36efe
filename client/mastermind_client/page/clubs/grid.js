/** Draws a club's table. On a phone its cells slide under the first column. */

import { html } from "lit-html";
import { offeredButton } from "./buttons.js";

/** @import { Grid, GridCell } from "../types.js" */
/** @import { Results } from "./page.js" */

/**
 * @param {Results} results
 * @param {string} label
 * @param {Grid} grid
 */
export function grid(results, label, { headings, rows }) {
  const heads = headings.map((heading) => (heading ? html`<th scope="col">${heading}</th>` : html`<td></td>`));
  const lines = rows.map(
    ([first, ...others]) => html`
    <tr>
      <th scope="row">${cell(results, first)}</th>
      ${others.map((other) => html`<td>${cell(results, other)}</td>`)}
    </tr>`,
  );
  const hasSeveralButtons = rows.some((row) => row.filter(({ button }) => button).length > 1);
  return html`
    <div class="club-grid" role="group" aria-label=${label} tabindex="0" .style=${`--columns: ${headings.length}`}
      ?data-several-buttons=${hasSeveralButtons}>
      <table>
        <thead><tr>${heads}</tr></thead>
        <tbody>${lines}</tbody>
      </table>
    </div>`;
}

/**
 * @param {Results} results
 * @param {GridCell} cell
 */
function cell(results, { text, path, tone = "plain", button }) {
  if (button) {
    return offeredButton(results, button, text);
  }
  const label = html`<bdi class=${tone}>${text}</bdi>`;
  return path && text ? html`<a href=${path} data-subject=${path}>${label}</a>` : label;
}
