/** The server's password, which whoever opens a room or a challenge may be asked for. */

import { html, nothing } from "lit-html";
import { Dialog } from "../browser/dialog.js";
import { browserMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";

/** @import { Connection, Refusal } from "../link/connection.js" */
/** @import { Command } from "../types.js" */

/** @typedef {(password: string) => Promise<Refusal | null>} Send */

const WRONG = "wrong_server_password";
const WORTH_ANOTHER_TRY = [WRONG, "server_password_required", "too_many_attempts", "link_lost", "too_long"];

/** @type {{send: Send, settle: (outcome: Refusal | null) => void} | null} What the dialog is for. */
let waiting = null;

/**
 * Sends a command. If the server wants its password, the command goes again with the one that
 * this browser remembers, or else with what the person gives.
 * @param {Connection} connection
 * @param {Command} command
 * @returns {Promise<Refusal | null>} If the person gives up, the server's request for the password.
 */
export async function sendWithServerPassword(connection, command) {
  const request = await connection.request(command);
  if (request?.code !== "server_password_required") {
    return request;
  }
  const key = `password:${connection.server}`;
  /** @type {Send} */
  const send = async (password) => {
    const refusal = await connection.request({ ...command, server_password: password });
    if (refusal?.code === WRONG) {
      browserMemory.remember(key, null);
    } else if (!needsAnotherTry(refusal)) {
      browserMemory.remember(key, password);
    }
    return refusal;
  };
  const remembered = browserMemory.recall(key);
  const refusal = remembered ? await send(remembered) : request;
  return refusal === request || refusal?.code === WRONG ? ask(request, send) : refusal;
}

/** @param {Refusal | null} refusal */
function needsAnotherTry(refusal) {
  return WORTH_ANOTHER_TRY.includes(refusal?.code ?? "");
}

/**
 * Whoever looks the password up in another app comes back on a new link, on which the screen may
 * send its command again. That takes the first one's place, and only it is answered.
 * @param {Refusal} request
 * @param {Send} send
 * @returns {Promise<Refusal | null>}
 */
function ask(request, send) {
  return new Promise((settle) => {
    if (waiting === null) {
      void showDialog(request);
    }
    waiting = { send, settle };
  });
}

/**
 * Asks until the password is right, or the dialog is closed.
 * @param {Refusal} request
 */
async function showDialog(request) {
  const dialog = new Dialog();
  /** @type {Promise<Refusal | null>} Of the latest try, which may outlast the dialog. */
  let outcome = Promise.resolve(request);
  let isSending = false;

  /** @param {SubmitEvent} event */
  async function submit(event) {
    event.preventDefault();
    if (isSending || waiting === null) {
      return;
    }
    const field = /** @type {HTMLInputElement} */ (/** @type {Element} */ (event.target).querySelector("input"));
    isSending = true;
    draw("");
    outcome = waiting.send(field.value);
    const refusal = await outcome;
    isSending = false;
    if (refusal && needsAnotherTry(refusal)) {
      draw(refusal.message);
      field.focus();
      field.select();
    } else {
      dialog.close();
    }
  }

  /** @param {string} problem */
  function draw(problem) {
    const form = html`
      <form class="sheet-body" @submit=${submit}>
        <p>${request.message}</p>
        <label class="field">${words.tr("Server's password")}
          <input type="password" required autofocus autocomplete="current-password" enterkeyhint="go">
        </label>
        ${problem ? html`<p class="bad" role="alert">${problem}</p>` : nothing}
        <button class="primary">${words.trc("a button", "Continue")}</button>
        <p class="muted">${words.tr("This browser will remember it. Your guests do not need it.")}</p>
      </form>`;
    dialog.show(words.tr("A password is needed"), form);
  }

  draw("");
  await dialog.closed;
  const refusal = await outcome;
  waiting?.settle(needsAnotherTry(refusal) ? request : refusal);
  waiting = null;
}
