/** Draws the pieces of the game: pegs, clues, boards, and how each player is getting on. */

import { html, nothing } from "../vendor/lit-html.js";

/** @import { Board, Clue, Round, Row, Rules, Status, View } from "../types.js" */
/** @import { RoomController } from "./controller.js" */

/** Stands for a peg that is there, but is hidden from the viewer. */
export const VEILED = "?";
const EMPTY = "";
/** With more pegs than this, a narrow board has a clue's words under the row. */
export const MOST_PEGS_BESIDE_WORDS = 5;
/** The kind of key peg for each character of a clue by place. */
const PLACE_MARKS = new Map([
  ["x", "exact"],
  ["o", "partial"],
  ["-", "miss"],
]);

/**
 * A peg with its letter, or a hole. The B of a game of letters has no name, and is not blue.
 * @param {Rules} rules
 * @param {string} symbol
 * @param {{held?: boolean, mark?: string, onClick?: () => void}} [options] `mark` is the peg's
 *   part of a clue by place. A click is only ever a shortcut.
 */
export function peg(rules, symbol, { held = false, mark = "", onClick } = {}) {
  const isLetter = /[A-Z]/.test(symbol) && symbolName(rules, symbol) === symbol;
  const kind = PLACE_MARKS.get(mark);
  const badge = kind ? html`<span class="mark ${kind}"></span>` : nothing;
  return html`<span class="peg" data-symbol=${symbol} ?data-letter=${isLetter} ?data-held=${held}
    ?data-clickable=${onClick} @click=${onClick}>${symbol}${badge}</span>`;
}

/**
 * @param {Rules} rules
 * @param {string} symbol
 */
export function symbolName(rules, symbol) {
  if (symbol === EMPTY) {
    // Where an empty hole can be played, a place that is still open needs another word.
    return rules.symbols.some(({ name }) => name === "empty") ? "open" : "empty";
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
export function pegs(rules, symbols, draw = (symbol) => peg(rules, symbol)) {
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
  if (rules.by_place && clue) {
    // The marks are hidden, and a row of key pegs would be taken for them.
    return html`
      <span class="keys counted" aria-hidden="true">
        ${exact}<span class="key exact"></span>${partial}<span class="key partial"></span>
      </span>`;
  }
  const kinds = Array(rules.pegs).fill("hole");
  kinds.fill("exact", 0, exact).fill("partial", exact, exact + partial);
  return html`
    <span class="keys" aria-hidden="true">
      ${kinds.map((kind) => html`<span class="key ${kind}"></span>`)}
    </span>`;
}

/** @param {Rules} rules */
export function legend(rules) {
  if (rules.by_place) {
    return html`
      <p class="legend">
        ${legendEntry("mark exact", "Tick:", rules.exact_meaning)}
        ${legendEntry("mark partial", "Arrows:", rules.partial_meaning)}
        ${legendEntry("mark miss", "Dash:", rules.miss_meaning)}
      </p>`;
  }
  const miss = html`<span><strong>${rules.miss_mark}:</strong>${rules.miss_meaning}</span>`;
  return html`
    <p class="legend">
      ${legendEntry("key exact", "Black:", rules.exact_meaning)}
      ${legendEntry("key partial", "White:", rules.partial_meaning)}
      ${rules.miss_mark ? miss : nothing}
    </p>`;
}

/**
 * @param {string} look
 * @param {string} name
 * @param {string} meaning
 */
function legendEntry(look, name, meaning) {
  return html`<span><span class=${look} role="img" aria-label=${name}></span>${meaning}</span>`;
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
 * Such as "1:05".
 * @param {number} seconds
 */
export function minutes(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

/**
 * What a player is doing, with their clock if one runs.
 * @param {Status} status
 * @param {number} now
 */
export function statusWords({ text, tone, ticking, deadline }, now) {
  if (deadline === null) {
    return html`<span class="status ${tone}">${text}</span>`;
  }
  const [before, after] = ticking.split("{time}");
  const time = html`<span class="time">${minutes(deadline - now)}</span>`;
  return html`<span class="status ${tone}">${before}${time}${after}</span>`;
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
 * A row that has been played. With a clue by place, each peg wears its own mark.
 * @param {Rules} rules
 * @param {Row} row
 * @param {number} turn
 * @param {{isCited?: boolean, onPegClick?: (place: number, symbol: string) => void}} [options]
 *   A row is cited if a hint or a remark points to it.
 */
export function playedRow(rules, row, turn, { isCited = false, onPegClick } = {}) {
  const unseen = Array(rules.pegs).fill(row.clue ? VEILED : EMPTY);
  const marks = row.clue?.places ?? "";
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, {
      mark: marks[place],
      onClick: onPegClick ? () => onPegClick(place, symbol) : undefined,
    });
  return html`
    <li class="row played" ?data-cited=${isCited}>
      <span class="turn">${turn}</span>
      ${pegs(rules, row.code ? [...row.code] : unseen, drawPeg)}
      ${marks ? nothing : keyPegs(rules, row.clue)}
      <span class="words">
        ${marks ? html`<span class="unseen">${spokenClue(row)}</span>` : clueWords(row)}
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
      ${emptyTray(rules)}
    </li>`;
}

/**
 * The place for key pegs that are still to come. Marks by place need none.
 * @param {Rules} rules
 */
function emptyTray(rules) {
  return rules.by_place ? nothing : keyPegs(rules, null);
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
  const isPlaying = board.is_mine && room.isComposing && view.question.kind !== "code";
  /** @type {(place: number, symbol: string) => void} */
  const hold = (place, symbol) => room.edit((draft) => draft.toggleHeld(place, symbol));
  const rows = board.rows.map((row, index) =>
    playedRow(rules, row, index + 1, {
      isCited: board.cited_rows.includes(index + 1),
      onPegClick: isPlaying && row === lastGuess(view) ? hold : undefined,
    }),
  );
  if (isPlaying) {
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
      ?data-wide=${rules.pegs > MOST_PEGS_BESIDE_WORDS} ?data-by-place=${rules.by_place}>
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
  const isEditing = round.code.state === "typing" && room.isComposing && room.draft.sent === null;
  /** @type {(symbol: string, place: number) => unknown} */
  const drawPeg = (symbol, place) =>
    peg(rules, symbol, {
      onClick: isEditing ? () => room.edit((draft) => draft.takeBack(place)) : undefined,
    });
  const toggle = html`
    <button class="small" @click=${() => room.toggleSecret()}>
      ${room.secretShown ? "Hide" : "Show"} <span class="unseen">the code</span>
    </button>`;
  return html`
    <div class="secret" role="group" aria-label="The code" data-state=${round.code.state}>
      ${pegs(rules, symbols, drawPeg)}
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
 * @param {Rules} rules
 * @param {string} code
 * @param {number} turn
 */
function sentRow(rules, code, turn) {
  return html`
    <li class="row sent">
      <span class="turn">${turn}</span>
      ${pegs(rules, [...code])}
      ${emptyTray(rules)}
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
    peg(rules, symbol, {
      held: room.draft.held.includes(place),
      onClick: () => room.edit((draft) => draft.takeBack(place)),
    });
  const label = room.view?.question.label.replace(/:$/, "");
  return html`
    <li class="row current" aria-current="step">
      <span class="turn">${turn}</span>
      ${pegs(rules, room.draft.pegs, drawPeg)}
      ${emptyTray(rules)}
      <span class="words">${room.draft.sent ? nothing : label}</span>
    </li>`;
}

/** @param {View} view */
export function featured({ round }) {
  return round?.boards.find((board) => board.seat === round.featured);
}

/** @param {Board} board */
export function hidesPegs({ rows }) {
  return rows.some((row) => row.clue && !row.code);
}

/**
 * The key pegs of a board's last row, if it has one.
 * @param {Rules} rules
 * @param {Board} board
 */
export function latestClue(rules, board) {
  const row = board.rows.at(-1);
  if (row === undefined) {
    return nothing;
  }
  return html`${keyPegs(rules, row.clue)}<span class="unseen">${spokenClue(row)}</span>`;
}

/** @param {Board} board */
export function rowCount(board) {
  return board.rows_left_out + board.rows.length;
}
