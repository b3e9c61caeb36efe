/** Draws how a round and a match ended. */

import { html, nothing } from "../vendor/lit-html.js";

/** @import { View } from "../types.js" */

/**
 * How the round and the match ended.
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
