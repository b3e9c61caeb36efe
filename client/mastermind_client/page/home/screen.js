/** Draws the home page: playing the computer, joining a room, opening one, and pass and play. */

import { html, nothing } from "lit-html";
import { browserMemory } from "../browser/memory.js";
import { roomFacts } from "../door/listing.js";
import { lastRoom } from "../door/passes.js";
import { choiceField } from "../form/game-form.js";
import { linkTrouble } from "../link/trouble.js";
import { howToPlayButton } from "../pieces/how-to-play.js";
import { logo } from "../pieces/logo.js";
import { HomeController } from "./controller.js";
import { cardButtons, reminderToSave, wayBackByCard } from "./yours.js";

/** @import { App, Screen } from "../app.js" */
/** @import { Form } from "./controller.js" */
/** @import { RoomListing } from "../types.js" */

/** Too short for a card, which must not get into an address if it is typed in the wrong box. */
const ROOM_CODE = " *[A-Za-z0-9]{1,12} *";

/**
 * @param {App} app
 * @returns {Screen}
 */
export function openHome(app) {
  const home = new HomeController(app);
  return { draw: () => page(home), close: () => home.close() };
}

/** @param {HomeController} home */
function page(home) {
  return html`
    <div class="home">
      <header>
        <h1>${logo()}</h1>
        <p class="muted">Break the secret code, alone or with everyone in the room.</p>
        <nav>${howToPlayButton()}${cardButtons(home)}</nav>
        ${reminderToSave(home)}
        ${linkTrouble(home.connection)}
      </header>
      <main>
        ${soloCard(home)}
        ${joinCard(home)}
        ${newRoomCard(home)}
        ${localCard(home)}
      </main>
      ${wayBackByCard(home)}
    </div>`;
}

/**
 * Returns a submit handler that passes on the form's answers.
 * @param {(answers: FormData) => void} use
 */
function onSubmit(use) {
  return (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    use(new FormData(/** @type {HTMLFormElement} */ (event.target)));
  };
}

/**
 * @param {HomeController} home
 * @param {Form} form
 */
function problemOf({ problem }, form) {
  return problem?.form === form
    ? html`<p class="bad" role="alert">${problem.message}</p>`
    : nothing;
}

/** @param {HomeController} home */
function soloCard(home) {
  return html`
    <form class="card solo" aria-labelledby="solo-title"
      @submit=${onSubmit(() => home.playComputer())}>
      <h2 id="solo-title">On your own</h2>
      <button class="primary" ?disabled=${home.opening !== null}>Play the computer</button>
      ${problemOf(home, "solo")}
      <details>
        <summary>Choose the game</summary>
        <div class="stack">${soloOptions(home)}</div>
      </details>
    </form>`;
}

/** @param {HomeController} home */
function soloOptions(home) {
  if (home.forms === null) {
    return nothing;
  }
  const { catalog, solo } = home.forms;
  const roles = catalog.roles.filter((role) => role.value !== "spectator");
  const level = choiceField("The computer's level", catalog.levels, home.soloLevel, (chosen) => {
    home.soloLevel = chosen;
    home.app.redraw();
  });
  const toggleRival = () => {
    home.hasRival = !home.hasRival;
    home.app.redraw();
  };
  const rival = html`
    <label class="switch">
      <input type="checkbox" .checked=${home.hasRival} @change=${toggleRival}>
      <span>${catalog.rival.label} <small class="help">${catalog.rival.description}</small></span>
    </label>`;
  return html`
    ${choiceField("Your role", roles, home.soloRole, (chosen) => {
      home.soloRole = chosen;
      home.app.redraw();
    })}
    ${home.soloRole === "breaker" ? rival : nothing}
    ${home.computerBreaks ? level : nothing}
    ${solo.draw(catalog.fields.filter(({ scope }) => scope !== "room"))}`;
}

/** @param {HomeController} home */
function localCard(home) {
  const { forms, names } = home;
  const fields = forms?.catalog.fields.filter(({ key }) => forms.catalog.local_fields.includes(key));
  const nameField = (/** @type {string} */ name, /** @type {number} */ place) => {
    const onInput = (/** @type {Event} */ event) => {
      names[place] = /** @type {HTMLInputElement} */ (event.target).value;
      if (!names.includes("") && names.length < (forms?.catalog.most_local_players ?? 0)) {
        names.push("");
      }
      home.app.redraw();
    };
    return html`
      <label class="field">Player ${place + 1}
        <input autocomplete="off" dir="auto" .value=${name} @input=${onInput}>
      </label>`;
  };
  return html`
    <form class="card local" aria-labelledby="local-title"
      @submit=${onSubmit(() => home.passAndPlay())}>
      <h2 id="local-title">Pass and play</h2>
      <p class="help">Share this device, and take turns to make a code.</p>
      <div class="fields">${names.map(nameField)}</div>
      <details>
        <summary>Change the game</summary>
        <div class="stack">${forms?.local.draw(fields ?? [])}</div>
      </details>
      ${problemOf(home, "local")}
      <button class="primary" ?disabled=${home.opening !== null}>Pass and play</button>
    </form>`;
}

/** @param {HomeController} home */
function joinCard(home) {
  const join = onSubmit((answers) => {
    home.app.go(`/${String(answers.get("code")).trim().toUpperCase()}`);
  });
  const room = lastRoom();
  const wayBack = html`<a class="button" href="/${room}">Back to your game in ${room}</a>`;
  return html`
    <section class="card join" aria-labelledby="join-title">
      <h2 id="join-title">Join a room</h2>
      <form class="code-box" @submit=${join}>
        <label class="field">Room code
          <input name="code" required pattern=${ROOM_CODE} autocomplete="off"
            title="The letters on the host's screen"
            autocapitalize="characters" spellcheck="false" enterkeyhint="go">
        </label>
        <button>Join</button>
      </form>
      ${room ? wayBack : nothing}
      <h3>Open rooms</h3>
      ${roomList(home.rooms)}
      <p class="help">A class is not listed here. Type its room code above, or scan its QR code.</p>
    </section>`;
}

/** @param {RoomListing[] | null} rooms */
function roomList(rooms) {
  if (rooms === null) {
    return html`<p class="muted">Looking…</p>`;
  }
  if (rooms.length === 0) {
    return html`<p class="muted">No room is listed yet.</p>`;
  }
  const lines = rooms.map(
    (listing) => html`
    <li>
      <a href="/${listing.room}">
        <strong class="code">${listing.room}</strong>
        <bdi class="name">${listing.owner}</bdi>
        <small class="muted">${roomFacts(listing)}</small>
      </a>
    </li>`,
  );
  return html`<ul class="room-list">${lines}</ul>`;
}

/** @param {HomeController} home */
function newRoomCard(home) {
  const open = onSubmit((answers) => {
    home.openRoom({
      name: String(answers.get("name")),
      password: String(answers.get("password") ?? ""),
    });
  });
  // They outrank the recipe's own words, so choosing one must not fold them away.
  const hasChanges = home.chosenRole !== null || home.forms?.room.hasChanges;
  return html`
    <form class="card new-room" aria-labelledby="new-room-title" @submit=${open}>
      <h2 id="new-room-title">With friends</h2>
      <label class="field">Name
        <input name="name" required autocomplete="nickname" dir="auto"
          .value=${browserMemory.recall("name") ?? ""}>
      </label>
      ${recipes(home)}
      <details ?open=${home.recipe?.opens_form || hasChanges}>
        <summary>Rules and settings</summary>
        <div class="stack">${roomOptions(home)}</div>
      </details>
      ${problemOf(home, "room")}
      <button class="primary" ?disabled=${home.opening !== null}>Open a room</button>
    </form>`;
}

/**
 * Who is playing and, if the recipe asks, by which rules.
 * @param {HomeController} home
 */
function recipes(home) {
  const { forms, recipe } = home;
  const who = radioGroup("Who is playing?", forms?.catalog.recipes ?? [], recipe, (chosen) =>
    home.chooseRecipe(chosen),
  );
  if (!forms || !recipe?.rule_sets) {
    return [who];
  }
  const { question, choices } = recipe.rule_sets;
  const chosen = choices.find(({ value }) => value === forms.room.rules.preset);
  return [who, radioGroup(question, choices, chosen, ({ value }) => forms.room.choosePreset(value))];
}

/**
 * @template {{label: string, description: string}} Choice
 * @param {string} question
 * @param {Choice[]} choices
 * @param {Choice | null | undefined} chosen
 * @param {(choice: Choice) => void} onChoose
 */
function radioGroup(question, choices, chosen, onChoose) {
  const radios = choices.map(
    (choice) => html`
    <label class="switch" ?data-chosen=${choice === chosen}>
      <input type="radio" name=${question} .checked=${choice === chosen}
        @change=${() => onChoose(choice)}>
      <span>${choice.label} <small class="help">${choice.description}</small></span>
    </label>`,
  );
  return html`<fieldset class="recipes"><legend>${question}</legend>${radios}</fieldset>`;
}

/** @param {HomeController} home */
function roomOptions(home) {
  if (home.forms === null) {
    return nothing;
  }
  const { catalog, room } = home.forms;
  // A setting with no flag is only for a room that is open already.
  const fields = catalog.fields.filter(({ flag }) => flag !== "");
  const password = html`
    <label class="field">Password
      <input name="password" type="password" autocomplete="new-password" placeholder="none">
    </label>`;
  return html`
    ${choiceField("Your role", home.roles, home.role, (chosen) => {
      home.chosenRole = chosen;
      home.app.redraw();
    })}
    ${room.draw(fields, password)}`;
}
