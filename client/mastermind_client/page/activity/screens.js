/** The part that plays activities, and the plan of each that has an address of its own. */

import "../app.js";
import { today } from "../browser/today.js";
import { words } from "../browser/words.js";

/** @import { Options } from "./options.js" */
/** @import { Plan } from "./screen.js" */

export { openActivity } from "./screen.js";
export { ActivitySheet } from "./sheet.js";

/** @type {Options} */
const PUZZLE_OPTIONS = {
  name: "puzzle",
  title: words.tr("New puzzle"),
  hasField: ({ part, key }) => part === "rules" && key !== "guesses",
  levels: (catalog) => catalog.puzzle_levels,
  presets: (catalog) => catalog.puzzle_presets,
};

/** @type {Record<string, Plan>} `ACTIVITIES` in app.js names these too. */
export const SCREENS = {
  learn: { title: words.tr("Learn"), open: () => ({ type: "open_activity", name: "learn" }) },
  puzzle: {
    title: words.tr("Puzzles"),
    open: () => ({ type: "open_activity", name: "puzzle" }),
    options: PUZZLE_OPTIONS,
    menu: (activity) => [
      { label: words.tr("Print a worksheet"), press: () => activity.showForm("askForWorksheet", PUZZLE_OPTIONS) },
    ],
  },
  train: { title: words.tr("Training"), open: () => ({ type: "open_activity", name: "train" }) },
  assist: {
    title: words.tr("At a real board"),
    open: () => ({ type: "open_activity", name: "assist" }),
    options: { name: "assist", title: words.tr("New board"), hasField: ({ scope }) => scope === "game" },
  },
  maker: {
    title: words.trc("a title: you give the clues", "You score"),
    open: () => ({ type: "open_activity", name: "maker" }),
    options: {
      name: "maker",
      title: words.tr("New code"),
      hasField: ({ scope }) => scope === "game",
      levels: (catalog) => catalog.levels,
      usualLevel: "best",
    },
  },
  daily: {
    title: words.tr("Today's code"),
    open: () => ({
      type: "open_activity",
      name: "daily",
      // It is read on each new connection, so a phone that wakes the next morning has the new code.
      get day() {
        return today();
      },
    }),
  },
};

/**
 * @param {string} challenge
 * @param {number} task
 * @returns {Plan}
 */
export function taskPlan(challenge, task) {
  return {
    title: words.tr("A challenge"),
    open: () => ({ type: "open_task", challenge, task }),
    back: { label: words.tr("The challenge"), path: `/c/${challenge}` },
    // Someone may pass on the address of their own game, in place of the link.
    deadEnds: ["not_a_player", "unknown_challenge", "challenge_expired"],
  };
}

/**
 * @param {string} club
 * @param {string} homework
 * @param {number} task
 * @returns {Plan}
 */
export function homeworkPlan(club, homework, task) {
  return {
    title: words.tr("Homework"),
    open: () => ({ type: "open_homework", club, homework, task }),
    back: { label: words.tr("The homework"), path: `/club/${club}/homework/${homework}` },
    deadEnds: ["not_member", "unknown_club", "unknown_page"],
  };
}
