/** Draws /c/ID: one challenge, as its sender, a player or a visitor sees it. */

import { html, nothing } from "lit-html";
import "../app.js";
import { browserMemory } from "../browser/memory.js";
import { words } from "../browser/words.js";
import { cardReminder } from "../card/reminder.js";
import { logo } from "../pieces/logo.js";
import { withName } from "../pieces/names.js";
import { qrCode } from "../pieces/qr-code.js";
import { shareButtons } from "../pieces/share.js";
import { roundSection, standingsSection } from "../results/boards.js";
import { ResultsController } from "../results/controller.js";
import { buttonRow, framed, remark } from "../results/frame.js";
import { nameField, typedName } from "./name.js";

/** @import { App, Screen } from "../app.js" */
/** @import { ChallengeReply, TaskLine, TaskResults } from "../types.js" */

/**
 * @typedef {object} Visit
 * @property {ResultsController<ChallengeReply>} results
 * @property {boolean} isUnveiled Whether the sender has asked to see the code.
 * @property {boolean} [hadPlayers] As the screen opened. If so, their table comes before the link.
 * @property {string} [doubted] A name that the visitor has been asked about.
 * @property {string} mistake Why the visitor could not join.
 */

const REFRESH_MS = 5000;
/** Each player makes the answer larger, and may be asking for it too. */
const REFRESH_MS_PER_PLAYER = 250;
const UP = { label: words.tr("Challenges"), path: "/challenge" };
/** Refusals of what the address names. */
const DEAD_ENDS = ["unknown_challenge", "challenge_expired", "not_a_player", "bad_input", "bad_message"];

/**
 * @param {App} app
 * @param {string} id
 * @returns {Screen}
 */
export function openChallenge(app, id) {
  /** @type {Visit["results"]} */
  const results = new ResultsController(
    app,
    () => ({ type: "show_challenge", challenge: id, task: results.chosenNumber("task") }),
    { changesOften: true, givesCard: true, afterCardChange: location.pathname },
  );
  const visit = { results, isUnveiled: false, mistake: "" };
  const screen = framed(results, {
    up: UP,
    title: (reply) => reply?.title ?? words.tr("A challenge"),
    draw: (reply) => html`<div class="challenge stack">${page(visit, reply)}</div>`,
    wayOn: ({ code }) => (DEAD_ENDS.includes(code) ? otherGames() : null),
  });
  const keepFresh = () => {
    const shown = results.reply?.results;
    const mayPass = results.refusal !== null && !DEAD_ENDS.includes(results.refusal.code);
    if ((shown || mayPass) && document.visibilityState === "visible") {
      results.refreshQuietly();
    }
    refresher = setTimeout(keepFresh, REFRESH_MS + REFRESH_MS_PER_PLAYER * (shown?.round.boards.length ?? 0));
  };
  let refresher = setTimeout(keepFresh, REFRESH_MS);
  const close = () => {
    clearTimeout(refresher);
    screen.close();
  };
  return { ...screen, close };
}

function otherGames() {
  return html`
    <div class="buttons">
      <a class="button primary" href="/daily">${words.tr("Play today's code")}</a>
      <a class="button" href="/">${words.tr("Choose another game")}</a>
    </div>`;
}

/**
 * @param {Visit} visit
 * @param {ChallengeReply} reply
 */
function page(visit, reply) {
  const { results } = visit;
  if (reply.part === "visitor") {
    return [invitationCard(visit, reply), otherPerson(results, reply)];
  }
  const { card } = results.asker;
  const onDeleted = () => {
    results.app.giveWayTo(UP.path);
    results.app.announce(reply.part === "sender" ? words.tr("It was deleted.") : words.tr("You have left it."));
  };
  const table = reply.results?.standings.rows.length ? standingsSection(reply.results.standings) : null;
  visit.hadPlayers ??= table !== null;
  let halves = [tasksCard(results, reply), table];
  if (reply.part === "sender" && reply.is_open) {
    const progress = html`<div class="stack">${halves}</div>`;
    halves = visit.hadPlayers ? [progress, linkCard(reply)] : [linkCard(reply), progress];
  }
  return html`
    <div class="halves">${halves}</div>
    ${reply.results ? boards(visit, reply, reply.results) : nothing}
    ${card && reply.results ? cardReminder(card, () => results.showCard("mine")) : nothing}
    ${otherPerson(results, reply)}
    ${buttonRow(results, reply.buttons, onDeleted)}`;
}

/**
 * @param {Visit} visit
 * @param {ChallengeReply} reply
 */
function invitationCard(visit, { challenge, invitation, tasks, notes }) {
  const { app, asker } = visit.results;
  /** @param {SubmitEvent} event */
  const join = async (event) => {
    event.preventDefault();
    const name = typedName(event);
    const known = browserMemory.recall("name") ?? "";
    if (known && known.toLowerCase() !== name.trim().toLowerCase() && visit.doubted !== name) {
      visit.doubted = name;
      visit.mistake = words.tr(
        "This device has {name}'s card, which gets one attempt. " +
          'If you are someone else, tap "Not me" first. If not, tap Play again.',
        { name: known },
      );
      app.redraw();
      return;
    }
    const { refusal } = await asker.ask({ type: "join_challenge", challenge, name }, asker.card ?? "");
    visit.mistake = refusal?.message ?? "";
    if (refusal) {
      app.redraw();
      visit.results.refreshQuietly(); // The challenge may be gone.
    } else if (!visit.results.isClosed) {
      browserMemory.remember("name", name);
      app.go(`/c/${challenge}/1`);
    }
  };
  return html`
    <form class="card invited" @submit=${join}>
      <p aria-hidden="true">${logo()}</p>
      <p class="strong">${invitation}</p>
      <ul class="muted">${tasks.map(({ title }) => html`<li>${title}</li>`)}</ul>
      ${nameField()}
      ${visit.mistake ? html`<p class="bad" role="alert">${visit.mistake}</p>` : nothing}
      <button class="primary">${words.trc("a button", "Play")}</button>
      <div class="notes">${notes.map(remark)}</div>
    </form>`;
}

/** @param {ChallengeReply} reply */
function linkCard({ challenge, link, qr, invitation }) {
  const url = link ?? `${location.origin}/c/${challenge}`;
  return html`
    <section class="card invitation" aria-labelledby="link-title">
      <h2 id="link-title">${words.tr("Send this link to your friends")}</h2>
      <p class="address">${url.slice(0, -challenge.length)}<wbr>${challenge}</p>
      ${shareButtons({ text: invitation, url })}
      ${qrCode(qr, words.tr("QR code for {address}", { address: url }))}
      <p class="help">${words.tr("A friend who is beside you can scan it with a phone's camera.")}</p>
    </section>`;
}

/**
 * @param {Visit["results"]} results
 * @param {ChallengeReply} reply
 */
function tasksCard(results, reply) {
  const like = reply.tasks[Math.min(results.chosenNumber("task"), reply.tasks.length) - 1].blank;
  const another = `/challenge?like=${encodeURIComponent(JSON.stringify(like))}`;
  let wayOn = reply.is_open ? nothing : otherGames();
  if (reply.can_send_back) {
    wayOn = html`<a class="button primary" href=${another}>${words.tr("Send one back")}</a>`;
  }
  return html`
    <section class="card" aria-label=${words.tr("What to do")}>
      <ol class="tasks">${reply.tasks.map((task) => taskLine(results, reply, task))}</ol>
      ${wayOn}
      <div class="notes">${reply.notes.map(remark)}</div>
    </section>`;
}

/**
 * @param {Visit["results"]} results
 * @param {ChallengeReply} reply
 * @param {TaskLine} task
 */
function taskLine(results, { challenge, tasks }, task) {
  const { number, title, status, button } = task;
  const isOneOfMany = tasks.length > 1;
  const isNext = task === tasks.find((each) => !each.is_finished);
  const which = isOneOfMany ? html`<span class="unseen">, ${words.tr("task {number}", { number })}</span>` : nothing;
  const open = html`
    <a class="button ${isNext ? "primary" : ""}" href="/c/${challenge}/${number}">${button}${which}</a>`;
  const show = () => {
    results.choose({ task: String(number) });
    void results.refresh();
  };
  const choose = html`
    <button aria-pressed=${number === results.chosenNumber("task")} @click=${show}>
      ${words.tr("Results")}${which}
    </button>`;
  return html`
    <li>
      <p><strong>${isOneOfMany ? `${number}. ${title}` : title}</strong><span class="help">${status}</span></p>
      ${button ? open : nothing}
      ${isOneOfMany && task.has_results ? choose : nothing}
    </li>`;
}

/**
 * The sender may be showing the screen to a friend, and any row gives some of the code away.
 * @param {Visit} visit
 * @param {ChallengeReply} reply
 * @param {TaskResults} shown
 */
function boards(visit, { part, is_open: isOpen }, { round, puzzle }) {
  const { results, isUnveiled } = visit;
  const section = roundSection(results, puzzle ? { ...round, boards: [puzzle, ...round.boards] } : round);
  if (part !== "sender" || !isOpen) {
    return section;
  }
  const toggle = () => {
    visit.isUnveiled = !isUnveiled;
    results.app.redraw();
  };
  return html`
    <button aria-expanded=${isUnveiled} @click=${toggle}>${unveiling(isUnveiled, round.boards.length > 0)}</button>
    ${isUnveiled ? section : nothing}`;
}

/**
 * @param {boolean} isUnveiled
 * @param {boolean} hasBoards
 */
function unveiling(isUnveiled, hasBoards) {
  if (hasBoards) {
    return isUnveiled ? words.tr("Hide the code and the boards") : words.tr("Show the code and the boards");
  }
  return isUnveiled ? words.tr("Hide the code") : words.tr("Show the code");
}

/**
 * For a device that is new to this person, or that someone else has used.
 * @param {Visit["results"]} results
 * @param {ChallengeReply} reply
 */
function otherPerson(results, reply) {
  const name = reply.name || browserMemory.recall("name");
  const haveCard = html`
    <p class="who">
      <span class="muted">${words.tr("Played before, on another device?")}</span>
      <button class="small" @click=${() => results.showCard("type")}>${words.tr("I have a card")}</button>
    </p>`;
  const notMe = html`
    <p class="who">
      <span class="muted">${withName(words.tr("This device knows you as {name}."), name)}</span>
      <button class="small" @click=${() => results.showCard("forget")}>${words.tr("Not me")}</button>
    </p>`;
  return html`${name ? notMe : nothing}${reply.part === "visitor" ? haveCard : nothing}`;
}
