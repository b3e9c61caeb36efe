/** Who is in which team, on the big screen. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { listed, nameOf, smallPrint, whoPlays } from "../pieces/names.js";
import { place } from "./shrink.js";

/** @import { RoomView, RoundView, TeamView } from "../types.js" */

/** In a team of more, the names stand side by side. */
const MOST_NAMES_IN_A_COLUMN = 9;
const MOST_COLUMNS = 3;

/**
 * @param {RoomView} view
 * @param {TeamView} team
 */
function membersOf({ players }, team) {
  return players.filter(({ color }) => color === team.color);
}

/**
 * Every team with its members, while people gather.
 * @param {RoomView} view
 */
export function lineUp(view) {
  const cards = view.teams.map((team) => {
    const members = membersOf(view, team);
    const names = members.map(({ name, extras }) => html`<li><bdi>${name}</bdi>${smallPrint(extras)}</li>`);
    return html`
      <li>
        <h2>${nameOf(team)}</h2>
        <ul ?data-long=${members.length > MOST_NAMES_IN_A_COLUMN}>${names}</ul>
      </li>`;
  });
  const columns = Math.min(Math.ceil(Math.sqrt(cards.length)), MOST_COLUMNS);
  return place("line-up", html`<ul .style=${`--columns: ${columns}`}>${cards}</ul>`);
}

/**
 * Between rounds: the teams that are not as they were in the round on show.
 * @param {RoomView} view
 * @param {RoundView} round
 */
export function changedTeams(view, round) {
  const played = round.boards.map((board) => board.color + whoPlays(view, board));
  const lines = view.teams
    .map((team) => ({ team, members: listed(membersOf(view, team)) }))
    .filter(({ team, members }) => members && !played.includes(team.color + members))
    .map(({ team, members }) => html`<span>${nameOf(team)} ${members}</span>`);
  if (lines.length === 0) {
    return nothing;
  }
  return html`<section class="waiting-to-play next-teams"><h2>${words.tr("Next round")}</h2>${lines}</section>`;
}
