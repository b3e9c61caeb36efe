/** A link of its own for the commands that take a card. The server answers one at a time. */

import { Connection } from "../link/connection.js";
import { sendWithServerPassword } from "./server-password.js";
import { cardFor, keepCard, setCardAside } from "./stored.js";

/** @import { Refusal } from "../link/connection.js" */
/** @import { Command } from "../types.js" */

/** @typedef {{replies: any[], refusal: Refusal | null}} Answer Most commands have one reply. */

export class Asker {
  /** @type {string | null} The server's id, once it has been reached. It outlasts a lost link. */
  server = null;

  /** @type {unknown[]} Those to the command that is under way. */
  #replies = [];
  /** @type {Promise<unknown>} What the next command waits for. */
  #lastAnswer;
  /** @type {(refusal: Refusal) => void} A command that cannot be read is refused with no id. */
  #refuse = () => {};

  /** @param {{opened: () => void, failed: () => void}} listener */
  constructor({ opened, failed }) {
    // A pasted card may be sent before the first try at connecting has ended.
    let endFirstTry = () => {};
    this.#lastAnswer = new Promise((resolve) => (endFirstTry = () => resolve(null)));
    this.connection = new Connection({
      opened: () => {
        this.server = this.connection.server;
        endFirstTry();
        opened();
      },
      received: (reply) => (reply.type === "error" ? this.#refuse(reply) : this.#replies.push(reply)),
      failed: () => {
        endFirstTry();
        failed();
      },
    });
    this.connection.start();
  }

  /** The browser's card for this server, if it has one. */
  get card() {
    return this.server === null ? undefined : cardFor(this.server);
  }

  /**
   * @param {Command} command
   * @param {string} card
   * @returns {Promise<Answer>}
   */
  ask(command, card) {
    const answer = this.#lastAnswer.then(async () => {
      this.#replies = [];
      /** @type {Refusal | null} */
      const refusal = await new Promise((resolve) => {
        this.#refuse = resolve;
        void sendWithServerPassword(this.connection, { ...command, card }).then(resolve);
      });
      return { replies: this.#replies, refusal };
    });
    this.#lastAnswer = answer;
    return answer;
  }

  /**
   * Asks with the browser's card. If it has none, or that is refused, it is given a new one first.
   * @param {Command} command
   * @returns {Promise<Answer>}
   */
  async askAsMe(command) {
    await this.#lastAnswer;
    if (this.server !== null && this.card !== undefined) {
      const answer = await this.ask(command, this.card);
      if (answer.refusal?.code !== "bad_card") {
        return answer;
      }
      setCardAside(this.server, answer.refusal);
    }
    const given = await this.ask({ type: "new_card" }, "");
    if (given.refusal) {
      return given;
    }
    keepCard({ server: this.connection.server, card: given.replies[0].card });
    return this.ask(command, this.card ?? ""); // Another tab may have been quicker.
  }
}
