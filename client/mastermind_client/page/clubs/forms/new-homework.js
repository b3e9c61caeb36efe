/** The sheet with which a leader sets homework. */

import { html } from "lit-html";
import { retryKeys } from "../../browser/keys.js";
import { words } from "../../browser/words.js";
import { dateField, listField, showForm, textField } from "./form.js";
import { followUp } from "./press.js";

/** @import { HomeworkOffer } from "../../types.js" */
/** @import { Results } from "../page.js" */

/**
 * @param {Results} results
 * @param {string} club
 * @param {HomeworkOffer} offer
 */
export async function setHomework(results, club, offer) {
  const keyFor = retryKeys();
  const replies = await showForm(results, words.tr("New homework"), (form) => ({
    draw: () => fields(offer),
    button: () => words.trc("a button: the homework", "Set it"),
    async submit(answers) {
      const homework = { title: answers.get("title"), due: answers.get("due"), tasks: tasksIn(answers) };
      form.problem = mistakeIn(homework.tasks.length, offer.most_tasks);
      return form.problem ? null : form.send({ type: "set_homework", club, ...homework, key: keyFor(homework) });
    },
  }));
  if (replies) {
    followUp(results, replies);
  }
}

/** @param {HomeworkOffer} offer */
function fields({ lessons, levels, presets, most_tasks: most, today, due }) {
  const lessonBoxes = lessons.map(
    (title, index) => html`
    <label class="switch">
      <input type="checkbox" name="lesson" value=${index + 1}><span>${index + 1}. ${title}</span>
    </label>`,
  );
  return html`
    ${textField(words.tr("Title, if you like"), "title", "", { isOptional: true })}
    ${dateField(words.trc("a field: the date for homework", "Due"), "due", due, today)}
    <div class="counts">
      ${countField(words.tr("Puzzles"), "puzzles", most)}
      ${listField(words.tr("Level"), "level", Object.entries(levels))}
      ${countField(words.tr("Games"), "games", most)}
      ${listField(words.tr("Board"), "preset", Object.entries(presets))}
    </div>
    <p class="help">${words.tr("The board is for both puzzles and games.")}</p>
    <fieldset class="lessons"><legend>${words.tr("Lessons")}</legend>${lessonBoxes}</fieldset>`;
}

/**
 * @param {string} label
 * @param {string} name
 * @param {number} most
 */
function countField(label, name, most) {
  return html`
    <label class="field">${label}
      <input name=${name} type="number" inputmode="numeric" min="0" max=${most} placeholder="0">
    </label>`;
}

/** @param {FormData} answers */
function tasksIn(answers) {
  const rules = { preset: answers.get("preset") };
  return [
    ...answers.getAll("lesson").map((lesson) => ({ type: "lesson", lesson: Number(lesson) })),
    ...Array(Number(answers.get("puzzles"))).fill({ type: "puzzle", level: answers.get("level"), rules }),
    ...Array(Number(answers.get("games"))).fill({ type: "code", rules }),
  ];
}

/**
 * @param {number} tasks
 * @param {number} most
 */
function mistakeIn(tasks, most) {
  if (tasks === 0) {
    return words.tr("There is nothing to do yet. Tick a lesson, or give a number of puzzles or games.");
  }
  const tooMany = words.trn(
    "That makes {count} task, and homework can have {most}. Leave some out.",
    "That makes {count} tasks, and homework can have {most}. Leave some out.",
    tasks,
    { most },
  );
  return tasks > most ? tooMany : "";
}
