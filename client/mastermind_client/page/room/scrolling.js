/** Keeps the latest row, the latest chat and a hint's row in sight. */

import { lastOf } from "../browser/lists.js";

const ROW_MARGIN_PX = 5;

export function scrollToLatestRow() {
  const rows = document.querySelectorAll(".board > .rows > .row");
  const inUse = [...rows].filter((row) => row.matches(".played, .sent, .current"));
  const latest = lastOf(inUse) ?? rows.item(0);
  const list = latest?.parentElement;
  if (latest && list) {
    // Only the list scrolls. Under zoom the page can too, which would move the palette away.
    const row = latest.getBoundingClientRect();
    const frame = list.getBoundingClientRect();
    const below = Math.max(0, row.bottom + ROW_MARGIN_PX - frame.bottom);
    const above = Math.max(0, frame.top - row.top + ROW_MARGIN_PX);
    list.scrollTop += below - above;
  }
}

export function scrollToLatestChat() {
  const log = document.getElementById("chat-log");
  log?.scrollTo({ top: log.scrollHeight });
}

export function scrollToCitedRow() {
  document.querySelector(".row[data-cited]")?.scrollIntoView({ block: "nearest" });
}
