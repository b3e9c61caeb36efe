/** The part that has the clubs: which of its screens an address under /club stands for. */

import "../app.js";
import { takeLinkedKey } from "../browser/keys.js";
import { openInvitation } from "./invitation.js";
import { openList } from "./list.js";
import { openPage } from "./page.js";

/** @import { App, Screen } from "../app.js" */

export { showClassList } from "./class-list.js";

/**
 * @param {App} app
 * @param {string | undefined} club
 * @param {string} page
 * @returns {Screen}
 */
export function openClubs(app, club, page) {
  const key = takeLinkedKey();
  if (club === undefined) {
    return openList(app);
  }
  return key ? openInvitation(app, club, key) : openPage(app, club, page);
}
