/** Draws the pieces of the game: pegs, clues, boards, and how each player is getting on. */

import { html, nothing } from "../vendor/lit-html.js";

/** @import { Board, Clue, Player, Round, Row, Rules, Status, View } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** Stands for a peg that is there, but is hidden from the viewer. */
const VEILED = "?";
const EMPTY = "";
/** With more pegs than this, a narrow board has a clue's words under the row. */
const MOST_PEGS_BESIDE_WORDS = 5;
const MOST_RIVALS_IN_STRIP = 3;

export function logo() {
  return html`
    <span class="logo">
      <span class="pegs" aria-hidden="true">${[..."RYBG"].map((symbol) => peg(symbol))}</span>
      Mastermind
    </span>`;
}

/**
 * A peg with its letter, or a hole.
 * @param {string} symbol
 * @param {{held?: boolean, onClick?: () => void}} [options] A click is only ever a shortcut.
 */
export function peg(symbol, { held = false, onClick } = {}) {
  return html`<span class="peg" data-symbol=${symbol} ?data-held=${held} ?data-clickable=${onClick}
    @click=${onClick}>${symbol}</span>`;
}

/**
 * @param {Rules} rules
 * @param {string} symbol
 */
export function symbolName(rules, symbol) {
  if (symbol === EMPTY) {
    return "empty";
  }
  if (symbol === VEILED) {
    return "hidden";
  }
  return rules.symbols.find((known) => known.symbol === symbol)?.name || symbol;
}

/**
 * A row of pegs, which a screen reader reads by their names.
 * @param {Rules} rules
 * @param {string[]} symbols
 * @param {(symbol: string, place: number) => unknown} [draw]
 */
export function pegs(rules, symbols, draw = (symbol) => peg(symbol)) {
  const names = symbols.map((symbol) => symbolName(rules, symbol)).join(", ");
  return html`<span class="pegs" role="img" aria-label=${names}>${symbols.map(draw)}</span>`;
}

/**
 * The key pegs: black for exact, white for partial, and holes for the rest.
 * @param {Rules} rules
 * @param {Clue | null} clue
 */
export function keyPegs(rules, clue) {
  const exact = clue?.exact ?? 0;
  const partial = clue?.partial ?? 0;
  const kinds = Array(rules.pegs).fill("hole");
  kinds.fill("exact", 0, exact).fill("partial", exact, exact + partial);
  return html`
    <span class="keys" aria-hidden="true">
      ${kinds.map((kind) => html`<span class="key ${kind}"></span>`)}
    </span>`;
}

/** @param {Rules} rules */
export function legend(rules) {
  return html`
    <p class="legend">
      <span>
        <span class="key exact" role="img" aria-label="Black:"></span>${rules.exact_meaning}
      </span>
      <span>
        <span class="key partial" role="img" aria-label="White:"></span>${rules.partial_meaning}
      </span>
    </p>`;
}

/**
 * A row's clue as it is said aloud.
 * @param {Row} row
 */
export function spokenClue(row) {
  if (row.clue === null) {
    return "out of time";
  }
  return row.clue.spoken || row.clue.text;
}

/**
 * The CSS variables that size a board to its rules.
 * @param {Rules} rules
 */
export function sizing(rules) {
  return `--pegs: ${rules.pegs}; --key-columns: ${Math.ceil(rules.pegs / 2)}`;
}

/**
 * The time left, such as "1:05".
 * @param {number} deadline
 * @param {number} now
 */
export function timeLeft(deadline, now) {
  const seconds = Math.max(0, Math.ceil(deadline - now));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * What a player is doing, with their clock if one runs.
 * @param {Status} status
 * @param {number} now
 */
export function statusWords({ text, tone, ticking, deadline }, now) {
  const words = deadline === null ? text : ticking.replace("{time}", timeLeft(deadline, now));
  return html`<span class="status ${tone}">${words}</span>`;
}

/**
 * The secret as anyone may see it: empty until it is set, and veiled until the round ends.
 * @param {Rules} rules
 * @param {Round} round
 * @returns {string[]}
 */
export function publicSecret(rules, { code }) {
  if (code.state === "revealed" && code.pegs) {
    return [...code.pegs];
  }
  return Array(rules.pegs).fill(code.state === "hidden" ? VEILED : EMPTY);
}

/**
 * A row that has been played.
 * @param {Rules} rules
 * @param {Row} row
 * @param {number} turn
 * @param {(symbol: string, place: number) => unknown} [drawPeg]
 * @param {boolean} [isCited] Whether a hint points to it.
 */
export function playedRow(rules, row, turn, drawPeg, isCited = false) {
  const unseen = Array(rules.pegs).fill(row.clue ? VEILED : EMPTY);
  return html`
    <li class="row played" ?data-cited=${isCited}>
      <span class="turn">${turn}</span>
      ${pegs(rules, row.code ? [...row.code] : unseen, drawPeg)}
      ${keyPegs(rules, row.clue)}
      <span class="words">
        ${clueWords(row)}
        ${row.note ? html`<bdi class="note">${row.note}</bdi>` : nothing}
      </span>
    </li>`;
}

/**
 * A clue in the rule set's words. Where they need two lines, they break after a comma.
 * @param {Row} row
 */
function clueWords(row) {
  const text = row.clue?.text ?? spokenClue(row);
  const phrases = text.match(/[^,]+,?/g) ?? [];
  const words = phrases.map((phrase) => html`<span class="phrase">${phrase.trim()}</span> `);
  if (!row.clue?.spoken) {
    return words;
  }
  return html`
    <span aria-hidden="true">${words}</span>
    <span class="unseen">${row.clue.spoken}</span>`;
}

/**
 * A row that is still to be played.
 * @param {Rules} rules
 * @param {number} turn
 */
export function emptyRow(rules, turn) {
  return html`
    <li class="row" aria-hidden="true">
      <span class="turn">${turn}</span>
      ${pegs(rules, Array(rules.pegs).fill(EMPTY))}
      ${keyPegs(rules, null)}
    </li>`;
}

/**
 * The large board: the secret, and under it every row of the featured board.
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 * @param {Board} board
 */
export function featuredBoard(room, view, round, board) {
  const { rules } = view;
  const rows = board.rows.map((row, index) => {
    const canHold = row === lastGuess(view) && view.question.kind === "guess";
    const isCited = board.cited_rows.includes(index + 1);
    return playedRow(rules, row, index + 1, canHold ? holdablePeg(room) : undefined, isCited);
  });
  if (board.is_mine && view.question.kind === "guess") {
    if (room.draft.sent) {
      rows.push(sentRow(rules, String(room.draft.sent.code), rows.length + 1));
    }
    if (rows.length < rules.guesses) {
      rows.push(currentRow(room, rules, rows.length + 1));
    }
  }
  while (rows.length < rules.guesses) {
    rows.push(emptyRow(rules, rows.length + 1));
  }
  return html`
    <section class="board" aria-label=${round.featured_title}
      ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS}>
      ${secretRow(room, view, round)}
      <ol class="rows" tabindex="0" aria-label="Guesses">${rows}</ol>
    </section>`;
}

/**
 * The latest row of the viewer's board that has pegs.
 * @param {View} view
 */
export function lastGuess(view) {
  const own = view.round?.boards.find((board) => board.is_mine);
  return own?.rows.findLast((row) => row.code !== null);
}

/**
 * The secret. Its maker too sees it veiled until they ask, since others may see their screen.
 * @param {RoomController} room
 * @param {View} view
 * @param {Round} round
 */
export function secretRow(room, { rules }, round) {
  const own = ownSecret(room, round);
  let symbols = publicSecret(rules, round);
  if (own && room.secretShown) {
    symbols = own;
  } else if (own) {
    symbols = own.map((symbol) => (symbol === EMPTY ? EMPTY : VEILED));
  }
  const toggle = html`
    <button class="small" @click=${() => room.toggleSecret()}>
      ${room.secretShown ? "Hide" : "Show"} <span class="unseen">the code</span>
    </button>`;
  return html`
    <div class="secret" role="group" aria-label="The code" data-state=${round.code.state}>
      ${pegs(rules, symbols)}
      ${own ? toggle : html`<bdi class="caption">${round.code.caption}</bdi>`}
    </div>`;
}

/**
 * The secret that this viewer is making or has made, until it is revealed. Otherwise null.
 * @param {RoomController} room
 * @param {Round} round
 */
function ownSecret({ draft }, { code }) {
  if (code.state === "typing") {
    return draft.sent ? [...String(draft.sent.code)] : draft.pegs;
  }
  if (code.state === "hidden" && code.pegs) {
    return [...code.pegs];
  }
  return null;
}

/**
 * @param {RoomController} room
 * @returns {(symbol: string, place: number) => unknown}
 */
function holdablePeg(room) {
  return (symbol, place) =>
    peg(symbol, { onClick: () => room.edit((draft) => draft.toggleHeld(place, symbol)) });
}

/**
 * @param {Rules} rules
 * @param {string} code
 * @param {number} turn
 */
function sentRow(rules, code, turn) {
  return html`
    <li class="row sent">
      <span class="turn">${turn}</span>
      ${pegs(rules, [...code])}
      ${keyPegs(rules, null)}
      <span class="words">sending…</span>
    </li>`;
}

/**
 * @param {RoomController} room
 * @param {Rules} rules
 * @param {number} turn
 */
function currentRow(room, rules, turn) {
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(symbol, {
      held: room.draft.held.includes(place),
      onClick: () => room.edit((draft) => draft.takeBack(place)),
    });
  const label = room.view?.question.label.replace(/:$/, "");
  return html`
    <li class="row current" aria-current="step">
      <span class="turn">${turn}</span>
      ${pegs(rules, room.draft.pegs, drawPeg)}
      ${keyPegs(rules, null)}
      <span class="words">${room.draft.sent ? nothing : label}</span>
    </li>`;
}

/** @param {View} view */
export function featured({ round }) {
  return round?.boards.find((board) => board.seat === round.featured);
}

/**
 * The closest rivals at a glance, for a screen too narrow for the panel. The panel has them all.
 * @param {View} view
 * @param {Round} round
 */
export function rivalStrip(view, round) {
  const rivals = round.boards.filter((board) => !board.is_mine && board.seat !== round.featured);
  if (rivals.length === 0 || round.code.state === "typing") {
    return nothing;
  }
  const exact = (/** @type {Board} */ board) => board.rows.at(-1)?.clue?.exact ?? 0;
  const shown = rivals
    .sort((one, other) => exact(other) - exact(one))
    .slice(0, MOST_RIVALS_IN_STRIP);
  const others = rivals.length - shown.length + round.boards_left_out;
  const chips = shown.map(
    (board) => html`
    <span class="rival" ?data-solved=${board.solved}>
      <bdi class="name">${board.name}</bdi>
      <span class="muted">${board.rows_left_out + board.rows.length}</span>
      ${keyPegs(view.rules, board.rows.at(-1)?.clue ?? null)}
    </span>`,
  );
  return html`
    <div class="rival-strip" aria-hidden="true">
      ${chips}${others > 0 ? html`<span class="muted">+${others}</span>` : nothing}
    </div>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 */
export function playerList(room, view) {
  const leftOut = view.round?.boards_left_out ?? 0;
  return html`
    <ul class="people">
      ${view.players.map((player) => playerLine(room, view, player))}
      ${leftOut > 0 ? html`<li class="muted">and ${leftOut} more</li>` : nothing}
      ${view.spectators > 0 ? html`<li class="muted">${view.spectators} watching</li>` : nothing}
    </ul>`;
}

/**
 * @param {RoomController} room
 * @param {View} view
 * @param {Player} player
 */
function playerLine(room, { round, rules }, player) {
  const row = round?.boards.find((board) => board.seat === player.seat)?.rows.at(-1);
  const latestClue =
    row && !round?.shared
      ? html`${keyPegs(rules, row.clue)}<span class="unseen">${spokenClue(row)}</span>`
      : nothing;
  return html`
    <li ?data-me=${player.is_me} ?data-away=${player.away}>
      <bdi class="name">${player.name}</bdi>
      ${statusWords(player.status, room.now)}
      ${latestClue}
    </li>`;
}
