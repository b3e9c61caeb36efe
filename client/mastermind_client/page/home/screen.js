/** Draws the front page: play, learn, today's code and friends, over a quiet list of the rest. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { cardReminder } from "../card/reminder.js";
import { hasAnyCard } from "../card/stored.js";
import { lastRoom } from "../door/passes.js";
import { languageSwitch } from "../language/switch.js";
import { linkTrouble } from "../link/trouble.js";
import { logo } from "../pieces/logo.js";
import { clubs } from "./clubs.js";
import { HomeController } from "./controller.js";
import { friends } from "./friends.js";
import { theRest } from "./rest.js";

/** @import { App, Screen } from "../app.js" */

const TRIANGLE = "M6.5 4v12l10-6z";
const BOOK = "M10 5.5C8 4 5 3.5 2 4v11c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V4c-3-.5-6 0-8 1.5v11";
const CALENDAR = "M3 4.5h14V17H3zM3 9h14M7 2v4M13 2v4";

/**
 * @param {App} app
 * @returns {Screen}
 */
export function openHome(app) {
  const home = new HomeController(app);
  let hasStarted = false;
  const settle = () => {
    home.newGame?.redraw();
    if (!hasStarted) {
      hasStarted = true;
      document.querySelector("h1")?.focus({ preventScroll: true });
    }
  };
  return { draw: () => page(home), settle, close: () => home.close() };
}

/** @param {HomeController} home */
function page(home) {
  const { card, hasResults } = home;
  const isLeader = home.clubs.some(({ member }) => !member);
  const isWorthSaving = card && (hasResults || isLeader);
  const room = lastRoom();
  const isOfAClub = home.clubs.some(({ rooms }) => rooms.some(({ path }) => path === `/${room}`));
  const wayBack = html`
    <a class="button way-back" href="/${room}">${words.tr("Back to your game in {room}", { room: room ?? "" })}</a>`;
  return html`
    <div class="home">
      <header>
        <h1 tabindex="-1">${logo()}</h1>
        <div class="corner">${languageSwitch()}</div>
        <p class="muted greeting">${words.tr("Can you break the secret code?")}</p>
        ${home.welcome ? html`<p class="card good strong">${home.welcome}</p>` : nothing}
        ${hasAnyCard() ? clubs(home) : [clubs(home), signIn(home)]}
        ${room && !isOfAClub ? wayBack : nothing}
        ${isWorthSaving ? cardReminder(card, () => home.showCard("mine"), { isLeader }) : nothing}
        ${home.newGame?.isShown ? nothing : trouble(home)}
      </header>
      <main>
        <div class="doors">${doors(home)}</div>
        ${friends(home)}
      </main>
      ${theRest(home)}
    </div>`;
}

/** @param {HomeController} home At a new address, this is a pupil's only way in. */
function signIn(home) {
  return html`
    <button class="small sign-in" aria-haspopup="dialog" @click=${() => home.showCard("type")}>
      ${words.tr("I have a card")}
    </button>`;
}

/** @param {HomeController} home */
function trouble({ connection, problem }) {
  return [linkTrouble(connection), problem ? html`<p class="bad" role="alert">${problem}</p>` : nothing];
}

/**
 * Someone who has nothing kept yet is offered the lessons first.
 * @param {HomeController} home
 */
function doors(home) {
  const play = html`
    <button aria-describedby="about-play" ?disabled=${home.opening !== null}
      @click=${() => home.playComputer()}>
      ${badge("#7fe0a0", icon(TRIANGLE))} ${words.tr("Play the computer")}
      <small id="about-play" aria-hidden="true">${words.tr("Find its secret code.")}</small>
    </button>`;
  const learn = html`
    <a class="button" href="/learn" aria-describedby="about-learn">
      ${badge("#ffd12e", icon(BOOK))} ${words.tr("Learn")}
      <small id="about-learn" aria-hidden="true">
        ${home.hasResults ? words.tr("Short lessons, one idea at a time.") : words.tr("New here? Start with a lesson.")}
      </small>
    </a>`;
  const daily = html`
    <a class="button" href="/daily" aria-describedby="about-daily">
      ${badge("#a3c8ff", icon(CALENDAR))} ${words.tr("Today's code")}
      <small id="about-daily" aria-hidden="true">${words.tr("One a day, the same for everyone.")}</small>
    </a>`;
  return home.hasResults ? [play, learn, daily] : [learn, play, daily];
}

/**
 * @param {string} color
 * @param {unknown} picture
 */
function badge(color, picture) {
  return html`<span class="badge" aria-hidden="true" .style=${`--color: ${color}`}>${picture}</span>`;
}

/** @param {string} path */
function icon(path) {
  return html`<svg class="icon" viewBox="0 0 20 20"><path d=${path} /></svg>`;
}
