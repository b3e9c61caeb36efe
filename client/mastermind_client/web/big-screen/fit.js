/** Arranges tiles in the grid that lets their text be largest. CSS then scales them to fit. */

/** @import { Rules } from "../types.js" */

/** @typedef {{width: number, height: number}} Size */

/** @type {Size} Tiles are measured in ems, to match styles/13-big-screen.css. */
export const NAME_TILE = { width: 7.5, height: 2 };

/** How many of its latest rows a board shows, by the most boards for which that is legible. */
const ROWS_BY_CROWD = [
  { boards: 3, rows: 10 },
  { boards: 8, rows: 5 },
  { boards: 12, rows: 3 },
  { boards: 20, rows: 2 },
];
const PEG_WIDTH = 1.75;
const KEY_WIDTH = 0.75;
const ROW_HEIGHT = 1.85;

/**
 * The size of one board's tile, and how many rows it shows. With none it shows only a clue.
 * @param {Rules} rules
 * @param {number} boards
 * @returns {Size & {rows: number}}
 */
export function boardTile(rules, boards) {
  const crowd = ROWS_BY_CROWD.find((entry) => boards <= entry.boards);
  if (crowd === undefined) {
    return { rows: 0, width: Math.max(7, rules.pegs * KEY_WIDTH + 2.8), height: 2.9 };
  }
  const rows = Math.min(crowd.rows, rules.guesses);
  const rowWidth = rules.pegs * PEG_WIDTH + Math.ceil(rules.pegs / 2) * KEY_WIDTH + 3.6;
  return { rows, width: Math.max(12, rowWidth), height: rows * ROW_HEIGHT + 2.7 };
}

/**
 * The CSS variables of a grid of tiles.
 * @param {number} count
 * @param {Size} tile
 * @param {Size} share The grid's share of the window.
 */
export function gridStyle(count, tile, share) {
  let best = { columns: 1, rows: 1, fontSize: 0 };
  for (let columns = 1; columns <= count; columns += 1) {
    const rows = Math.ceil(count / columns);
    const fontSize = Math.min(
      (innerWidth * share.width) / (columns * tile.width),
      (innerHeight * share.height) / (rows * tile.height),
    );
    if (fontSize > best.fontSize) {
      best = { columns, rows, fontSize };
    }
  }
  return (
    `--columns: ${best.columns}; --rows: ${best.rows}; ` +
    `--tile-width: ${tile.width}; --tile-height: ${tile.height}`
  );
}
