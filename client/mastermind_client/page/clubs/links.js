/** Draws a list of links, each with a sentence under its label. */

import { html, nothing } from "lit-html";
import { walkInAt } from "../door/passes.js";

/** @import { PageLink } from "../types.js" */

/** @param {PageLink[]} pages One with a key is a big screen's, which needs a window of its own. */
export function links(pages) {
  const lines = pages.map(
    ({ label, path, note, is_main: isMain }) => html`
    <li>
      <a class="button ${isMain ? "primary" : ""}" href=${path} data-subject=${path}
        target=${path.includes("#") ? "_blank" : nothing} @click=${() => walkInAt(path)}>
        <bdi>${label}</bdi> <small>${note}</small>
      </a>
    </li>`,
  );
  return html`<ul class="links">${lines}</ul>`;
}
