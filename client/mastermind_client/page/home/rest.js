/** Draws the foot of the front page, which lists everything else that the page can do. */

import { html } from "lit-html";
import { words } from "../browser/words.js";
import { hasAnyCard } from "../card/stored.js";
import { pegStyleButton } from "../peg-style/sheet.js";
import { howToPlayButton } from "../pieces/how-to-play.js";

/** @import { HomeController } from "./controller.js" */

/** @param {HomeController} home */
export function theRest(home) {
  const games = [
    opener(words.tr("Choose the game"), () => home.showNewGame("solo")),
    opener(words.tr("Pass and play"), () => home.showNewGame("local")),
    link(words.tr("Puzzles"), "/puzzle"),
    link(words.tr("Training"), "/train"),
    link(words.tr("Let the computer guess your code"), "/maker"),
    link(words.tr("Help at a real board"), "/assist"),
    link(words.tr("Run a club or class"), "/club"),
  ];
  const withCard = [link(words.tr("Your matches"), "/my/matches"), opener(words.tr("My card"), () => home.showCard("mine"))];
  const yours = [
    howToPlayButton(),
    pegStyleButton(),
    link(words.tr("Statistics"), "/stats"),
    ...(hasAnyCard() ? [opener(words.tr("I have a card"), () => home.showCard("type"))] : []),
    ...(home.card === undefined ? [] : withCard),
  ];
  return html`
    <nav aria-label=${words.tr("Everything else")}>
      ${list(words.tr("More to play"), games)}
      ${list(words.tr("For you"), yours)}
    </nav>`;
}

/**
 * @param {string} title
 * @param {unknown[]} controls
 */
function list(title, controls) {
  return html`<div><h2>${title}</h2><ul>${controls.map((control) => html`<li>${control}</li>`)}</ul></div>`;
}

/**
 * @param {string} label
 * @param {string} path
 */
function link(label, path) {
  return html`<a class="button" href=${path}>${label}</a>`;
}

/**
 * @param {string} label
 * @param {() => unknown} showSheet
 */
function opener(label, showSheet) {
  return html`<button aria-haspopup="dialog" @click=${showSheet}>${label}</button>`;
}
