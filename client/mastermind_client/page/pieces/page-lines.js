/** Draws the lines of a page that the server has written, such as a review. */

import { html, nothing } from "lit-html";
import { keyPegs } from "./clues.js";
import { peg, pegs } from "./pegs.js";

/** @import { Narrowing, Page, PegLine, RulesView } from "../types.js" */

/**
 * @param {RulesView} rules
 * @param {Page["lines"][number]} line
 */
export function pageLine(rules, line) {
  if (typeof line === "string") {
    return html`<p>${line.trim()}</p>`;
  }
  switch (line.type) {
    case "pegs":
      return pegLine(rules, line);
    case "narrowing":
      return narrowing(rules, line);
    case "remark":
      return html`<p class=${line.tone}>${line.text.trim()}</p>`;
    case "chart":
      return nothing; // Only a terminal's statistics have one.
  }
}

/**
 * @param {RulesView} rules
 * @param {PegLine} line
 */
function pegLine(rules, { label, code, clue }) {
  const marks = clue?.places ?? "";
  const words = html`<span class=${marks ? "unseen" : ""}>${clue?.spoken || clue?.text}</span>`;
  return html`
    <div class="peg-line">
      <span class="label">${label}</span>
      ${pegs(rules, [...code], (symbol, place) => peg(rules, symbol, { mark: marks[place] }))}
      ${clue && !marks ? keyPegs(rules, clue) : nothing}
      ${clue ? words : nothing}
    </div>`;
}

/**
 * A guess, over a bar of the codes that were left before it and after it.
 * @param {RulesView} rules
 * @param {Narrowing} line
 */
function narrowing(rules, { row, before, after, text }) {
  return html`
    ${pegLine(rules, row)}
    <div class="narrowing">
      <span class="bar" .style=${`--before: ${before}; --after: ${after}`}></span>
      <span>Codes left: ${text}</span>
    </div>`;
}
