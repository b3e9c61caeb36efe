/** Asks for a club's page again every few seconds, for as long as that can change it. */

/** @import { ClubPage } from "../types.js" */
/** @import { Results } from "./page.js" */

const REFRESH_MS = 3000;
/** Refusals that asking again cannot change. */
export const DEAD_ENDS = ["not_member", "not_leader", "unknown_club", "unknown_page", "bad_card", "bad_message"];

/**
 * @param {Results} results
 * @param {(page: ClubPage) => boolean} changesOften
 * @returns {() => void} What stops it.
 */
export function keepFresh(results, changesOften) {
  const timer = setInterval(() => {
    const { reply, refusal } = results;
    const mayChange = reply ? changesOften(reply) : refusal !== null && !DEAD_ENDS.includes(refusal.code);
    if (mayChange && document.visibilityState === "visible") {
      results.refreshQuietly();
    }
  }, REFRESH_MS);
  return () => clearInterval(timer);
}
