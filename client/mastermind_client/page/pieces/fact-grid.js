/** Draws what the clues prove, as a table of places by colors. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { peg, symbolName } from "./pegs.js";

/** @import { FactGrid, RulesView } from "../types.js" */

const SIGNS = { yes: "✓", maybe: "?", no: "×" };
const VERDICTS = { yes: words.tr("yes"), maybe: words.tr("maybe"), no: words.tr("no") };
const MOST_WIDE_COLUMNS = 8;

/**
 * Colors run across and places down, which takes the least of a phone's height.
 * @param {RulesView} rules
 * @param {FactGrid} grid
 */
export function factGrid(rules, { symbols }) {
  const headings = symbols.map(
    ({ symbol }) => html`
      <th scope="col">
        <span class="pegs" role="img" aria-label=${symbolName(rules, symbol)}>
          ${peg(rules, symbol)}
        </span>
      </th>`,
  );
  const places = symbols[0].places.map(
    (_, place) => html`
      <tr>
        <th scope="row">${words.tr("Place {number}", { number: place + 1 })}</th>
        ${symbols.map(({ places }) => cell(places[place]))}
      </tr>`,
  );
  return html`
    <div class="fact-grid" tabindex="0" role="group" aria-label=${words.tr("Facts")}
      ?data-narrow-columns=${symbols.length > MOST_WIDE_COLUMNS}>
      <table>
        <thead><tr><th scope="col">${words.tr("Facts")}</th>${headings}</tr></thead>
        <tbody>
          <tr><th scope="row">${words.tr("How many")}</th>${symbols.map(({ count }) => html`<td>${count}</td>`)}</tr>
          ${places}
        </tbody>
      </table>
    </div>`;
}

/** @param {keyof typeof SIGNS} verdict */
function cell(verdict) {
  return html`
    <td data-verdict=${verdict}><span role="img" aria-label=${VERDICTS[verdict]}>${SIGNS[verdict]}</span></td>`;
}
