/** Draws /club/ID and every page under it. The server says what each has, and for whom. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { goneCardNote, nextPupilButton } from "../card/members.js";
import { cardReminder } from "../card/reminder.js";
import { withName } from "../pieces/names.js";
import { ResultsController } from "../results/controller.js";
import { framed, myCardButton, upLink } from "../results/frame.js";
import { DEAD_ENDS, keepFresh } from "./freshness.js";
import { sections } from "./sections.js";

/** @import { App, Screen } from "../app.js" */
/** @import { Refusal } from "../link/connection.js" */
/** @import { ClubPage, PageLink } from "../types.js" */

/** @typedef {ResultsController<ClubPage>} Results */

/**
 * @param {App} app
 * @param {string} club
 * @param {string} page
 * @returns {Screen}
 */
export function openClubPage(app, club, page) {
  /** @type {Results} */
  const results = new ResultsController(app, () => ({ type: "show_club", club, page }), {
    changesOften: true,
    afterCardChange: location.pathname,
  });
  const screen = framed(results, {
    up: { label: words.tr("Front page"), path: "/" },
    nav: ({ up, member }) => [upLink(up), member ? nextPupilButton(() => app.giveWayTo("/")) : myCardButton(results)],
    title: (reply) => reply?.title ?? words.tr("A club"),
    draw: (reply) => body(results, reply),
    withoutCard: goneCardNote(),
    whyCard: words.tr("This page is for the members and leaders of a club. Your card lets you in."),
    wayOn: (refusal) => wayOn(results, refusal, page ? `/club/${club}` : ""),
  });
  const stopRefreshing = keepFresh(results, (reply) => reply.changes_often);
  const closeSheets = () => document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  let wasShown = false;
  return {
    draw: screen.draw,
    settle() {
      screen.settle?.();
      if (wasShown && results.asker.card === undefined) {
        closeSheets(); // Another tab has gone to the next pupil.
      }
      wasShown = results.reply !== null;
    },
    close() {
      stopRefreshing();
      closeSheets();
      screen.close();
    },
  };
}

/**
 * @param {Results} results
 * @param {ClubPage} page
 */
function body(results, page) {
  const { card } = results.asker;
  const isLeader = !page.member;
  const printButton = html`
    <p class="aside"><button class="small" @click=${() => print()}>${words.tr("Print this page")}</button></p>`;
  return html`
    <div class="club stack">
      ${isLeader ? nothing : html`<p class="muted">${withName(words.tr("Hello, {name}"), page.member)}</p>`}
      ${page.tabs.length > 0 ? tabs(page.tabs) : nothing}
      ${card && isLeader ? cardReminder(card, () => results.showCard("mine"), { isLeader }) : nothing}
      ${sections(results, page)}
      ${isLeader ? printButton : nothing}
    </div>`;
}

/** @param {PageLink[]} pages */
function tabs(pages) {
  const drawn = pages.map(
    ({ label, path, is_main: isShown }) =>
      html`<a class="button" href=${path} aria-current=${isShown ? "page" : nothing}>${label}</a>`,
  );
  return html`<nav class="tabs" aria-label=${words.tr("The club's pages")}>${drawn}</nav>`;
}

/**
 * @param {Results} results
 * @param {Refusal} refusal
 * @param {string} clubPath Empty if that is what was refused.
 */
function wayOn(results, { code }, clubPath) {
  if (!DEAD_ENDS.includes(code)) {
    return null;
  }
  const isInTheClub = clubPath && ["not_leader", "unknown_page"].includes(code);
  return html`
    ${goneCardNote()}
    <div class="buttons">
      ${isInTheClub ? html`<a class="button primary" href=${clubPath}>${words.tr("Club page")}</a>` : nothing}
      <button class=${isInTheClub ? "" : "primary"} @click=${() => results.showCard("type")}>
        ${words.tr("I have a card")}
      </button>
      <a class="button" href="/">${words.tr("Front page")}</a>
    </div>`;
}
