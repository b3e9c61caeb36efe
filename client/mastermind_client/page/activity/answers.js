/** The controls that answer each kind of question in an activity, and their keys. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { keyPegs } from "../pieces/clues.js";
import { palette, rowButtons } from "../pieces/composing.js";
import { peg } from "../pieces/pegs.js";
import { isForTheGame, typeKey, useUp } from "../pieces/typing.js";

/** @import { AskedInActivity, RulesView, Tap, TapRow } from "../types.js" */
/** @import { ActivityController } from "./controller.js" */

/** For where there is no board. */
export const NO_RULES = /** @type {RulesView} */ (/** @type {unknown} */ ({ pegs: 0, symbols: [] }));

/**
 * @param {ActivityController} activity
 * @param {RulesView} rules
 * @param {AskedInActivity} question
 */
export function answerControls(activity, rules, question) {
  const submit = html`
    <button class="primary" data-enter ?data-unready=${activity.picks.includes("")}
      @click=${() => activity.answer()}>${question.button}</button>`;
  if (question.kind === "code") {
    return [palette(activity, rules), rowButtons(activity, question)];
  }
  if (question.kind === "pause") {
    return submit;
  }
  if (question.kind === "yes_or_no") {
    return html`
      <div class="answer">
        <button @click=${() => activity.say("no")}>${words.tr("No")}</button>
        <button class="primary" data-enter @click=${() => activity.say("yes")}>${words.tr("Yes")}</button>
      </div>`;
  }
  if (question.kind === "choice") {
    return choiceList(activity, question);
  }
  if (question.taps.length === 0) {
    return textBox(activity, question);
  }
  const rows = question.taps.map((row, index) => tapRow(activity, rules, row, index));
  const [{ counts, mark }] = question.taps[0].taps;
  const clue = counts.length > 0 ? "counts" : mark && "marks";
  return html`<div class="taps" data-clue=${clue}>${rows}</div>${rows.length > 1 ? submit : nothing}`;
}

/**
 * @param {ActivityController} activity
 * @param {AskedInActivity} question
 */
function choiceList(activity, { choices, selected }) {
  const items = choices.map(
    (label, index) => html`
      <li>
        <button class=${index === selected ? "primary" : ""} ?data-enter=${index === selected}
          @click=${() => activity.say(String(index + 1))}>
          <span class="number">${index + 1}</span> ${label}
        </button>
      </li>`,
  );
  return html`<ol class="choice-list">${items}</ol>`;
}

/**
 * @param {ActivityController} activity
 * @param {RulesView} rules
 * @param {TapRow} row
 * @param {number} index
 */
function tapRow(activity, rules, { taps, label, peg: symbol }, index) {
  const { picks } = activity;
  const isOneOfSeveral = picks.length > 1;
  const buttons = taps.map(
    (tap) => html`
      <button aria-label=${tap.label} ?data-harmless=${isOneOfSeveral}
        aria-pressed=${isOneOfSeveral ? picks[index] === tap.text : nothing}
        @click=${() => activity.pick(index, tap.text)}>${face(rules, tap)}</button>`,
  );
  const heading = html`<span class="heading" aria-hidden="true">${symbol ? peg(rules, symbol) : label}</span>`;
  return html`
    <div class="tap-row" role="group" aria-label=${label || words.tr("Answers")}>
      ${label ? heading : nothing}
      <div>${buttons}</div>
    </div>`;
}

/**
 * @param {RulesView} rules
 * @param {Tap} tap
 */
function face(rules, { label, pegs, mark, counts }) {
  if (counts.length > 0) {
    return keyPegs(rules, { exact: counts[0], partial: counts[1] });
  }
  if (pegs) {
    return html`<span class="pegs">${[...pegs].map((symbol) => peg(rules, symbol))}</span>`;
  }
  return mark ? html`<span class="mark ${mark}"></span>` : label;
}

/**
 * @param {ActivityController} activity
 * @param {AskedInActivity} question
 */
function textBox(activity, { label, button }) {
  const submit = async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (await activity.say(String(new FormData(form).get("text")))) {
      form.reset();
    }
  };
  return html`
    <form class="text-answer" @submit=${submit}>
      <input name="text" aria-label=${label} autocomplete="off" autocapitalize="off" spellcheck="false">
      <button class="primary">${button}</button>
    </form>`;
}

/**
 * A tap's text picks it, in the first row that has no pick yet. Backspace takes a pick back.
 * @param {ActivityController} activity
 * @param {KeyboardEvent} event
 */
export function pressKey(activity, event) {
  const { view, picks } = activity;
  if (!view?.question || !isForTheGame(event)) {
    return;
  }
  const row = picks.indexOf("");
  const tap = view.question.taps[row]?.taps.find(({ text }) => text.toLowerCase() === event.key.toLowerCase());
  const lastPicked = picks.map(Boolean).lastIndexOf(true);
  if (tap) {
    activity.pick(row, tap.text);
    useUp(event);
  } else if (event.key === "Backspace" && lastPicked >= 0) {
    activity.pick(lastPicked, "");
    useUp(event);
  } else {
    typeKey(activity, view.board?.rules ?? NO_RULES, event);
  }
}
