/** Lays out a room: the header, the boards, the controls, and the panel of players and chat. */

import { html, nothing } from "lit-html";
import { addSpareEntry } from "../browser/back-button.js";
import "../app.js";
import { onChange } from "../browser/changes.js";
import { Listeners } from "../browser/listeners.js";
import { outside } from "../door/screen.js";
import { legend } from "../pieces/clues.js";
import { nameOf, smallPrint, whoPlays } from "../pieces/names.js";
import { sizing } from "../pieces/pegs.js";
import { statusWords } from "../pieces/progress.js";
import { MOST_PEGS_BESIDE_WORDS } from "../pieces/rows.js";
import { keepFocus } from "../pieces/typing.js";
import { RoomController } from "./controller.js";
import { cover } from "./cover.js";
import { dock, showsResult } from "./dock.js";
import { opponentsBoard } from "./duel.js";
import { everyBoard } from "./every-board.js";
import { featured, featuredBoard } from "./featured-board.js";
import { header } from "./header.js";
import { pressKey } from "./keyboard.js";
import { narration } from "./narration.js";
import { newsTeller } from "./news.js";
import { panel } from "./panel.js";
import { presented } from "./presentation.js";
import { rivalStrip } from "./rival-strip.js";
import { scrollToLatestChat, scrollToRowsInUse } from "../pieces/scrolling.js";
import { dialog, setOpen } from "./sheets/frame.js";
import { pinUp } from "./sheets/invitation.js";
import { leave, MENU, menu } from "./sheets/menu.js";
import { waitingRoom } from "./waiting-room.js";

/** @import { App, Screen } from "../app.js" */
/** @import { BoardView, RoomView, RoundView } from "../types.js" */

const BOARDS_IN_A_CROWD = 7;
const ROWS_THAT_NEED_HEIGHT = 3;
/** Where the panel stands beside the board, as in styles/panel.css. */
const WIDE_WINDOW = matchMedia("(min-width: 52rem) and (min-height: 30.01rem)");
const TALL_WINDOW = matchMedia("(min-height: 46rem)");
const OPPONENTS_ROWS_IF_TALL = 3;

/**
 * @param {App} app
 * @param {string} code
 * @returns {Screen}
 */
export function openRoom(app, code) {
  const room = new RoomController(app, code, { isBigScreen: false });
  const listeners = new Listeners();
  listeners.add(window, "keydown", (event) => pressKey(room, event));
  const scrollBoard = () => scrollToRowsInUse(document.querySelector("#app .board > .rows"));
  listeners.add(window, "resize", scrollBoard);
  listeners.add(WIDE_WINDOW, "change", () => app.redraw());
  listeners.add(TALL_WINDOW, "change", () => app.redraw());

  // Scrolling happens only on a change, so that whoever has scrolled back can go on reading.
  const followBoard = onChange(scrollBoard);
  const followChat = onChange(scrollToLatestChat);
  const followRemarks = onChange(() => document.querySelector(".commentary")?.scrollTo({ top: 0 }));
  const tellNews = newsTeller(room);
  const speak = onChange((text) => app.announce(text));
  const invite = onChange(() => pinUp(room));
  return {
    draw: () => (room.view ? inside(room, room.view) : outside(room.admission)),
    settle() {
      const { view, draft, notice, panelShown } = room;
      if (view === null) {
        speak("");
        return;
      }
      if (view.leaving) {
        addSpareEntry();
      }
      setOpen("menu", room.sheet === MENU);
      setOpen("sheet", room.sheet !== null && room.sheet !== MENU);
      tellNews();
      const board = featured(view);
      // What stands over and under the board takes its height from it.
      const neighbors = document.querySelectorAll(".announcements p, .dock p, .dock > *").length;
      const layout = [view.presentation, view.focus, view.question, draft, notice, panelShown];
      followBoard(JSON.stringify([board?.rows.length, neighbors, layout]));
      followRemarks(JSON.stringify(view.presentation));
      followChat(JSON.stringify([view.chat, panelShown]));
      speak(narration(view));
      if (view.is_owner && view.round === null && !view.cover) {
        invite(view.room);
      }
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
 */
function inside(room, view) {
  const isOneDevice = view.solo || view.settings.local;
  const hasPanel = !isOneDevice && (room.panelShown || WIDE_WINDOW.matches);
  const { round, presentation } = view;
  const { hint } = room.draft;
  const board = featured(view);
  const isCrowd = !presentation && !board && (round?.boards.length ?? 0) >= BOARDS_IN_A_CROWD;
  // Before the first move of a duel or a team, the briefing takes room from the board.
  const isBriefed = board?.code ? view.question.kind === "code" : board?.color && board.rows.length === 0;
  const needsHeight = showsResult(view) || isBriefed || hint || (board?.rows.length ?? 0) >= ROWS_THAT_NEED_HEIGHT;
  return html`
    <div class="room" ?data-crowd=${isCrowd} ?data-solo=${isOneDevice} ?data-panel-shown=${room.panelShown}
      ?data-presenting=${presentation} .style=${sizing(view.rules)} @mousedown=${keepFocus}
      ?data-asks-first=${view.leaving} @cancel=${() => leave(room, view)}>
      ${header(room, view)}
      <main ?data-covering=${room.panelShown && !WIDE_WINDOW.matches}
        @cancel=${() => room.togglePanel()}>
        <div class="play" ?data-needs-height=${needsHeight}
          ?data-lit-rows=${hint?.highlights.length} ?data-facts=${view.facts && !presentation}
          ?data-podium=${view.podium && showsResult(view)}>
          ${view.cover ? cover(room, view) : [playArea(room, view), dock(room, view)]}
        </div>
        ${hasPanel ? panel(room, view) : nothing}
      </main>
      ${dialog(room, "menu", MENU.title, menu(room, view))}
      ${dialog(room, "sheet", room.sheet?.title ?? "", room.sheet?.draw())}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
function playArea(room, view) {
  const { round, presentation } = view;
  if (round === null) {
    return waitingRoom(room, view);
  }
  if (presentation) {
    return presented(presentation);
  }
  const board = featured(view);
  if (board === undefined) {
    return everyBoard(room, view, round);
  }
  return html`
    ${overTheBoard(room, view, round, board)}
    ${featuredBoard(room, view, round, board)}
    ${legend(view.rules)}`;
}

/**
 * Whose the large board is, and how its rivals are getting on.
 * @param {RoomController} room
 * @param {RoomView} view
 * @param {RoundView} round
 * @param {BoardView} board
 */
function overTheBoard(room, view, round, board) {
  if (round.code.state === "typing") {
    return nothing;
  }
  const title = html`
    <h2 class="board-title">
      ${board.color ? nameOf(board) : html`<bdi>${round.featured_title}</bdi>`}
      ${statusWords(board.status, room.now)}
      ${board.is_mine ? nothing : smallPrint(whoPlays(view, board))}
    </h2>`;
  if (!board.is_mine) {
    return title;
  }
  // The panel has it too, where a long code leaves no room, and in a wide window.
  if (board.code && (TALL_WINDOW.matches || view.rules.pegs <= MOST_PEGS_BESIDE_WORDS)) {
    const rows = TALL_WINDOW.matches ? OPPONENTS_ROWS_IF_TALL : 1;
    return WIDE_WINDOW.matches ? nothing : opponentsBoard(room, view, rows);
  }
  return html`${rivalStrip(view, round)}${board.color && !round.over ? title : nothing}`;
}
