/**
 * The shapes of the answers to a card's commands. Only tsc loads this file.
 *
 * The fields are explained in shared/mastermind_shared/, in view/kept/ and matches/league/.
 */

/** @import { Command, Remark, Row, Rules } from "../types.js" */

/**
 * @typedef {{card: string, link: string | null, qr: string[], has_results: boolean}} CardReply
 * @typedef {{label: string, command: Command, warning: string}} Button
 * @typedef {{key: string, at: number, title: string, summary: string, outcome: string}} ListLine
 * @typedef {{matches: ListLine[], games: ListLine[], edition: string, notes: Remark[],
 *   buttons: Button[]}} KeptList
 */

/**
 * @typedef {{place: number, name: string, figures: string[]}} StandingRow
 * @typedef {{headings: string[], rows: StandingRow[], caption: string}} Standings
 * @typedef {{name: string, rows: Row[], solved: boolean, status: string, accuracy: string,
 *   review: Button | null}} KeptBoard
 * @typedef {{number: number, title: string, rules: Rules, code: string | null,
 *   boards: KeptBoard[]}} KeptRound
 * @typedef {{line: ListLine, standings: Standings | null, rounds: number, round: KeptRound,
 *   notes: Remark[], buttons: Button[]}} KeptMatch
 */

/**
 * @typedef {{name: string, rating: number, points: string, x: number, y: number}} Curve
 * @typedef {{caption: string, width: number, height: number, left: number, right: number,
 *   bottom: number, levels: {y: number, text: string}[], days: {x: number, text: string}[],
 *   lines: Curve[]}} Chart
 * @typedef {{summary: string, headings: string[], legend: string[], notices: string[],
 *   rows: {rank: number, name: string, figures: string[]}[], can_merge_names: boolean,
 *   chart: Chart | null}} League
 * @typedef {{league: League, notes: Remark[], buttons: Button[]}} LeagueReply
 */

export {};
