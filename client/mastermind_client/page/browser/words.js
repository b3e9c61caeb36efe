/**
 * The page's own messages. The server swaps each English text in the built scripts for the reader's
 * language, so a message is a plain string, written inside the call.
 */

/** @typedef {Record<string, string | number>} Values */

const PARAMETER = /\{(\w+)(?::\w+)?\}/;

export const words = {
  /**
   * @param {string} message With `{name}` for each value.
   * @param {Values} [values]
   */
  tr(message, values = {}) {
    return filled(message, values).join("");
  },

  /**
   * For English words that could be meant in several ways.
   * @param {string} _context Says which, to a translator.
   * @param {string} message
   * @param {Values} [values]
   */
  trc(_context, message, values = {}) {
    return filled(message, values).join("");
  },

  /**
   * For a message that depends on a number, which is its value `count`.
   * @param {string} one
   * @param {string} many
   * @param {number} count
   * @param {Values} [values]
   */
  trn(one, many, count, values) {
    return words.choose((n) => (n === 1 ? one : many), count, values);
  },

  /**
   * The server turns each call of `trn` into one of this, with the language's own rule.
   * @param {(count: number) => string} messageFor
   * @param {number} count
   * @param {Values} [values]
   */
  choose(messageFor, count, values) {
    return filled(messageFor(count), { count, ...values }).join("");
  },
};

/**
 * A message in pieces, for a template. A parameter that has no value yet stays as it is, so that
 * markup can stand inside a sentence: `filled(words.tr("Go to {address}."), { address: link })`.
 * @template Value
 * @param {string} message
 * @param {Record<string, Value>} values
 * @returns {(string | Value)[]}
 */
export function filled(message, values) {
  return message
    .split(PARAMETER)
    .map((piece, index) => (index % 2 ? (values[piece.toLowerCase()] ?? `{${piece}}`) : piece));
}
