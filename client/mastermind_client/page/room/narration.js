/** What a screen reader is told as play goes on. */

import { lastOf } from "../browser/lists.js";
import { spokenGuess } from "../pieces/clues.js";
import { symbolName } from "../pieces/pegs.js";
import { spokenSentence } from "../pieces/sentences.js";
import { featured } from "./featured-board.js";

/** @import { RoomView } from "../types.js" */

/**
 * The state of play in words, for a screen reader: the latest clue, the result and the question.
 * @param {RoomView} view
 */
export function narration(view) {
  if (view.presentation) {
    const { title, progress, remarks, rules } = view.presentation;
    return [`${title}, ${progress}.`, ...remarks.map(({ text }) => spokenSentence(rules, text))].join(" ");
  }
  const sentences = [];
  const rows = featured(view)?.rows ?? [];
  const row = lastOf(rows);
  if (row) {
    const names = [...(row.code ?? "")].map((symbol) => symbolName(view.rules, symbol));
    sentences.push(spokenGuess(rows.length, names.join(" "), row));
  }
  for (const { text } of [...view.round_result, ...view.match_result]) {
    sentences.push(spokenSentence(view.rules, text));
  }
  if (view.cover) {
    sentences.push(view.question.status);
  }
  if (view.question.kind === "guess" || view.question.kind === "code") {
    sentences.push(view.question.label);
  }
  return sentences.join(" ");
}
