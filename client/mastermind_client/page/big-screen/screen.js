/** Draws a room for a TV or a projector. Everything fits, whether 2 play or 100. */

import { html, nothing } from "lit-html";
import "../app.js";
import { Listeners } from "../browser/listeners.js";
import { filled, words } from "../browser/words.js";
import { outside } from "../door/screen.js";
import { languageSwitch } from "../language/switch.js";
import { linkTrouble } from "../link/trouble.js";
import { legend, withCounts } from "../pieces/clues.js";
import { logo } from "../pieces/logo.js";
import { andMore, withExtras } from "../pieces/names.js";
import { pegs, publicSecret, sizing } from "../pieces/pegs.js";
import { roundClock } from "../pieces/progress.js";
import { hidesPegs, isDuel, isShared } from "../pieces/rows.js";
import { RoomController } from "../room/controller.js";
import { announcements } from "../room/header.js";
import { narration } from "../room/narration.js";
import { podium, results } from "../room/outcome.js";
import { chatLine, standingsCard } from "../room/panel.js";
import { proposals } from "../room/proposals.js";
import { fetchInvitation, qrCodeAndAddress } from "../room/sheets/invitation.js";
import { nameStyle, nameTile, tileGrid } from "./fit.js";
import { boards, publicCode, scores } from "./race.js";
import { place, shrinkToFit } from "./shrink.js";
import { changedTeams, lineUp } from "./teams.js";
import { loneBoard, presentedBoard, winnersBoard } from "./whole-board.js";

/** @import { App, Screen } from "../app.js" */
/** @import { RoomAddress, RoomView, RoundView } from "../types.js" */

const MOST_STANDINGS = 8;
const MOST_PROPOSALS = 10;
const MOST_CHAT_LINES = 3;
const MOST_LETTERS_OF_CHAT = 200;
const MOST_LETTERS_OF_ARRIVALS = 300;
/** About how much of the window's width and height the grid of names gets. */
const NAMES_AREA = { width: 0.52, height: 0.66 };

/**
 * @param {App} app
 * @param {string} code
 * @returns {Screen}
 */
export function openBigScreen(app, code) {
  const room = new RoomController(app, code, { isBigScreen: true });
  const listeners = new Listeners();
  listeners.add(window, "resize", () => app.redraw());

  /** @type {RoomAddress | null} */
  let invitation = null;
  let wasInside = false;
  return {
    draw() {
      if (room.view) {
        return bigScreen(room, room.view, invitation);
      }
      return outside(room.admission);
    },
    settle() {
      shrinkToFit();
      const isInside = room.view !== null && room.connection.failures === 0;
      const hasArrived = isInside && !wasInside;
      wasInside = isInside;
      if (hasArrived) {
        void fetchInvitation(code).then((fetched) => {
          invitation = fetched;
          app.redraw();
        });
      }
      app.announce(room.view ? narration(room.view) : "");
    },
    close() {
      listeners.removeAll();
      room.close();
    },
  };
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoomAddress | null} invitation
 */
function bigScreen(room, view, invitation) {
  const [scene, content] = sceneOf(room, view, invitation);
  return html`
    <main class="big-screen" .style=${sizing(view.rules)}>
      ${linkTrouble(room.connection)}
      <div class="scene ${scene}">${content}</div>
      ${announcements(room)}
      <a class="button way-home" href="/">${words.tr("Front page")}</a>
      <div class="corner">${languageSwitch()}</div>
    </main>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoomAddress | null} invitation
 * @returns {[string, unknown]} The name of the layout, and what fills it.
 */
function sceneOf(room, view, invitation) {
  if (view.round === null) {
    return ["gathering", gathering(view, invitation)];
  }
  if (view.presentation) {
    return ["presenting", presentedBoard(view.presentation)];
  }
  return ["playing", playing(room, view, view.round, invitation)];
}

/**
 * The way in, unless the owner has locked it.
 * @param {RoomView} view
 * @param {RoomAddress | null} invitation
 */
function joining(view, invitation) {
  if (view.settings.locked) {
    return nothing;
  }
  return html`<div class="joining">${invitation ? qrCodeAndAddress(invitation) : nothing}</div>`;
}

/**
 * @param {RoomView} view
 * @param {RoomAddress | null} invitation
 */
function gathering(view, invitation) {
  const players = view.players
    .filter(({ role }) => role !== "spectator")
    .map((player) => ({ ...player, name: withExtras(player) }));
  const names = players.map(
    (player) => html`
    <li class="tile" ?data-away=${player.away}>
      <div class="name-tag">
        <bdi class="name" .style=${nameStyle(player.name)}>${player.name}</bdi>
      </div>
    </li>`,
  );
  const welcome = filled(words.tr("Scan to join room {room}"), { room: html`<strong>${view.room}</strong>` });
  return html`
    ${joining(view, invitation)}
    <div class="arrivals">
      <div>
        ${logo()}
        <h1 ?data-closed=${view.door.closed}>${view.door.closed || welcome}</h1>
        <p class="muted">${view.head_count} · ${view.setup}</p>
      </div>
      ${view.teams.length > 0 ? lineUp(view) : tileGrid(names, nameTile(players), NAMES_AREA)}
      <p>${view.question.status}</p>
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 * @param {RoomAddress | null} invitation
 */
function playing(room, view, round, invitation) {
  const [title, ...facts] = view.headline;
  const standings = view.standings.slice(0, Math.max(MOST_STANDINGS, view.teams.length));
  const rulesOnShow = round.boards.some(hidesPegs) ? withCounts(view.rules) : view.rules;
  // An announcement takes the place of the least of news, so that the boards stay put.
  const givesWay = room.announcements.length > 0 && !(round.over || view.paused || round.just_solved);
  const notes = html`
    ${standings.length > 0 ? standingsCard(view, standings) : legend(rulesOnShow)}
    ${chat(view)}`;
  return html`
    <div class="top">
      <div class="title">
        <h1>${title}</h1>
        <p class="muted">${facts.join(" · ")}</p>
      </div>
      ${isDuel(round) ? nothing : publicCode(view.rules, round.code)}
    </div>
    <div class="stage">${stage(room, view, round)}</div>
    <div class="bottom">
      <div class="news" role="status" ?hidden=${givesWay}>${news(view, round)}</div>
      ${view.teams.length > 0 && round.over ? changedTeams(view, round) : waitingToPlay(view)}
    </div>
    <div class="side">
      ${round.clock ? place("time", roundClock(room, round)) : nothing}
      ${place("notes", notes)}
      ${joining(view, invitation)}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
function stage(room, view, round) {
  if (round.boards.length === 0 && !view.podium?.places.length) {
    // A led room has nobody at the top yet.
    const code = pegs(view.rules, publicSecret(view.rules, round.code));
    return place("tally", round.tally ? html`<p>${round.tally}</p>` : code);
  }
  const hasTeam = round.boards.length === 1 && isShared(round.boards[0]);
  const isAlone = hasTeam && !view.podium;
  const winner = round.reveal ? winnersBoard(view, round.reveal, { isAlone }) : nothing;
  if (view.podium) {
    return html`${isDuel(round) ? boards(room, view, round) : winner}${place("finale", podium(view.rules, view.podium))}`;
  }
  if (round.reveal) {
    return html`${winner}${isAlone ? nothing : scores(view, round)}`;
  }
  if (round.boards.length + round.boards_left_out > 1) {
    return boards(room, view, round);
  }
  const board = loneBoard(room, view, round);
  return html`${board}${hasTeam && !round.over ? latestProposals(room, view, round) : nothing}`;
}

/**
 * Their place is kept while there are none, so that the board stays put.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 */
function latestProposals(room, view, round) {
  const latest = round.proposals.slice(-MOST_PROPOSALS);
  const leftOut = round.proposals.length - latest.length;
  const content = html`
    ${latest.length > 0 ? proposals(room, view, { ...round, proposals: latest }) : nothing}
    ${leftOut > 0 ? html`<p class="shortened">${andMore(leftOut)}</p>` : nothing}`;
  return place("proposed", content);
}

/**
 * The line under the boards.
 * @param {RoomView} view
 * @param {RoundView} round
 */
function news(view, round) {
  if (round.over) {
    // A class is told if its leader is away.
    return html`${results(view)}${view.top_only ? html`<p>${view.question.status}</p>` : nothing}`;
  }
  if (view.paused) {
    return html`<p class="paused">${view.paused}</p>`;
  }
  if (round.just_solved) {
    return html`<p class="result" data-won>${round.just_solved}</p>`;
  }
  return html`<p>${view.question.status}</p>`;
}

/**
 * Who has come since the round on show began.
 * @param {RoomView} view
 */
function waitingToPlay({ door }) {
  if (door.arrivals.length === 0) {
    return nothing;
  }
  const names = firstFew(door.arrivals, (name) => name, MOST_LETTERS_OF_ARRIVALS);
  const leftOut = door.arrivals.length - names.length;
  return html`
    <section class="waiting-to-play">
      <h2>${door.arrivals_title}</h2>
      ${names.map((name) => html`<bdi class="name name-tag">${name}</bdi>`)}
      ${leftOut > 0 ? html`<span>${andMore(leftOut)}</span>` : nothing}
    </section>`;
}

/**
 * The latest chat. It leaves out asides, since those who are still guessing see this screen too.
 * @param {RoomView} view
 */
function chat(view) {
  const forEveryone = view.chat.filter((line) => !line.aside);
  const latestFirst = forEveryone.slice(-MOST_CHAT_LINES).reverse();
  const lines = firstFew(latestFirst, (line) => line.speaker + line.text, MOST_LETTERS_OF_CHAT);
  return html`<div class="overheard">${lines.reverse().map(chatLine)}</div>`;
}

/**
 * The first of some things, and as many of the next as keep them all within so many letters.
 * @template Thing
 * @param {Thing[]} things
 * @param {(thing: Thing) => string} textOf
 * @param {number} mostLetters
 */
function firstFew(things, textOf, mostLetters) {
  let letters = 0;
  return things.filter((thing, index) => {
    letters += textOf(thing).length;
    return index === 0 || letters <= mostLetters;
  });
}
