/** Draws what stands under the board: the result, any messages, and the controls. */

import { html, nothing } from "lit-html";
import { filled, words } from "../browser/words.js";
import { factGrid } from "../pieces/fact-grid.js";
import { listed, nameOf } from "../pieces/names.js";
import { isDuel } from "../pieces/rows.js";
import { sentence } from "../pieces/sentences.js";
import { controls } from "./controls.js";
import { featured } from "./featured-board.js";
import { outcome } from "./outcome.js";
import { proposals } from "./proposals.js";
import { resultsKept } from "./results-kept.js";
import { isFinishedSolo, waysOn } from "./ways-on.js";

/** @import { RoomView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** The standings of more would push the board off a phone. The menu has them. */
const MOST_TEAMS_IN_SCORE = 3;

/**
 * What stands under the board: the result, any messages, and the controls.
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function dock(room, view) {
  const { question, round } = view;
  const { hint } = room.draft;
  const hasResult = showsResult(view);
  const tally = round?.over ? "" : round?.tally;
  const status = html`<p ?data-my-turn=${question.kind === "guess"}>${question.status}</p>`;
  const isFirstGuess = question.kind === "guess" && featured(view)?.rows.length === 0;
  const isFirstMove = isDuel(round) ? question.kind === "code" : isFirstGuess;
  const hasFewTeams = view.teams.length > 0 && view.teams.length <= MOST_TEAMS_IN_SCORE;
  const hasSides = isDuel(round) || hasFewTeams;
  const hasScore = hasResult && round?.over && (view.settings.local || (hasSides && !view.podium));
  return html`
    <div class="dock" ?data-composing=${room.isComposing}>
      ${view.facts && !view.presentation ? factGrid(view.rules, view.facts) : nothing}
      ${hasResult ? outcome(view) : nothing}
      ${isFinishedSolo(view) ? html`<p class="ways-on">${waysOn(view, "quiet")}</p>` : nothing}
      ${hasScore ? score(view) : nothing}
      ${round && hasResult && view.leaving ? resultsKept(room, round) : nothing}
      ${round?.proposals.length ? proposals(room, view, round) : nothing}
      <div class="messages" role="status">
        ${round === null || round.over ? myTeam(view) : nothing}
        ${view.settings.local ? extras(view) : nothing}
        ${view.paused ? html`<p class="paused">${view.paused}</p>` : nothing}
        ${round === null && view.door.closed ? html`<p class="muted">${view.door.closed}</p>` : nothing}
        ${round?.just_solved ? html`<p class="good">${round.just_solved}</p>` : nothing}
        ${tally ? html`<p class="muted" aria-live="off">${tally}</p>` : nothing}
        ${question.kind === "code" ? codePrompt(room, question.label) : nothing}
        ${question.status && !view.paused ? status : nothing}
        ${isFirstMove ? view.briefing.map((text) => html`<p class="muted">${text}</p>`) : nothing}
        ${view.codes_left ? html`<p class="muted">${view.codes_left}</p>` : nothing}
        ${hint ? html`<p class="notice hint">${sentence(view.rules, hint.text)}</p>` : nothing}
        ${notice(room, view)}
      </div>
      ${controls(room, view)}
    </div>`;
}

/**
 * The team that the viewer plays in next, which a shuffle or a move can change.
 * @param {RoomView} view
 */
function myTeam({ teams }) {
  const team = teams.find(({ is_mine: isMine }) => isMine);
  return team ? html`<p class="my-team">${filled(words.tr("Your team: {team}"), { team: nameOf(team) })}</p>` : nothing;
}

/**
 * A shared device has no list of players to show these in.
 * @param {RoomView} view
 */
function extras({ players }) {
  const names = listed(players.filter((player) => player.extras));
  return names ? html`<p class="muted">${names}</p>` : nothing;
}

/**
 * The running score, under each result of a duel or of teams, or on a shared device.
 * @param {RoomView} view
 */
function score({ standings, standings_caption: caption }) {
  return html`
    <p class="score" role="group" aria-label=${words.trc("a heading: the points", "Score")}>
      ${standings.map(({ text }) => html`<bdi>${text}</bdi> `)}
      <small class="help">${caption}</small>
    </p>`;
}

/** @param {RoomView} view */
export function showsResult(view) {
  return view.round_result.length > 0 && view.presentation === null;
}

/**
 * Asks the maker for the code, and says why its pegs appear as question marks.
 * @param {RoomController} room
 * @param {string} label
 */
function codePrompt({ secretShown }, label) {
  const advice = secretShown
    ? words.tr("Choose its pegs. Let nobody peek!")
    : words.tr("Choose its pegs. Tap Show to see them.");
  return html`
    <p class="strong">${label}</p>
    <p class="muted">${advice}</p>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
function notice({ notice }, { rules }) {
  return notice ? html`<p class="notice ${notice.tone}">${sentence(rules, notice.text)}</p>` : nothing;
}
