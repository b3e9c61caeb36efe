/** Draws how a round and a match ended. */

import { html, nothing } from "lit-html";
import { sentence } from "../pieces/sentences.js";

/** @import { Award, Podium, PodiumPlace, RoomView, RulesView } from "../types.js" */

const LINES_OF_NAMES = 2.5;

/** @param {RoomView} view */
export function outcome(view) {
  return html`${view.podium ? podium(view.rules, view.podium) : nothing}${results(view)}`;
}

/**
 * The result in words.
 * @param {RoomView} view
 */
export function results(view) {
  const remarks = [...view.round_result, ...view.match_result];
  if (remarks.length === 0) {
    return nothing;
  }
  return html`
    <div class="result" ?data-won=${remarks.some((remark) => remark.tone === "win")}>
      ${remarks.map((remark) => html`<p>${sentence(view.rules, remark.text)}</p> `)}
    </div>`;
}

/**
 * @param {RulesView} rules
 * @param {Podium} podium
 */
export function podium(rules, { title, places, awards, pending }) {
  return html`
    <section class="podium" aria-label=${title}>
      <ol class="steps">${places.map(step)}</ol>
      ${pending ? html`<p class="muted">${pending}</p>` : nothing}
      ${awards.length > 0 ? html`<dl class="awards">${awards.map((each) => award(rules, each))}</dl>` : nothing}
    </section>`;
}

/**
 * Its names are drawn as large as their length allows, with no word broken.
 * @param {PodiumPlace} place
 */
function step({ place, name, total, colors }) {
  const longestWord = Math.max(...name.split(" ").map((word) => word.length));
  const lettersInALine = Math.max(longestWord, name.length / LINES_OF_NAMES);
  const stripes = colors.map((color) => html`<span .style=${`--team: ${color}`}></span>`);
  return html`
    <li data-place=${place} data-measured>
      <bdi class="winners" .style=${`--letters: ${lettersInALine}`}>${name}</bdi>
      ${colors.length > 0 ? html`<div class="team-colors">${stripes}</div>` : nothing}
      <div class="step"><strong>${place}</strong> <span>${total}</span></div>
    </li>`;
}

/**
 * @param {RulesView} rules
 * @param {Award} award
 */
function award(rules, { title, name, detail }) {
  return html`
    <div>
      <dt>${title}</dt>
      <dd><strong><bdi>${name}</bdi></strong> <span>${sentence(rules, detail)}</span></dd>
    </div>`;
}
