/** Sends the choice of colors and shapes to the server, as soon as there is a card and a link. */

import { Asker } from "../card/asker.js";
import { CARD_CHANGED, hasAnyCard } from "../card/stored.js";
import { LINK_LOST } from "../link/connection.js";
import { applyPegStyle, pegStyle, rememberPegStyle } from "./choice.js";

/** @type {Promise<string> | null} */
let sending = null;

/** Applies the choice now, and whenever the card changes or another tab chooses. */
export function watchPegStyle() {
  const refresh = () => {
    applyPegStyle();
    void sendPegStyle();
  };
  refresh();
  addEventListener(CARD_CHANGED, refresh);
  addEventListener("storage", applyPegStyle);
}

/** @returns {Promise<string>} Why the server has refused it, if it has. The next visit tries again. */
export async function sendPegStyle() {
  if (sending === null && pegStyle().isUnsent && hasAnyCard()) {
    sending = new Promise((resolve) => {
      const opened = async () => {
        const refusal = await sendLatest(asker);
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

/**
 * The choice, or the card, may change while an answer is awaited.
 * @param {Asker} asker
 */
async function sendLatest(asker) {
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
