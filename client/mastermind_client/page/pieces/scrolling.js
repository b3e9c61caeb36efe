/** Keeps the latest row, a hint's rows and the latest chat in sight. */

import { lastOf } from "../browser/lists.js";

const ROW_MARGIN_PX = 5;

/**
 * Shows the latest row, with the cited ones pinned above it. If not all fit, a hint's rows come
 * first, and so does the row that a presentation has reached.
 * @param {HTMLElement | null} list A board's rows.
 */
export function scrollToRowsInUse(list) {
  const rows = /** @type {HTMLElement[]} */ ([...(list?.children ?? [])]);
  if (list === null || rows.length === 0) {
    return;
  }
  const latest = lastOf(rows.filter((row) => row.matches(".played, .sent, .current"))) ?? rows[0];
  const cited = rows.filter((row) => row.matches("[data-cited]"));
  const wanted = [...new Set([...cited, latest])];
  const height = wanted.reduce((sum, row) => sum + row.offsetHeight, 0);
  const needed = latest.matches("[data-discussed]") ? [latest] : cited;
  list.style.removeProperty("--spare");
  const fitting = height + 2 * ROW_MARGIN_PX <= list.clientHeight ? wanted : needed;
  const pinned = fitting.slice(0, -1);
  pin(rows, pinned);
  if (pinned.length > 0) {
    list.scrollTop = 0; // Played rows are worth more than the empty ones at the end.
  }
  scrollTo(list, lastOf(fitting) ?? latest);
  const others = rows.filter((row) => !fitting.includes(row));
  for (const row of pinned) {
    tuckUnder(list, row, others);
  }
}

/**
 * Scrolls on until a pinned row cuts none of the others in two.
 * @param {HTMLElement} list
 * @param {HTMLElement} pinned
 * @param {HTMLElement[]} others
 */
function tuckUnder(list, pinned, others) {
  const edge = pinned.getBoundingClientRect().bottom;
  const boxes = others.map((row) => row.getBoundingClientRect());
  const cut = boxes.find(({ top, bottom }) => top + 1 < edge && edge < bottom - 1);
  if (cut) {
    list.style.setProperty("--spare", `${cut.height}px`);
    list.scrollTop += cut.bottom - edge;
  }
}

/**
 * Has some rows stay at the top, one under the other, while the rest scroll beneath them.
 * @param {HTMLElement[]} rows
 * @param {HTMLElement[]} pinned
 */
function pin(rows, pinned) {
  let top = -ROW_MARGIN_PX;
  for (const row of rows) {
    const isPinned = pinned.includes(row);
    row.toggleAttribute("data-pinned", isPinned);
    row.style.top = isPinned ? `${top}px` : "";
    top += isPinned ? row.offsetHeight : 0;
  }
}

/**
 * Only the list scrolls. Under zoom the page can too, which would move the palette away.
 * @param {HTMLElement} list
 * @param {HTMLElement} row
 */
function scrollTo(list, row) {
  const box = row.getBoundingClientRect();
  const frame = list.getBoundingClientRect();
  const below = Math.max(0, box.bottom + ROW_MARGIN_PX - frame.bottom);
  const above = Math.max(0, frame.top - box.top + ROW_MARGIN_PX);
  list.scrollTop += below - above;
}

export function scrollToLatestChat() {
  const log = document.getElementById("chat-log");
  log?.scrollTo({ top: log.scrollHeight });
}
