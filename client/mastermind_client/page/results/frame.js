/** What the screens of kept results share: the heading, what is said until a reply comes, and parts. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { LOCALE } from "../language/locale.js";
import { languageSwitch } from "../language/switch.js";
import { linkTrouble } from "../link/trouble.js";
import { nameOf, smallPrint } from "../pieces/names.js";

/** @import { Screen } from "../app.js" */
/** @import { Notice, Refusal } from "../link/connection.js" */
/** @import { Button } from "../types.js" */
/** @import { ResultsController } from "./controller.js" */

/** @typedef {{label: string, path: string}} Link */

/** Refusals of what the address names, which asking again cannot change. */
const DEAD_ENDS = ["unknown_match", "no_round", "unknown_seat", "list_changed", "bad_message"];
const WHY_CARD =
  words.tr("This browser has no card, so it has no results. If you have played before, your card brings them back.");
const TIMES = new Intl.DateTimeFormat(LOCALE, { dateStyle: "medium", timeStyle: "short" });

/**
 * @template Reply
 * @param {ResultsController<Reply>} results
 * @param {object} parts
 * @param {Link} parts.up The screen from which this one is reached.
 * @param {(reply: Reply) => unknown} [parts.nav] What stands over the heading, if not the usual.
 * @param {(reply: Reply | null) => string} parts.title
 * @param {(reply: Reply) => unknown} parts.draw
 * @param {unknown} [parts.withoutCard] What else a browser that has no card is shown.
 * @param {string} [parts.whyCard] Why it needs one.
 * @param {(refusal: Refusal) => unknown} [parts.wayOn] What to offer after a refusal, if not the usual.
 * @param {() => HTMLElement | null} [parts.start] Where reading starts, if not at the heading.
 * @returns {Screen}
 */
export function framed(results, { up, nav, title, draw, withoutCard, whyCard = WHY_CARD, wayOn, start }) {
  const page = () => html`
    <div class="results">
      <nav>${results.reply && nav ? nav(results.reply) : [upLink(up), myCardButton(results)]}</nav>
      <main class="stack">
        <h1 tabindex="-1">${title(results.reply)}</h1>
        ${results.reply ? results.remarks.map(remark) : nothing}
        ${results.reply ? draw(results.reply) : whyNoReply(results, up, withoutCard, whyCard, wayOn)}
        <div class="top-bar">
          ${linkTrouble(results.asker.connection)}
          <div role="status">${notice(results)}</div>
        </div>
      </main>
      <footer>${languageSwitch()}</footer>
    </div>`;
  let hasStarted = false;
  const settle = () => {
    document.title = `${title(results.reply)} · Mastermind`;
    if (results.reply && !hasStarted) {
      hasStarted = true;
      const first = start?.() ?? document.querySelector("h1");
      first?.focus({ preventScroll: true });
      first?.scrollIntoView({ block: "center" });
    }
  };
  return { draw: page, settle, close: () => results.close() };
}

/** @param {Link} up */
export function upLink({ label, path }) {
  return html`<a class="button" href=${path}><span><span aria-hidden="true">← </span>${label}</span></a>`;
}

/** @param {ResultsController<any>} results */
export function myCardButton(results) {
  return html`<button @click=${() => results.showCard("mine")}>${words.tr("My card")}</button>`;
}

/**
 * @param {ResultsController<any>} results
 * @param {Link} up
 * @param {unknown} withoutCard
 * @param {string} whyCard
 * @param {(refusal: Refusal) => unknown} [ownWayOn]
 */
function whyNoReply(results, up, withoutCard, whyCard, ownWayOn) {
  const { asker, refusal } = results;
  const haveCard = html`
    <button class="primary" @click=${() => results.showCard("type")}>${words.tr("I have a card")}</button>`;
  if (asker.server !== null && asker.card === undefined && !results.givesCard) {
    return html`
      ${withoutCard}
      <div class="card">
        <p>${whyCard}</p>
        ${haveCard}
      </div>`;
  }
  if (refusal) {
    let wayOn = html`<button @click=${() => results.refresh()}>${words.tr("Try again")}</button>`;
    if (refusal.code === "bad_card") {
      wayOn = haveCard;
    } else if (DEAD_ENDS.includes(refusal.code)) {
      wayOn = html`<a class="button" href=${up.path}>${words.tr("Choose from the list")}</a>`;
    }
    return html`
      <div class="card">
        <p class="bad" role="alert">${refusal.message}</p>
        ${ownWayOn?.(refusal) ?? wayOn}
      </div>`;
  }
  return html`<p class="muted">${words.tr("Looking…")}</p>`;
}

/** @param {ResultsController<any>} results */
export function notice(results) {
  if (results.notice === null) {
    return nothing;
  }
  const dismiss = html`<button class="small" @click=${() => results.notify(null)}>${words.tr("OK")}</button>`;
  return html`
    <div class="card">${remark(results.notice)}${results.isWorking ? nothing : dismiss}</div>`;
}

/** @param {Notice} remark */
export function remark({ text, tone }) {
  return html`<p class=${tone}>${text}</p>`;
}

/** @param {number} seconds The server's time, which is shown in the browser's own zone. */
export function when(seconds) {
  return TIMES.format(seconds * 1000);
}

/**
 * @param {ResultsController<any>} results
 * @param {Button[]} buttons
 * @param {() => void} [onDeleted] Of all the commands, only deleting has no reply.
 */
export function buttonRow(results, buttons, onDeleted) {
  /** @param {Button} button */
  const press = async (button) => {
    if ((await results.press(button))?.length === 0) {
      onDeleted?.();
    }
  };
  const drawn = buttons.map(
    (button) => html`
    <button class=${button.warning ? "danger" : ""} @click=${() => press(button)}>
      ${button.label}
    </button>`,
  );
  return buttons.length > 0 ? html`<div class="buttons">${drawn}</div>` : nothing;
}

/**
 * Standings, or a league's table. On a phone the figures slide under the names.
 * @param {string} label
 * @param {string[]} headings Those of the figures.
 * @param {{place: number, name: string, figures: string[], color?: string, members?: string}[]} rows
 */
export function placesTable(label, headings, rows) {
  const lines = rows.map(
    ({ place, name, figures, color, members = "" }) => html`
    <tr>
      <td>${place || "–"}</td>
      <th scope="row">${nameOf({ name, color })}${smallPrint(members)}</th>
      ${figures.map((figure) => html`<td>${figure}</td>`)}
    </tr>`,
  );
  return html`
    <div class="places" role="group" aria-label=${label} tabindex="0">
      <table>
        <thead>
          <tr>
            <th scope="col">
              <span aria-hidden="true">#</span><span class="unseen">${words.trc("in a ranking", "Place")}</span>
            </th>
            <th scope="col">${rows[0]?.color ? words.tr("Team") : words.tr("Player")}</th>
            ${headings.map((heading) => html`<th scope="col">${heading}</th>`)}
          </tr>
        </thead>
        <tbody>${lines}</tbody>
      </table>
    </div>`;
}
