/** Takes over the choices of pegs and of language that a card brings. */

import { chosenLanguage, rememberLanguage } from "../language/choice.js";
import { pegStyle, rememberPegStyle } from "../peg-style/choice.js";
import { cardFor } from "./stored.js";

/** @import { CardReply } from "../types.js" */

/** @param {CardReply} reply Of a card that has just been taken. */
export function takeChoices({ peg_style: style, language }) {
  if (style) {
    rememberPegStyle(style);
  }
  if (language) {
    rememberLanguage({ code: language });
  }
}

/**
 * Follows a choice that was made on another device, unless one made here is still to be sent.
 * @param {string} server
 * @param {CardReply} reply
 */
export function followChoices(server, reply) {
  if (reply.card === cardFor(server)) {
    takeChoices({
      ...reply,
      peg_style: pegStyle().isUnsent ? null : reply.peg_style,
      language: chosenLanguage()?.isUnsent ? null : reply.language,
    });
  }
}
