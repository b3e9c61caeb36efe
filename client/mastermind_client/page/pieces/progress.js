/** Draws how play is getting on: each player's status and bar, and the clocks. */

import { html, nothing } from "lit-html";
import { filled, words } from "../browser/words.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { BoardView, RoundView, Status } from "../types.js" */

const URGENT_SECONDS = 10;

/**
 * What a player is doing, with their clock if one runs.
 * @param {Status} status
 * @param {number} now
 */
export function statusWords({ text, tone, ticking, deadline }, now) {
  if (deadline === null) {
    return html`<span class="status ${tone}">${text}</span>`;
  }
  const time = html`<span class="time">${minutes(deadline - now)}</span>`;
  return html`<span class="status ${tone}">${filled(ticking, { time })}</span>`;
}

/**
 * How a board is getting on. Like the round's clock, its time goes with the link.
 * @param {RoomController} room
 * @param {BoardView} board
 */
export function boardStatus({ connection, now }, { status }) {
  return statusWords(connection.failures > 0 ? { ...status, deadline: null } : status, now);
}

/**
 * How close a racer is to the code.
 * @param {BoardView} board
 */
export function closenessBar({ name, closeness }) {
  if (closeness === null) {
    return nothing;
  }
  const { share, text, brief } = closeness;
  return html`
    <div class="closeness" role="meter" aria-label=${words.tr("How close {name} is", { name })}
         aria-valuetext=${text} aria-valuenow=${Math.round(share * 100)}>
      <span class="track"><span class="fill" .style=${`--share: ${share}`}></span></span>
      <span class="left">${brief}</span>
    </div>`;
}

/**
 * With no link there is no clock, since nobody can tell whether the real one runs.
 * @param {RoomController} room
 * @param {RoundView} round
 */
export function roundClock({ connection, now }, { clock }) {
  if (clock === null || connection.failures > 0) {
    return nothing;
  }
  const { label, deadline, since, stopped_at: stoppedAt } = clock;
  let seconds = stoppedAt ?? 0;
  if (deadline !== null) {
    seconds = deadline - now;
  } else if (since !== null) {
    seconds = Math.floor(now - since);
  }
  return html`
    <div class="round-clock" role="timer" ?data-urgent=${deadline !== null && seconds <= URGENT_SECONDS}>
      <bdi>${label}</bdi> <strong>${minutes(seconds)}</strong>
    </div>`;
}

/**
 * @param {number | null} deadline
 * @param {number} now
 */
export function clock(deadline, now) {
  if (deadline === null) {
    return nothing;
  }
  return html`
    <span class="clock" role="timer" aria-label=${words.tr("Time left")}
      ?data-urgent=${deadline - now <= URGENT_SECONDS}>${minutes(deadline - now)}</span>`;
}

/**
 * Such as "1:05".
 * @param {number} seconds
 */
function minutes(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}
