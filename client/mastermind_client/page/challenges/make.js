/** Draws /challenge: the form for a new challenge, over those that the person has sent or joined. */

import { html, nothing } from "lit-html";
import "../app.js";
import { words } from "../browser/words.js";
import { choiceField } from "../form/game-form.js";
import { palette } from "../pieces/composing.js";
import { peg, pegs, sizing } from "../pieces/pegs.js";
import { isForTheGame, typeKey } from "../pieces/typing.js";
import { ResultsController } from "../results/controller.js";
import { framed, remark, when } from "../results/frame.js";
import { ChallengeMaker } from "./maker.js";
import { nameField, typedName } from "./name.js";

/** @import { App, Screen } from "../app.js" */
/** @import { ChallengeLine, ChallengeList, RulesView } from "../types.js" */

const NOT_OF_A_PUZZLE = ["guesses", "hard"];

/**
 * @param {App} app
 * @returns {Screen}
 */
export function openNewChallenge(app) {
  /** @type {ResultsController<ChallengeList>} */
  const results = new ResultsController(app, () => ({ type: "list_challenges" }), {
    changesOften: true,
    givesCard: true,
    afterCardChange: location.pathname + location.search,
  });
  const maker = new ChallengeMaker(results);
  const screen = framed(results, {
    up: { label: words.tr("Front page"), path: "/" },
    title: () => words.tr("Challenge a friend"),
    draw: (list) => html`<div class="challenge halves">${makerCard(maker)}${listCard(list)}</div>`,
  });
  results.listeners.add(window, "keydown", (event) => pressKey(maker, event));
  const settle = () => {
    screen.settle?.();
    maker.follow();
  };
  return { ...screen, settle };
}

/**
 * @param {ChallengeMaker} maker
 * @param {KeyboardEvent} event
 */
function pressKey(maker, event) {
  const hasOwnKeys = /** @type {Element} */ (event.target).closest("select, dialog");
  const opensFold = event.key === "Enter" && /** @type {Element} */ (event.target).closest("summary");
  if (maker.described && isForTheGame(event) && !hasOwnKeys && !opensFold) {
    typeKey(maker, maker.described.rules, event);
  }
}

/** @param {ChallengeMaker} maker */
function makerCard(maker) {
  const { isPuzzle, described, mistake, notice } = maker;
  /** @param {SubmitEvent} event */
  const submit = (event) => {
    event.preventDefault();
    void maker.send(typedName(event), event.submitter?.dataset.action === "computer-picks");
  };
  if (described === null && !mistake) {
    return html`<p class="muted">${words.tr("Looking…")}</p>`;
  }
  const problem = notice?.text || mistake;
  const computerPicks = html`
    <button data-action="computer-picks" ?data-unready=${maker.isSending}>
      ${words.tr("Let the computer pick the code")}
    </button>`;
  return html`
    <section class="card" aria-label=${words.tr("A new challenge")}>
      <div class="kinds">
        <button aria-pressed=${!isPuzzle} @click=${() => maker.choose({ isPuzzle: false })}>
          ${words.tr("Hide a code")}
        </button>
        <button aria-pressed=${isPuzzle} @click=${() => maker.choose({ isPuzzle: true })}>
          ${words.tr("Pick a puzzle")}
        </button>
      </div>
      <p class="help">${described?.description}</p>
      ${isPuzzle ? puzzleChoice(maker) : described && codeRow(maker, described.rules)}
      <form class="stack" @submit=${submit}>
        ${isPuzzle && maker.isPicked ? nothing : rulesFold(maker)}
        ${nameField()}
        ${problem ? html`<p class="bad" role="alert">${problem}</p>` : nothing}
        <button class="primary" data-enter ?data-unready=${maker.isSending}>
          ${maker.isSending ? words.tr("Making the link…") : words.tr("Make the link")}
        </button>
        ${isPuzzle ? nothing : computerPicks}
      </form>
    </section>`;
}

/**
 * @param {ChallengeMaker} maker
 * @param {RulesView} rules
 */
function codeRow(maker, rules) {
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, { onClick: () => maker.edit((draft) => draft.takeBack(place)) });
  return html`
    <div class="secret own-code" role="group" aria-label=${words.tr("Your code")} .style=${sizing(rules)}>
      ${pegs(rules, maker.draft.pegs, drawPeg)}
      <button class="small" data-harmless @click=${() => maker.edit((draft) => draft.takeBackLast())}>
        ${words.trc("a button: take back a peg", "Delete")}
      </button>
    </div>
    ${palette(maker, rules)}`;
}

/** @param {ChallengeMaker} maker */
function puzzleChoice(maker) {
  if (!maker.isPicked) {
    const levels = maker.game?.catalog.puzzle_levels ?? [];
    return choiceField(words.tr("Level"), levels, maker.level, (level) => maker.choose({ level }));
  }
  return html`
    <p>
      <strong>${words.tr("They get the puzzle that you picked.")}</strong>
      <span class="help">${maker.described?.title}</span>
    </p>
    <button @click=${() => maker.choose({ isPicked: false })}>${words.tr("Send a new puzzle instead")}</button>`;
}

/** @param {ChallengeMaker} maker */
function rulesFold(maker) {
  const { game, isPuzzle } = maker;
  const fields = game?.catalog.fields.filter(
    ({ scope, key }) => scope === "game" && !(isPuzzle && NOT_OF_A_PUZZLE.includes(key)),
  );
  return html`
    <details @toggle=${() => maker.choose({ showsRules: true })}>
      <summary>${words.tr("Change the rules")}</summary>
      <div class="stack">${game?.form.draw(fields ?? [])}</div>
    </details>`;
}

/** @param {ChallengeList} list */
function listCard({ challenges, notes }) {
  const none = html`<p class="muted">${words.tr("None yet. Those that you send or play are listed here.")}</p>`;
  return html`
    <section class="card" aria-labelledby="challenges-title">
      <h2 id="challenges-title">${words.tr("Your challenges")}</h2>
      ${challenges.length > 0 ? html`<ul class="lines">${challenges.map(line)}</ul>` : none}
      <div class="notes">${notes.map(remark)}</div>
    </section>`;
}

/** @param {ChallengeLine} line */
function line({ challenge, at, title, summary }) {
  return html`
    <li>
      <a href="/c/${challenge}" data-subject=${challenge}>
        <strong>${title}</strong>
        <span>${when(at)}</span>
        <small class="muted">${summary}</small>
      </a>
    </li>`;
}
