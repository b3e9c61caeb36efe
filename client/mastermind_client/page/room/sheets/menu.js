/** The room's menu: every action that has no control elsewhere, and the way out. */

import { html, nothing } from "lit-html";
import { words } from "../../browser/words.js";
import { showCardSheet } from "../../card/sheet.js";
import { languageSwitch } from "../../language/switch.js";
import { showPegStyles } from "../../peg-style/sheet.js";
import { showHowToPlay } from "../../pieces/how-to-play.js";
import { clubControls } from "../club.js";
import { actionButton, toolOffers } from "../controls.js";
import { offerOf } from "../offers.js";
import { waysOn } from "../ways-on.js";
import { showInvitation } from "./invitation.js";
import { showWarning } from "./warning.js";

/** @import { RoomView } from "../../types.js" */
/** @import { RoomController, Sheet } from "../controller.js" */

/** @type {Sheet} It stays in the document while closed, so it has a dialog of its own. */
export const MENU = { title: words.tr("Menu"), draw: () => nothing };
/** These have a control elsewhere: in the chat, the review, the settings, or by a proposal. */
const PLACED_ACTIONS = ["say", "details", "rules", "set", "propose", "take", "invite"];
const READ_HELP = { type: "read", page: "help" };

/**
 * Every action that has no control elsewhere on the screen.
 * @param {RoomController} room
 * @param {RoomView} view
 */
export function menu(room, view) {
  const placed = [...toolOffers(view), ...PLACED_ACTIONS.map((word) => offerOf(view, word))];
  if (["start", "ready"].includes(view.question.kind)) {
    placed.push(offerOf(view, "start"));
  }
  const offers = view.offers.filter((offer) => !placed.includes(offer));
  const invite = html`
    <button data-action=${offerOf(view, "invite") ? "invite" : nothing}
      @click=${() => showInvitation(room)}>${words.trc("a button", "Invite")}</button>`;
  const myCard = html`<button @click=${() => showMyCard(room)}>${words.tr("My card")}</button>`;
  // A window on the home screen has no Back. This keeps the seat as that does, where it would not ask.
  const frontPage = html`<a class="button" href="/">${words.tr("Front page")}</a>`;
  return html`
    <div class="choices">
      ${clubControls(room)}
      ${waysOn(view, "button")}
      ${offers.map((offer) => actionButton(room, offer))}
      ${view.solo || view.settings.local ? nothing : invite}
      ${room.admission.visitor?.card ? myCard : nothing}
      <button @click=${() => showHowToPlayHere(room)}>${words.tr("How to play")}</button>
      <button @click=${() => showPegStylesHere(room)}>${words.tr("Colors and shapes")}</button>
      ${view.leaving || view.settings.local ? nothing : frontPage}
      <button class="danger" @click=${() => leave(room, view)}>${words.trc("a button", "Leave")}</button>
    </div>
    ${languageSwitch()}`;
}

/** @param {RoomController} room */
export function showHowToPlayHere(room) {
  room.show(null);
  showHowToPlay(() => room.send(READ_HELP));
}

/** @param {RoomController} room */
function showPegStylesHere(room) {
  room.show(null);
  void showPegStyles();
}

/** @param {RoomController} room */
export async function showMyCard(room) {
  room.show(null);
  const inRoom = { server: room.connection.server, card: room.admission.visitor?.card };
  await showCardSheet("mine", { inRoom });
}

/**
 * @param {RoomController} room
 * @param {RoomView} view
 */
export async function leave(room, view) {
  room.show(null);
  const inMatch = view.is_match && view.match_result.length === 0;
  if (view.settings.local && view.seat !== null) {
    // The seat is kept, so that the front page can lead back to the game.
    room.app.go("/");
  } else if (view.leaving) {
    confirmLeaving(room, words.tr("Leave the room?"), view.leaving);
  } else if (view.seat !== null && (inMatch || room.isComposing)) {
    const question = inMatch ? words.tr("Leave the match?") : words.tr("Leave this round?");
    confirmLeaving(room, question, words.tr("You give up your seat."));
  } else {
    await room.leave();
  }
}

/**
 * @param {RoomController} room
 * @param {string} question
 * @param {string} detail
 */
function confirmLeaving(room, question, detail) {
  const proceed = () => {
    room.show(null);
    void room.leave();
  };
  showWarning(room, { question, detail, answers: [{ label: words.trc("a button", "Leave"), proceed }] });
}
