/**
 * Knows the players' names, and sets each right-to-left one apart in the server's sentences.
 * Otherwise it pulls the numbers, punctuation and other names beside it out of order.
 */

/** @import { Reply } from "../types.js" */

const LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]";
const RIGHT_TO_LEFT = new RegExp(LETTER, "u");
/** Stands in for the name of someone whom this page has not met. */
const WORDS = `${LETTER}+(?:[ \u200c\u200d]${LETTER}+)*`;
const ISOLATED = "\u2068$&\u2069";
const REPLIES_WITH_SENTENCES = [
  ...["view", "page", "remark", "error"],
  ...["kept_list", "kept_match", "league", "challenge", "challenges", "club"],
];
/** The fields that go back to the server, as a command or in one. */
const SENT_BACK = ["command", "then", "fields", "new_room"];

/** @type {Set<string>} The name of everyone who has had a seat. */
const names = new Set();
/** The fields of any reply that hold what someone or something is called. */
const NAMING_FIELD = /^(\w*name|speaker|owner|members|room)$/;
/** @type {Set<string>} The words in capitals that those have had. */
const wordsInNames = new Set();

/**
 * @param {string} message
 * @returns {Reply}
 */
export function readReply(message) {
  const reply = JSON.parse(message);
  learnNames(reply);
  if (RIGHT_TO_LEFT.test(message) && REPLIES_WITH_SENTENCES.includes(reply.type)) {
    const patterns = [...names]
      .filter((name) => RIGHT_TO_LEFT.test(name))
      .sort((one, other) => other.length - one.length)
      .map((name) => `${escaped(name)}(?! ?${LETTER})`);
    isolateNames(reply, new RegExp([...patterns, WORDS].join("|"), "gu"));
  }
  return reply;
}

/**
 * Whether a text is someone's name, and no more.
 * @param {string} text
 */
export function isName(text) {
  return names.has(text.replace(/[\u2068\u2069]/g, ""));
}

/**
 * Whether a word in capitals is part of a name, or is a room's code.
 * @param {string} word
 */
export function isInAName(word) {
  return wordsInNames.has(word);
}

/** @param {Record<string, any>} part */
function learnNames(part) {
  for (const [key, value] of Object.entries(part)) {
    if (NAMING_FIELD.test(key)) {
      String(value).match(/[A-Z_]{2,}/g)?.forEach((word) => wordsInNames.add(word));
    }
    if (isBareName(part, key) && typeof value === "string") {
      names.add(value);
    } else if (value && typeof value === "object") {
      learnNames(value);
    }
  }
}

/**
 * @param {Record<string, any>} part
 * @param {RegExp} pattern
 */
function isolateNames(part, pattern) {
  for (const [key, value] of Object.entries(part)) {
    const isChat = key === "text" && "speaker" in part;
    if (SENT_BACK.includes(key) || isChat || isBareName(part, key)) {
      continue;
    }
    if (typeof value === "string") {
      part[key] = value.replace(pattern, ISOLATED);
    } else if (value && typeof value === "object") {
      isolateNames(value, pattern);
    }
  }
}

/**
 * @param {object} part
 * @param {string} key
 */
function isBareName(part, key) {
  return key === "name" && "seat" in part;
}

/** @param {string} text */
function escaped(text) {
  return text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
