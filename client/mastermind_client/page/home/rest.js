/** Draws the foot of the front page, which lists everything else that the page can do. */

import { html } from "lit-html";
import { hasAnyCard } from "../card/stored.js";
import { pegStyleButton } from "../peg-style/sheet.js";
import { howToPlayButton } from "../pieces/how-to-play.js";

/** @import { HomeController } from "./controller.js" */

/** @param {HomeController} home */
export function theRest(home) {
  const games = [
    opener("Choose the game", () => home.showNewGame("solo")),
    opener("Pass and play", () => home.showNewGame("local")),
    link("Puzzles", "/puzzle"),
    link("Training", "/train"),
    link("Let the computer guess your code", "/maker"),
    link("Help at a real board", "/assist"),
    link("Run a club or class", "/club"),
  ];
  const withCard = [link("Your matches", "/my/matches"), opener("My card", () => home.showCard("mine"))];
  const yours = [
    howToPlayButton(),
    pegStyleButton(),
    link("Statistics", "/stats"),
    ...(hasAnyCard() ? [opener("I have a card", () => home.showCard("type"))] : []),
    ...(home.card === undefined ? [] : withCard),
  ];
  return html`<nav aria-label="Everything else">${list("More to play", games)}${list("For you", yours)}</nav>`;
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
