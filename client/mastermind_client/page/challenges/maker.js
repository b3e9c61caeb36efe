/** The state of the form for a new challenge. The code is kept nowhere but here. */

import { retryKeys } from "../browser/keys.js";
import { browserMemory } from "../browser/memory.js";
import { redrawUnasked } from "../browser/presses.js";
import { fetchCatalog, GameForm } from "../form/game-form.js";
import { LINK_LOST } from "../link/connection.js";
import { Draft } from "../pieces/draft.js";

/** @import { Notice } from "../link/connection.js" */
/** @import { ResultsController } from "../results/controller.js" */
/** @import { Catalog, ChallengeList, TaskReply } from "../types.js" */

/** @typedef {{type?: string, rules?: any, hard?: boolean, level?: string, seed?: string}} Task */

export class ChallengeMaker {
  /** @type {{catalog: Catalog, form: GameForm} | null} */
  game = null;
  /** @type {TaskReply | null} What the server last said of the task. */
  described = null;
  /** Why the task cannot be, as it is chosen now. */
  mistake = "";
  /** @type {Notice | null} Why the last thing that was tried did not work. */
  notice = null;
  draft = new Draft(null);
  isSending = false;
  /** The catalog is fetched only for whoever wants to choose from it. */
  showsRules = false;

  /** The task that the server was last asked to describe, as JSON. */
  #asked = "";
  #keyFor = retryKeys();
  #isFetching = false;
  #results;
  #start;

  /** @param {ResultsController<ChallengeList>} results */
  constructor(results) {
    this.#results = results;
    const { choices } = results;
    this.#start = taskIn(choices.get("puzzle") ?? choices.get("like"));
    this.isPuzzle = choices.has("puzzle") || this.#start.type === "puzzle";
    this.level = this.#start.level ?? "easy";
    /** Whether the puzzle is the very one that the address names. */
    this.isPicked = Boolean(this.#start.seed);
  }

  get isComposing() {
    return !this.isPuzzle && this.described !== null;
  }

  /** @returns {Task} Without its code. */
  get #task() {
    const form = this.game?.form;
    const rules = form?.rules ?? this.#start.rules;
    if (!this.isPuzzle) {
      return { type: "code", rules, hard: Boolean(form?.settings.hard ?? this.#start.hard) };
    }
    return this.isPicked ? { ...this.#start, type: "puzzle" } : { type: "puzzle", rules, level: this.level };
  }

  /** @param {Partial<Pick<ChallengeMaker, "isPuzzle" | "isPicked" | "level" | "showsRules">>} changes */
  choose(changes) {
    Object.assign(this, changes);
    this.notify(null);
  }

  /** @param {(draft: Draft) => void} change */
  edit(change) {
    change(this.draft);
    this.notify(null);
  }

  /** @param {Notice | null} notice */
  notify(notice) {
    this.notice = notice;
    this.#results.app.redraw();
  }

  /** Fetches whatever the form lacks, after a change or a lost link. */
  follow() {
    if (this.#results.reply !== null && this.#results.asker.connection.isOpen) {
      void this.#loadForm();
      void this.#describe();
    }
  }

  /**
   * @param {string} name
   * @param {boolean} computerPicks
   */
  async send(name, computerPicks) {
    const { app, asker } = this.#results;
    const hasOwnCode = !this.isPuzzle && !computerPicks;
    if (this.isSending || this.described === null) {
      return;
    }
    if (hasOwnCode && !this.draft.isFull) {
      this.notify(this.draft.reminderToFill);
      return;
    }
    const task = hasOwnCode ? { ...this.#task, code: this.draft.code } : this.#task;
    const command = { type: "make_challenge", name, tasks: [task], key: this.#keyFor(task) };
    this.isSending = true;
    this.notify(null);
    const { replies, refusal } = await asker.ask(command, asker.card ?? "");
    this.isSending = false;
    if (refusal) {
      this.notify({ text: refusal.message, tone: "bad" });
    } else if (!this.#results.isClosed) {
      browserMemory.remember("name", name);
      app.go(`/c/${replies[0].challenge}`);
    }
  }

  async #loadForm() {
    const isWanted = this.showsRules || (this.isPuzzle && !this.isPicked);
    if (!isWanted || this.game !== null || this.#isFetching) {
      return;
    }
    this.#isFetching = true;
    const catalog = await fetchCatalog();
    this.#isFetching = false;
    if (catalog) {
      const { rules, hard = false } = this.#start;
      const current = { sheet: rules ?? {}, settings: { hard } };
      this.game = { catalog, form: new GameForm(catalog, () => this.notify(null), current) };
      this.#results.app.redraw();
    }
  }

  async #describe() {
    const { app, asker } = this.#results;
    const asked = JSON.stringify(this.#task);
    if (asked === this.#asked) {
      return;
    }
    this.#asked = asked;
    const { replies, refusal } = await asker.ask({ type: "describe_task", task: this.#task }, asker.card ?? "");
    if (refusal === LINK_LOST) {
      this.#asked = "";
      return;
    }
    this.mistake = refusal?.message ?? "";
    if (!refusal) {
      this.#fitRow(replies[0]);
    }
    redrawUnasked(() => app.redraw());
  }

  /**
   * Keeps those pegs that the new rules have a place for.
   * @param {TaskReply} described
   */
  #fitRow(described) {
    const { pegs, symbols } = described.rules;
    const kept = (/** @type {number} */ place) => symbols.find(({ symbol }) => symbol === this.draft.pegs[place]);
    this.draft.pegs = Array.from({ length: pegs }, (_, place) => kept(place)?.symbol ?? "");
    this.described = described;
  }
}

/**
 * @param {string | null} json From the address, so it may be anything. The server checks it.
 * @returns {Task}
 */
function taskIn(json) {
  try {
    return { ...JSON.parse(json ?? "") };
  } catch {
    return {};
  }
}
