/** Draws a chart of lines, which the server has laid out. */

import { html, svg } from "lit-html";

/** @import { Chart } from "../types.js" */

/** Between the plot and its labels, in the chart's own units. */
const LABEL_GAP = 8;

/** @param {Chart} chart */
export function chart({ caption, width, height, left, right, bottom, levels, days, lines }) {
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
