/** Draws how a round and a match ended. */

import { html, nothing } from "../vendor/lit-html.js";

/** @import { Award, Podium, PodiumPlace, View } from "../types.js" */

/** A step with more than this has "and 3 more" in place of the rest. */
const MOST_NAMES_ON_A_STEP = 4;

/** @param {View} view */
export function outcome(view) {
  return html`${view.podium ? podium(view.podium) : nothing}${results(view)}`;
}

/**
 * The result in words.
 * @param {View} view
 */
export function results(view) {
  const remarks = [...view.round_result, ...view.match_result];
  if (remarks.length === 0) {
    return nothing;
  }
  return html`
    <div class="result" ?data-won=${remarks.some((remark) => remark.tone === "win")}>
      ${remarks.map((remark) => html`<p>${remark.text}</p>`)}
    </div>`;
}

/** @param {Podium} podium */
export function podium({ title, places, awards, pending }) {
  const ranks = [...new Set(places.map(({ place }) => place))];
  const steps = ranks.map((rank) => step(places.filter(({ place }) => place === rank)));
  return html`
    <section class="podium" aria-label=${title}>
      <ol class="steps">${steps}</ol>
      ${pending ? html`<p class="muted">${pending}</p>` : nothing}
      ${awards.length > 0 ? html`<dl class="awards">${awards.map(award)}</dl>` : nothing}
    </section>`;
}

/** @param {PodiumPlace[]} tied Those who share the step. */
function step(tied) {
  const [{ place, total }] = tied;
  const named = tied.slice(0, MOST_NAMES_ON_A_STEP);
  const others = tied.length - named.length;
  return html`
    <li data-place=${place} .style=${`--names: ${named.length}`}>
      <div class="winners">
        ${named.map(({ name }) => html`<bdi>${name}</bdi>`)}
        ${others > 0 ? html`<span>and ${others} more</span>` : nothing}
      </div>
      <div class="step"><strong>${place}</strong> <span>${total}</span></div>
    </li>`;
}

/** @param {Award} award */
function award({ title, name, detail }) {
  return html`
    <div>
      <dt>${title}</dt>
      <dd><strong><bdi>${name}</bdi></strong> <span>${detail}</span></dd>
    </div>`;
}
