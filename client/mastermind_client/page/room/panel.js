/** The standings, the players and the chat: beside the board, or on a phone in its place. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { andMore, nameOf } from "../pieces/names.js";
import { opponentsBoard } from "./duel.js";
import { offerOf } from "./offers.js";
import { playerList } from "./players.js";
import { summaryCard } from "./sheets/summary.js";

/** @import { ChatLine, RoomView, StandingView } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** A longer list would push the summary out of sight. */
const MOST_STANDINGS_OVER_SUMMARY = 10;
const LINES_OF_A_SHORT_CHAT = 2;
const OPPONENTS_ROWS = 6;

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function panel(room, view) {
  const players = html`<section class="card"><h2>${words.tr("Players")}</h2>${playerList(room, view)}</section>`;
  // An owner who played wants the standings first, and has a button for the summary.
  const summary = view.round?.boards.some((board) => board.is_mine) ? null : view.summary;
  const standings = view.standings.length > 0 ? standingsCard(view, view.standings) : nothing;
  const isShort = view.standings.length <= MOST_STANDINGS_OVER_SUMMARY;
  return html`
    <div class="panel">
      <div class="scores" tabindex="0" role="group" aria-label=${words.tr("Scores")} ?hidden=${!view.round}>
        ${opponentsBoard(room, view, OPPONENTS_ROWS)}
        ${isShort ? standings : nothing}
        ${summary ? summaryCard(room, summary) : nothing}
        ${isShort ? nothing : standings}
        ${view.round ? players : nothing}
      </div>
      ${chat(room, view)}
    </div>`;
}

/**
 * @param {RoomView} view
 * @param {StandingView[]} standings Those that there is room for.
 */
export function standingsCard(view, standings) {
  const lines = standings.map(
    (standing) => html`
    <li ?data-me=${standing.is_me}>
      <span class="place">${standing.place}</span>
      ${nameOf(standing)}
      <span class="total">${standing.total}</span>
    </li>`,
  );
  // A count would make the top of a class look like all of it.
  const leftOut = view.top_only ? 0 : view.standings.length - standings.length;
  return html`
    <section class="card">
      <h2>${words.tr("Standings")} <small class="help">${view.standings_caption}</small></h2>
      <ol class="people standings">${lines}</ol>
      ${leftOut > 0 ? html`<p class="shortened">${andMore(leftOut)}</p>` : nothing}
    </section>`;
}

/** @param {ChatLine} line */
export function chatLine({ speaker, text }) {
  return html`<p><strong translate="no">${speaker}</strong> <bdi>${text}</bdi></p>`;
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
function chat(room, view) {
  const lines = view.chat.map(chatLine);
  const muting = view.settings.muted ? words.tr("The owner has muted the chat.") : words.tr("The owner has muted you.");
  const form = html`
    <form @submit=${(/** @type {SubmitEvent} */ event) => say(room, event)}>
      <input name="text" aria-label=${words.tr("Message")} placeholder=${words.tr("Say something")} required
        autocomplete="off" enterkeyhint="send" dir="auto">
      <button data-action="say">${words.trc("a button", "Send")}</button>
    </form>`;
  return html`
    <section class="card chat">
      <h2>${words.tr("Chat")}</h2>
      <div id="chat-log" role="log" tabindex="0" aria-label=${words.tr("Chat")}
        ?data-long=${lines.length > LINES_OF_A_SHORT_CHAT}>${lines}</div>
      ${refusal(room)}
      ${view.chat_audience && offerOf(view, "say") ? html`<p class="help">${view.chat_audience}</p>` : nothing}
      ${offerOf(view, "say") ? form : nothing}
      ${view.chat_muted ? html`<p class="muted">${muting}</p>` : nothing}
    </section>`;
}

/**
 * Why a line was refused, where the panel hides the board's own messages.
 * @param {RoomController} room
 */
function refusal({ notice, panelShown }) {
  if (!panelShown || notice?.tone !== "bad") {
    return nothing;
  }
  return html`<p class="notice bad">${notice.text}</p>`;
}

/**
 * Sends a line of chat. One that is refused goes back in the box.
 * @param {RoomController} room
 * @param {SubmitEvent} event
 */
async function say(room, event) {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  const input = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
  const text = input.value;
  input.value = "";
  room.notify(null);
  const accepted = await room.send({ type: "chat", text });
  if (!accepted && input.value === "") {
    input.value = text;
  }
}
