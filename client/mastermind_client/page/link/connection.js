/** The websocket to the server. It notices a dead link, and reconnects until it is stopped. */

import { Listeners } from "../browser/listeners.js";
import { words } from "../browser/words.js";
import { followChoices } from "../card/choices.js";
import { LANGUAGE } from "../language/choice.js";
import { readReply } from "./names.js";
import { ProgressBanner } from "./progress.js";

/** @import { ActivityReply, Command, Remark, Reply, Server } from "../types.js" */

/**
 * @typedef {{code: string, message: string}} Refusal
 * @typedef {Pick<Remark, "text" | "tone">} Notice What came of a command, in words.
 */

/**
 * @typedef {object} Listener
 * @property {() => void} opened A new socket is open and knows its server, and is in no room yet.
 * @property {(reply: Reply) => void} received
 * @property {() => void} failed The link was lost, or another try did not work.
 * @property {(errorCode: string) => void} [dismissed] The server has said not to come back.
 */

/** For a `create` or a `join`. The page is sent views, in place of events. */
export const FEATURES = ["view"];

/** Safari can stall on a socket that is opened while the page loads. */
const FIRST_DELAY_MS = 100;
const RETRY_DELAYS_MS = [250, 500, 1000, 2000, 3000];
const OPENING_TIMEOUT_MS = 5000;
const HANDOVER_MS = 1000;
/** A page cannot see the websocket's own pings, so after this much silence it sends a command. */
const QUIET_MS = 4000;
const PONG_TIMEOUT_MS = 4000;

/** The server hangs up on anything longer, without a word of why. */
const LONGEST_MESSAGE_BYTES = 4096;
const TOO_LONG = { code: "too_long", message: words.tr("That is too long to send. Shorten it.") };

const RECONNECT_AT_ONCE = 1012;
const FAREWELLS = new Map([
  [4001, "replaced"],
  [4002, "removed"],
  [4003, "room_closed"],
]);

/** @type {Refusal} The outcome of a command whose answer never came. It may have counted. */
export const LINK_LOST = {
  code: "link_lost",
  message: words.tr("There is no connection to the server. Try again in a moment."),
};

export class Connection {
  /** How many times in a row the link has failed. */
  failures = 0;
  /** The id of the server that has this address. It is known once the link has `opened`. */
  server = "";
  /** @type {(reply: ActivityReply) => void} An activity borrows the link of the screen under it. */
  onActivity = () => {};

  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, (refusal: Refusal | null) => void>} */
  #awaited = new Map();
  #lastId = 0;
  /** @type {Server | null} This socket's latest answer to `hello`. */
  #greeting = null;
  /** The one thing being waited for: the next try, the opening, a silence or a pong. */
  #timer = 0;
  #pageListeners = new Listeners();
  #progress = new ProgressBanner();
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Connects, in place of any socket that is open. */
  start() {
    this.stop();
    // After a sleep or the back/forward cache, a dead socket can still claim to be open.
    const wake = () => {
      if (document.visibilityState === "visible") {
        this.#replaceSocket();
      }
    };
    this.#pageListeners.add(document, "visibilitychange", wake);
    this.#pageListeners.add(window, "online", wake);
    this.#pageListeners.add(window, "pagehide", () => this.#hangUp());
    this.#pageListeners.add(window, "pageshow", (event) => {
      if (event.persisted) {
        this.#connectAfter(FIRST_DELAY_MS);
      }
    });
    this.#connectAfter(FIRST_DELAY_MS);
  }

  stop() {
    this.#pageListeners.removeAll();
    this.#hangUp();
  }

  get isOpen() {
    return this.#greeting !== null && this.#socket?.readyState === WebSocket.OPEN;
  }

  /**
   * Asks how a card is spelled, and the name of its seat in a room. That takes no seat.
   * @param {{card: string, room?: string}} question
   * @returns {Promise<{refusal?: Refusal} & Partial<Server>>}
   */
  async hello(question) {
    const refusal = await this.request({ type: "hello", ...question });
    return refusal ? { refusal } : { ...this.#greeting };
  }

  /**
   * Sends a command and waits for its outcome.
   * @param {Command} command
   * @returns {Promise<Refusal | null>} Null if the server accepted it.
   */
  request(command) {
    return this.isOpen ? this.#send(command) : Promise.resolve(LINK_LOST);
  }

  /**
   * @param {Command} command
   * @returns {Promise<Refusal | null>}
   */
  #send(command) {
    const id = ++this.#lastId;
    const message = JSON.stringify({ ...command, id });
    if (new Blob([message]).size > LONGEST_MESSAGE_BYTES) {
      return Promise.resolve(TOO_LONG);
    }
    this.#socket?.send(message);
    return new Promise((resolve) => this.#awaited.set(id, resolve));
  }

  /** @param {number} delay */
  #connectAfter(delay) {
    this.#hangUp();
    this.#after(delay, () => this.#connect());
  }

  /** Keeps the old socket open meanwhile. If it is alive, the seat then never counts as away. */
  #replaceSocket() {
    const old = this.#abandonSocket();
    setTimeout(() => old?.close(), HANDOVER_MS);
    this.#connectAfter(FIRST_DELAY_MS);
  }

  #connect() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = new WebSocket(`${scheme}://${location.host}/v1`);
    socket.onopen = () => this.#greet(socket);
    socket.onmessage = (event) => this.#receive(readReply(event.data));
    socket.onclose = (event) => this.#closed(event.code);
    this.#socket = socket;
    this.#after(OPENING_TIMEOUT_MS, () => this.#retry());
  }

  /** @param {WebSocket} socket */
  async #greet(socket) {
    this.#watchForSilence();
    const refusal = await this.#send({ type: "hello", language: LANGUAGE });
    if (socket !== this.#socket) {
      return;
    }
    if (refusal) {
      this.#retry();
    } else {
      this.#listener.opened();
    }
  }

  /** @param {Reply} reply */
  #receive(reply) {
    this.failures = 0;
    this.#watchForSilence();
    if (reply.type === "card") {
      followChoices(this.server, reply);
    }
    if (reply.type === "done") {
      this.#settle(reply.id, null);
    } else if (reply.type === "error" && typeof reply.id === "number") {
      this.#settle(reply.id, reply);
    } else if (reply.type === "server") {
      this.#greeting = reply;
      this.server = reply.server;
    } else if (reply.type === "progress") {
      this.#progress.show(reply);
    } else if (reply.type === "activity") {
      this.onActivity(reply);
    } else if (reply.type !== "pong") {
      this.#listener.received(reply);
    }
  }

  /**
   * @param {number} id
   * @param {Refusal | null} refusal
   */
  #settle(id, refusal) {
    this.#awaited.get(id)?.(refusal);
    this.#awaited.delete(id);
    if (this.#awaited.size === 0) {
      this.#progress.hide();
    }
  }

  #watchForSilence() {
    this.#after(QUIET_MS, () => {
      this.#socket?.send(JSON.stringify({ type: "ping" }));
      this.#after(PONG_TIMEOUT_MS, () => this.#retry());
    });
  }

  /** @param {number} closeCode */
  #closed(closeCode) {
    const farewell = FAREWELLS.get(closeCode);
    if (farewell) {
      this.stop();
      this.#listener.dismissed?.(farewell);
    } else if (closeCode === RECONNECT_AT_ONCE) {
      this.#connectAfter(0);
    } else {
      this.#retry();
    }
  }

  #retry() {
    const delay = RETRY_DELAYS_MS[Math.min(this.failures, RETRY_DELAYS_MS.length - 1)];
    this.failures += 1;
    // The spread keeps a room full of phones from coming back in the same instant.
    this.#connectAfter(delay * (0.5 + Math.random() / 2));
    this.#listener.failed();
  }

  #hangUp() {
    this.#abandonSocket()?.close();
  }

  /** Stops listening to the socket, and returns it. Whatever awaits an answer is told so. */
  #abandonSocket() {
    const socket = this.#socket;
    this.#socket = null;
    this.#greeting = null;
    clearTimeout(this.#timer);
    if (socket) {
      socket.onopen = null;
      socket.onmessage = null;
      socket.onclose = null;
    }
    for (const id of this.#awaited.keys()) {
      this.#settle(id, LINK_LOST);
    }
    return socket;
  }

  /**
   * @param {number} delay
   * @param {() => void} step
   */
  #after(delay, step) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(step, delay);
  }
}
