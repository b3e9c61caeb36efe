/** Draws an activity's view: its board, what it says, and its controls. */

import { html, nothing } from "lit-html";
import { words } from "../browser/words.js";
import { NO_LINK } from "../link/trouble.js";
import { legend } from "../pieces/clues.js";
import { currentRow } from "../pieces/composing.js";
import { pageLine } from "../pieces/page-lines.js";
import { pegs, VEILED } from "../pieces/pegs.js";
import { emptyRow, MOST_PEGS_BESIDE_WORDS, playedRow, unscoredRow } from "../pieces/rows.js";
import { sentence } from "../pieces/sentences.js";
import { shareButtons } from "../pieces/share.js";
import { answerControls, NO_RULES } from "./answers.js";

/** @import { ActivityBoard, ActivityReply, Ending, Remark, RulesView, WayOn } from "../types.js" */
/** @import { ActivityController, Tool } from "./controller.js" */

/** A game has the hidden code and its empty rows too. */
const ROWS_THAT_NEED_HEIGHT = { game: 3, puzzle: 6 };
const ROWS_AS_TALL_AS_A_HINT = 3;

/**
 * @param {ActivityController} activity
 * @param {Tool[]} tools
 * @param {unknown} [wayOut] What else to offer if the activity cannot be opened.
 */
export function playArea(activity, tools, wayOut) {
  const { view } = activity;
  if (view === null) {
    const again = html`<button @click=${() => activity.begin()}>${words.tr("Ask again")}</button>${wayOut}`;
    return html`
      <div class="play">
        <div class="messages" role="status">${progress(activity, NO_RULES)}</div>
        ${activity.notice ? again : nothing}
      </div>`;
  }
  const { board, question, ending } = view;
  const rules = board?.rules ?? NO_RULES;
  const isCrowded = ending || (board && isTall(board) && activity.isComposing);
  // An ending's links lead on, so it needs no "Go on".
  const isAsking = question && !(ending && question.kind === "pause");
  const buttons = [...tools.map(toolButton), ...(isAsking ? (ending?.links.map(linkButton) ?? []) : [])];
  const toolRow = buttons.length > 0 ? html`<div class="tools">${buttons}</div>` : nothing;
  // Taps stand right under their question.
  const areToolsLast = question?.kind === "text" || question?.kind === "choice";
  return html`
    <div class="play" tabindex="-1" autofocus ?data-needs-height=${isCrowded}
      ?data-lit-rows=${board?.highlights.length}>
      ${board ? [boardOf(activity, board, activity.draft.sent ? "" : (question?.label ?? "")), legend(rules)] : nothing}
      <div class="dock" ?data-composing=${activity.isComposing}>
        <div class="messages" role="status" tabindex="0">
          ${messages(activity, view, rules)}
          ${progress(activity, rules)}
        </div>
        ${ending?.share ? sharing(ending) : nothing}
        ${areToolsLast ? nothing : toolRow}
        ${ending && !isAsking ? waysOn(ending) : nothing}
        ${isAsking ? answerControls(activity, rules, question) : nothing}
        ${areToolsLast ? toolRow : nothing}
      </div>
    </div>`;
}

/** @param {ActivityBoard} board */
function isTall({ rows, remarks, is_game: isGame }) {
  const height = rows.length + (remarks.length > 0 ? ROWS_AS_TALL_AS_A_HINT : 0);
  return height >= ROWS_THAT_NEED_HEIGHT[isGame ? "game" : "puzzle"];
}

/** @param {Ending} ending */
function sharing({ share: text, share_url: url }) {
  return html`<p class="share-preview">${text}</p>${shareButtons({ text, url, isMain: true })}`;
}

/** @param {Tool} tool */
export function toolButton({ label, press, word, isDanger, isOff }) {
  return html`
    <button class=${isDanger ? "danger" : ""} data-subject=${word ?? label} ?disabled=${isOff}
      @click=${press}>${label}</button>`;
}

/**
 * @param {ActivityController} activity
 * @param {ActivityReply} view
 * @param {RulesView} rules
 */
function messages(activity, { board, question, said, ending }, rules) {
  // The row being made has its own label.
  const label = activity.isComposing ? "" : question?.label;
  const lines = ending?.lines.map((line) => pageLine(rules, line, () => {})) ?? [];
  return html`
    ${board?.reminder ? html`<p class="task">${sentence(rules, board.reminder)}</p>` : nothing}
    ${board?.remarks.map((remark) => remarkLine(rules, remark))}
    ${said.map((remark) => html`<div class="just-said">${remarkLine(rules, remark)}</div>`)}
    ${lines.length > 0 ? html`<div class="page ending">${lines}</div>` : nothing}
    ${label ? html`<p class="question">${sentence(rules, label)}</p>` : nothing}
    ${question?.status ? html`<p class="muted">${sentence(rules, question.status)}</p>` : nothing}`;
}

/**
 * @param {ActivityController} activity
 * @param {RulesView} rules
 */
function progress({ isWorking, notice, view, connection }, rules) {
  if (connection.failures > 0 && (!notice || notice === NO_LINK)) {
    return nothing; // The banner says it.
  }
  if (notice) {
    return html`<p class="notice ${notice.tone}">${sentence(rules, notice.text)}</p>`;
  }
  return isWorking || !view ? html`<p class="thinking muted" aria-hidden="true">${words.tr("One moment…")}</p>` : nothing;
}

/**
 * @param {RulesView} rules
 * @param {Remark} remark
 */
function remarkLine(rules, { text, tone }) {
  if (tone === "win") {
    return html`<p class="result" data-won>${sentence(rules, text)}</p>`;
  }
  const look = { muted: "muted", good: "notice good strong", bad: "notice hint bad" };
  return html`<p class=${look[/** @type {"bad"} */ (tone)] ?? "notice hint"}>${sentence(rules, text)}</p>`;
}

/** @param {Ending} ending */
function waysOn({ links, share }) {
  const first = share ? null : links[0]; // Where there is something to share, that is the main button.
  const others = links.filter((link) => link !== first);
  return html`
    ${others.length > 0 ? html`<div class="tools">${others.map(linkButton)}</div>` : nothing}
    ${first ? html`<a class="button primary" href=${first.path} data-enter>${first.label}</a>` : nothing}`;
}

/** @param {WayOn} link */
export function linkButton({ label, path }) {
  return html`<a class="button" href=${path}>${label}</a>`;
}

/**
 * @param {ActivityController} activity
 * @param {ActivityBoard} board
 * @param {string} label
 */
function boardOf(activity, board, label) {
  const { rules, pending, highlights } = board;
  const { isComposing, draft } = activity;
  /** @type {(place: number, symbol: string) => void} */
  const hold = (place, symbol) => activity.edit(() => draft.toggleHeld(place, symbol));
  const canHold = board.is_game && isComposing;
  const rows = board.rows.map((row, index) =>
    playedRow(rules, row, index + 1, {
      highlights,
      onPegClick: canHold && index === board.rows.length - 1 ? hold : undefined,
    }),
  );
  if (pending) {
    const note = isComposing ? words.trc("beside a row: the latest attempt", "last try") : "";
    rows.push(unscoredRow(rules, pending, isComposing ? null : rows.length + 1, note));
  } else if (draft.sent && board.is_game) {
    rows.push(unscoredRow(rules, String(draft.sent.code), rows.length + 1, words.tr("sending…")));
  }
  if (isComposing) {
    rows.push(currentRow(activity, rules, (pending ? board.rows : rows).length + 1, label));
  }
  while (board.is_game && !board.secret && rows.length < rules.guesses) {
    rows.push(emptyRow(rules, rows.length + 1));
  }
  return html`
    <div class="board" data-measured ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS}
      ?data-by-place=${rules.by_place}>
      ${board.secret || board.caption ? secretRow(board) : nothing}
      ${rows.length > 0 ? html`<ol class="rows" tabindex="0" aria-label=${words.tr("Guesses")}>${rows}</ol>` : nothing}
    </div>`;
}

/** @param {ActivityBoard} board */
function secretRow({ rules, secret, caption }) {
  const label = caption || words.tr("the code");
  return html`
    <div class="secret" role="group" aria-label=${label} data-state=${secret ? "revealed" : "hidden"}>
      ${pegs(rules, secret ? [...secret] : Array(rules.pegs).fill(VEILED))}
      <span class="caption">${label}</span>
    </div>`;
}
