/** Arranges tiles in the grid that lets their text be largest. CSS then scales them to fit. */

import { html } from "lit-html";

/** @import { BoardView, RulesView } from "../types.js" */

/** @typedef {{width: number, height: number}} Size In ems, to match big-screen.css. */

/** How many of its latest rows a board shows, by the most boards for which that is legible. */
const ROWS_BY_CROWD = [
  { boards: 2, rows: 8 },
  { boards: 4, rows: 6 },
  { boards: 8, rows: 4 },
  { boards: 12, rows: 2 },
];
const PEG_WIDTH = 1.75;
const KEY_WIDTH = 0.75;
const ROW_HEIGHT = 1.85;
/** What a board has besides its rows: the name, the status, the bar, and "not shown". */
const BOARD_HEAD_HEIGHT = 5.4;
const LANE_HEIGHT = 2.65;
/** A lane's lower line has a bar and its count of codes, beside the key pegs. */
const LANE_BAR_WIDTH = 6.5;
/** The height of a tile with one line. */
const LINE_HEIGHT = 1.7;
/** A duel's code over its board, and the second line of a team's status. */
const CODE_HEIGHT = 3.2;
const TURN_HEIGHT = 0.9;
const SMALL_PRINT = 0.65;
const SMALL_PRINT_HEIGHT = 0.8;
const MOST_LINES_OF_SMALL_PRINT = 5;
/** How much of a line its words fill, since they cannot be broken. */
const LINE_FILL = 0.85;
const NAME_MARGINS = 1.2;
const TEAM_PADDING = 0.7;
const GAP = 0.35;
/** A name that is wider still is drawn smaller, so that it does not shrink all the others. */
const WIDEST_NAME = 12;

const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
const RULER_PIXELS = 100;

/** @param {string} name */
function widthOf(name) {
  ruler.font = `700 ${RULER_PIXELS}px ${getComputedStyle(document.body).fontFamily}`;
  return ruler.measureText(name).width / RULER_PIXELS;
}

/** @param {{name: string, color?: string}[]} people */
function roomForNames(people) {
  const widest = Math.max(0, ...people.map(({ name }) => widthOf(name)));
  const padding = people.some(({ color }) => color) ? TEAM_PADDING : 0;
  return Math.min(widest, WIDEST_NAME) + NAME_MARGINS + padding;
}

/**
 * The style that lets a name fit its tile whole.
 * @param {string} name
 */
export function nameStyle(name) {
  return `font-size: ${Math.min(1, WIDEST_NAME / widthOf(name))}em`;
}

/**
 * @param {{name: string}[]} players
 * @returns {Size}
 */
export function nameTile(players) {
  return { width: Math.max(6, roomForNames(players)), height: LINE_HEIGHT };
}

/**
 * The tile of one line, for a name and how its board ended.
 * @param {{name: string}[]} boards
 * @param {string[]} scores
 * @returns {Size}
 */
export function scoreTile(boards, scores) {
  const widestScore = Math.max(...scores.map(widthOf));
  return { width: roomForNames(boards) + GAP + widestScore, height: LINE_HEIGHT };
}

/**
 * The tile of a board that shows only its bar and its latest clue.
 * @param {RulesView} rules
 * @param {{name: string}[]} boards
 * @returns {Size & {rows: number}}
 */
function laneTile(rules, boards) {
  const lowerLine = LANE_BAR_WIDTH + rules.pegs * KEY_WIDTH;
  const upperLine = roomForNames(boards) + 1; // The number of guesses follows the name.
  return { rows: 0, width: Math.max(lowerLine, upperLine), height: LANE_HEIGHT };
}

/**
 * A row with its number and its key pegs.
 * @param {RulesView} rules
 * @returns {Size}
 */
export function rowTile({ pegs }) {
  return { width: pegs * PEG_WIDTH + Math.ceil(pegs / 2) * KEY_WIDTH + 3.6, height: ROW_HEIGHT };
}

/**
 * The tile of each board during play, and how many rows it shows.
 * @param {RulesView} rules
 * @param {BoardView[]} boards
 * @returns {Size & {rows: number}}
 */
export function boardTile(rules, boards) {
  const crowd = ROWS_BY_CROWD.find((entry) => boards.length <= entry.boards);
  if (crowd === undefined) {
    return laneTile(rules, boards);
  }
  const rows = Math.min(crowd.rows, rules.guesses);
  const width = Math.max(rowTile(rules).width, roomForNames(boards));
  const { code, color } = boards[0] ?? {};
  const head = BOARD_HEAD_HEIGHT + (code ? CODE_HEIGHT : 0) + (color ? TURN_HEIGHT : 0);
  return { rows, width, height: rows * ROW_HEIGHT + head };
}

/**
 * The tile with room for small print, such as a team's members. Null if that is too long.
 * @param {Size} tile
 * @param {string[]} texts That of each tile.
 * @returns {Size | null}
 */
export function withSmallPrint({ width, height }, texts) {
  const longest = Math.max(0, ...texts.map(widthOf)) * SMALL_PRINT;
  const lines = Math.ceil(longest / ((width - NAME_MARGINS) * LINE_FILL));
  if (lines > MOST_LINES_OF_SMALL_PRINT) {
    return null;
  }
  return { width, height: height + lines * SMALL_PRINT_HEIGHT };
}

/**
 * @param {unknown[]} tiles
 * @param {Size} tile
 * @param {Size} share The grid's share of the window.
 */
export function tileGrid(tiles, tile, share) {
  const style = gridStyle(tiles.length, tile, share);
  return html`<ul class="tiles" data-measured="both ways" .style=${style}>${tiles}</ul>`;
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
