/** Draws the lines of a page that the server has written, such as a review. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { keyPegs } from "./clues.js";
import { peg, pegs } from "./pegs.js";
import { sentence } from "./sentences.js";

/** @import { Narrowing, Page, PegLine, RulesView, Split } from "../types.js" */

const MOST_GROUPS_SPOKEN = 15;

/**
 * @param {RulesView} rules
 * @param {Page["lines"][number]} line
 * @param {(turn: number) => void} tryAgain
 */
export function pageLine(rules, line, tryAgain) {
  if (typeof line === "string") {
    return html`<p>${sentence(rules, line.trim())}</p>`;
  }
  switch (line.type) {
    case "pegs":
      return pegLine(rules, line);
    case "narrowing":
      return narrowing(rules, line);
    case "split":
      return split(rules, line);
    case "try_again":
      return html`
        <button class="small try-again" data-subject="guess ${line.turn}" @click=${() => tryAgain(line.turn)}>
          <span aria-hidden="true">${words.tr("Try it again")}</span>
          <span class="unseen">${words.tr("Try it again: guess {number}", { number: line.turn })}</span>
        </button>`;
    case "remark":
      return html`<p class=${line.tone}>${sentence(rules, line.text.trim())}</p>`;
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
  const said = html`<span class=${marks ? "unseen" : ""}>${clue?.spoken || clue?.text}</span>`;
  return html`
    <div class="peg-line">
      <span class="label">${label}</span>
      ${pegs(rules, [...code], (symbol, place) => peg(rules, symbol, { mark: marks[place] }))}
      ${clue && !marks ? keyPegs(rules, clue) : nothing}
      ${clue ? said : nothing}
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
      <span>${words.tr("Codes left: {change}", { change: text })}</span>
    </div>`;
}

/**
 * A guess, over a column for each group of codes that one of its clues would leave.
 * @param {RulesView} rules
 * @param {Split} line
 */
function split(rules, { row, groups, largest, text }) {
  const columns = groups.map((size) => html`<span .style=${`--share: ${size / largest}`}></span>`);
  const sizes = groups.slice(0, MOST_GROUPS_SPOKEN).join(", ");
  const label =
    groups.length > MOST_GROUPS_SPOKEN
      ? words.tr("Codes in each group: {sizes}, and more", { sizes })
      : words.tr("Codes in each group: {sizes}", { sizes });
  return html`
    <div class="split">
      ${pegLine(rules, row)}
      <span class="groups" role="img" aria-label=${label}>${columns}</span>
      <span>${text}</span>
    </div>`;
}

/**
 * Takes a reader back to their place in a review, after they have tried a guess again.
 * @param {number} turn
 */
export function returnToGuess(turn) {
  /** @type {HTMLElement | null} */ (document.querySelector(`.try-again[data-subject="guess ${turn}"]`))?.focus();
}
