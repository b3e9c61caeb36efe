/** The standings, the players and the chat: beside the board, or on a phone in its place. */

import { offerOf } from "../room/controls.js";
import { html, nothing } from "../vendor/lit-html.js";
import { playerList } from "./players.js";

/** @import { RoomController } from "../room/controller.js" */
/** @import { Standing, View } from "../types.js" */

/** A longer list would push the summary out of sight. */
const MOST_STANDINGS_OVER_SUMMARY = 10;

/**
 * @param {RoomController} room
 * @param {View} view
 */
export function panel(room, view) {
  const players = html`<section class="card"><h2>Players</h2>${playerList(room, view)}</section>`;
  // An owner who played wants the standings first, and has a button for the summary.
  const summary = view.round?.boards.some((board) => board.is_mine) ? null : view.summary;
  const standings = view.standings.length > 0 ? standingsCard(view, view.standings) : nothing;
  const isShort = view.standings.length <= MOST_STANDINGS_OVER_SUMMARY;
  return html`
    <div class="panel">
      <div class="scores" tabindex="0" role="group" aria-label="Scores" ?hidden=${!view.round}>
        ${isShort ? standings : nothing}
        ${summary ? room.app.part("summary")?.summaryCard(room, summary) : nothing}
        ${isShort ? nothing : standings}
        ${view.round ? players : nothing}
      </div>
      ${chat(room, view)}
    </div>`;
}

/**
 * @param {View} view
 * @param {Standing[]} standings Those that there is room for.
 */
export function standingsCard(view, standings) {
  const lines = standings.map(
    (standing) => html`
    <li ?data-me=${standing.is_me}>
      <span class="place">${standing.place}</span>
      <bdi class="name">${standing.name}</bdi>
      <span class="total">${standing.total}</span>
    </li>`,
  );
  // A count would make the top of a class look like all of it.
  const leftOut = view.top_only ? 0 : view.standings.length - standings.length;
  return html`
    <section class="card">
      <h2>Standings <small class="help">${view.standings_caption}</small></h2>
      <ol class="people standings">${lines}</ol>
      ${leftOut > 0 ? html`<p class="shortened">and ${leftOut} more</p>` : nothing}
    </section>`;
}

/** @param {View["chat"][number]} line */
export function chatLine({ speaker, text }) {
  return html`<p><strong translate="no">${speaker}</strong> <bdi>${text}</bdi></p>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
function chat(room, view) {
  const lines = view.chat.map(chatLine);
  const muting = view.settings.muted ? "The owner has muted the chat." : "The owner has muted you.";
  const form = html`
    <form @submit=${(/** @type {SubmitEvent} */ event) => say(room, event)}>
      <input name="text" aria-label="Message" placeholder="Say something" required
        autocomplete="off" enterkeyhint="send" dir="auto">
      <button data-action="say">Send</button>
    </form>`;
  return html`
    <section class="card chat">
      <h2>Chat</h2>
      <div id="chat-log" role="log" tabindex="0" aria-label="Chat">${lines}</div>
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
