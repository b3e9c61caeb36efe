/** Which matches make a league, from the list's dates and ticks to an address, and on to a command. */

/** @import { KeptList, ListLine } from "../types.js" */

const MATCHES_IN_A_DIGIT = 4;
/** The protocol takes no time after this one, or before 1970. */
const LATEST_TIME = 1e11;

/**
 * The stretch of time between the days `from` and `to`, both included, in the browser's own zone.
 * @param {URLSearchParams} choices
 */
function stretchOf(choices) {
  return { since: midnight(choices.get("from"), 0), until: midnight(choices.get("to"), 1) };
}

/**
 * @param {string | null} day Such as "2026-09-04".
 * @param {number} daysLater
 * @returns {number | undefined} In seconds. Undefined for what is no day.
 */
function midnight(day, daysLater) {
  const date = new Date(`${day}T00:00`);
  const seconds = date.setDate(date.getDate() + daysLater) / 1000;
  // A date field passes through the years 2, 20 and 202 while 2026 is typed.
  return Number.isNaN(seconds) ? undefined : Math.min(Math.max(seconds, 0), LATEST_TIME);
}

/**
 * @param {ListLine[]} lines
 * @param {URLSearchParams} choices
 */
export function withinDates(lines, choices) {
  const { since = 0, until = Infinity } = stretchOf(choices);
  return lines.filter(({ at }) => since <= at && at < until);
}

/**
 * What a league's address holds: the ticks if there are any, and otherwise the list's dates.
 * @param {KeptList} list
 * @param {Set<string>} ticked
 * @param {URLSearchParams} choices The list's.
 */
export function leagueChoices({ matches, edition }, ticked, choices) {
  const bits = matches.map(({ key }) => (ticked.has(key) ? "1" : "0")).join("");
  if (!bits.includes("1")) {
    return new URLSearchParams([...choices].filter(([name]) => name === "from" || name === "to"));
  }
  let ticks = "";
  for (let start = 0; start < bits.length; start += MATCHES_IN_A_DIGIT) {
    const digit = bits.slice(start, start + MATCHES_IN_A_DIGIT).padEnd(MATCHES_IN_A_DIGIT, "0");
    ticks += parseInt(digit, 2).toString(16);
  }
  return new URLSearchParams({ edition, ticks });
}

/**
 * The `choice` of a `show_league`.
 * @param {URLSearchParams} choices A league's.
 */
export function commandChoice(choices) {
  if (choices.has("ticks")) {
    return { ticks: { edition: choices.get("edition") ?? "", bits: choices.get("ticks") } };
  }
  return stretchOf(choices);
}
