/** An activity that ends with its connection. The same steps lead to it again, on any node. */

import { ActivityController } from "./controller.js";

/** @import { Connection, Refusal } from "../link/connection.js" */
/** @import { Command } from "../types.js" */

export class UnkeptActivity extends ActivityController {
  /** @type {Command[]} All that the server has accepted, from the start on. */
  #accepted;
  /** @type {Command[]} Those that a new connection is yet to be sent again. */
  #toRepeat = [];
  #start;

  /**
   * @param {Command[]} start The last starts it. The server has accepted the others already.
   * @param {Connection} connection
   * @param {() => void} redraw
   */
  constructor(start, connection, redraw) {
    super(connection, redraw);
    this.#accepted = start.slice(0, -1);
    this.#start = start[start.length - 1];
  }

  begin() {
    void this.send(this.#start);
  }

  /** @param {Command} command */
  async request(command) {
    this.connection.onActivity = (reply) => {
      if (this.#toRepeat.length === 0) {
        this.takeView(reply);
      }
    };
    let refusal = await this.#requestInTurn(command);
    if (refusal?.code === "no_activity") {
      this.#toRepeat = [...this.#accepted];
      refusal = await this.#requestInTurn(command);
    }
    if (refusal === null) {
      this.#accepted.push(command);
    }
    return refusal;
  }

  /**
   * @param {Command} command
   * @returns {Promise<Refusal | null>}
   */
  async #requestInTurn(command) {
    while (this.#toRepeat.length > 0) {
      const refusal = await this.connection.request(this.#toRepeat[0]);
      if (refusal) {
        return refusal;
      }
      this.#toRepeat.shift();
    }
    return this.connection.request(command);
  }
}
