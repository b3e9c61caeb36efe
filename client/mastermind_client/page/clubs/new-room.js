/** The buttons with which a leader opens a room for the club. */

import { html, nothing } from "lit-html";
import { keepSeat } from "../door/passes.js";
import { fetchCatalog } from "../form/game-form.js";
import { RoomForm } from "../home/new-game/room.js";
import { FEATURES, LINK_LOST } from "../link/connection.js";
import { showForm } from "./form.js";

/** @import { Catalog, Command, RoomOffer } from "../types.js" */
/** @import { Results } from "./page.js" */

/**
 * @param {Results} results
 * @param {string} club
 * @param {RoomOffer} offer
 */
export function newRoomButtons(results, club, { name, teams }) {
  /** @type {(form: RoomForm) => Command} */
  const create = (form) => ({ type: "create", ...form.room, club, features: FEATURES });

  /** @type {(settings: object) => (catalog: Catalog) => Promise<any[] | null>} */
  const atOnce = (settings) => (catalog) => {
    const form = classForm(catalog, () => {}, name, settings);
    return results.press({ label: "", warning: "", command: create(form) });
  };

  /** @param {Catalog} catalog */
  const byChoosing = (catalog) =>
    showForm(results, "Rules and settings", (form) => {
      const roomForm = classForm(catalog, form.redraw, name, {});
      return { draw: () => roomForm.draw(), button: () => "Open the room", submit: () => form.send(create(roomForm)) };
    });

  const forTeams = html`
    <button @click=${() => open(results, atOnce({ mode: "teams", teams }))}>Open a room for the ${teams} teams</button>`;
  return html`
    <button class="primary" @click=${() => open(results, atOnce({}))}>Open a room</button>
    ${teams > 0 ? forTeams : nothing}
    <button aria-haspopup="dialog" @click=${() => open(results, byChoosing)}>Choose the rules first</button>`;
}

/**
 * @param {Catalog} catalog
 * @param {() => void} redraw
 * @param {string} name The leader's.
 * @param {object} settings What differs from the recipe for a class.
 */
function classForm(catalog, redraw, name, settings) {
  const recipe = catalog.recipes.find((each) => each.name === "class") ?? catalog.recipes[0];
  return new RoomForm(catalog, redraw, { name, recipe: { ...recipe, settings: { ...recipe.settings, ...settings } } });
}

/**
 * @param {Results} results
 * @param {(catalog: Catalog) => Promise<any[] | null>} create
 */
async function open(results, create) {
  const catalog = await fetchCatalog();
  if (results.isClosed) {
    return;
  }
  if (catalog === null) {
    results.notify({ text: LINK_LOST.message, tone: "bad" });
    return;
  }
  const seated = (await create(catalog))?.find(({ type }) => type === "seated");
  if (seated) {
    keepSeat(seated);
    results.app.go(`/${seated.room}`);
  }
}
