/** The part that only leaders need: making a club, and whatever its buttons do. */

import "../../app.js";
import { takeLinkedKey } from "../../browser/keys.js";
import { openInvitation } from "./invitation.js";
import { openList } from "./list.js";

/** @import { App, Screen } from "../../app.js" */

export { setHomework } from "./new-homework.js";
export { addMembers } from "./new-members.js";
export { chooseRoom, openRoomAtOnce } from "./new-room.js";
export { press } from "./press.js";

/**
 * @param {App} app
 * @param {string | undefined} club The one that they are invited to lead, if any.
 * @returns {Screen}
 */
export function openForNewLeader(app, club) {
  const key = takeLinkedKey();
  return club === undefined ? openList(app) : openInvitation(app, club, key);
}
