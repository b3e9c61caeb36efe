/** Sends the choices of pegs and of language to the server, as soon as there is a card and a link. */

import { chosenLanguage, rememberLanguage } from "../language/choice.js";
import { LINK_LOST } from "../link/connection.js";
import { pegStyle, rememberPegStyle } from "../peg-style/choice.js";
import { Asker } from "./asker.js";
import { hasAnyCard } from "./stored.js";

/** @type {Promise<string> | null} */
let sending = null;

/** @returns {Promise<string>} Why the server has refused one, if it has. The next visit tries again. */
export async function sendChoices() {
  if (sending === null && (pegStyle().isUnsent || chosenLanguage()?.isUnsent) && hasAnyCard()) {
    sending = new Promise((resolve) => {
      const opened = async () => {
        const refusal = (await sendLanguage(asker)) ?? (await sendPegStyle(asker));
        if (refusal !== LINK_LOST) {
          asker.connection.stop();
          sending = null;
          resolve(refusal?.message ?? "");
        }
      };
      const asker = new Asker({ opened, failed: () => {} });
    });
  }
  return sending ?? "";
}

/** @param {Asker} asker */
async function sendLanguage(asker) {
  const chosen = chosenLanguage();
  if (!chosen?.isUnsent || !asker.card) {
    return null;
  }
  const { refusal } = await asker.ask({ type: "set_language", language: chosen.code }, asker.card);
  if (!refusal && chosenLanguage()?.code === chosen.code) {
    rememberLanguage({ code: chosen.code });
  }
  return refusal;
}

/**
 * The choice, or the card, may change while an answer is awaited.
 * @param {Asker} asker
 */
async function sendPegStyle(asker) {
  while (pegStyle().isUnsent && asker.card) {
    const { colorblind, shapes } = pegStyle();
    const style = { colorblind, shapes };
    const { refusal } = await asker.ask({ type: "set_peg_style", style }, asker.card);
    if (refusal) {
      return refusal;
    }
    if (pegStyle().colorblind === colorblind && pegStyle().shapes === shapes) {
      rememberPegStyle(style);
    }
  }
  return null;
}
