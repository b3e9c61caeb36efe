/** Opens a room for the club, and takes its leader there. */

import { words } from "../../browser/words.js";
import { keepSeat } from "../../door/passes.js";
import { fetchCatalog } from "../../form/game-form.js";
import { RoomForm } from "../../home/new-game/room.js";
import { FEATURES } from "../../link/connection.js";
import { NO_LINK } from "../../link/trouble.js";
import { showForm } from "./form.js";

/** @import { Catalog } from "../../types.js" */
/** @import { Results } from "../page.js" */

/**
 * @param {Results} results
 * @param {string} club
 * @param {string} name The leader's.
 * @param {object} settings What differs from the recipe for a class.
 */
export function openRoomAtOnce(results, club, name, settings) {
  return open(results, (catalog) => {
    const roomForm = classForm(catalog, () => {}, name, settings);
    return results.press({ label: "", warning: "", command: create(club, roomForm) });
  });
}

/**
 * @param {Results} results
 * @param {string} club
 * @param {string} name
 */
export function chooseRoom(results, club, name) {
  return open(results, (catalog) =>
    showForm(results, words.tr("Rules and settings"), (form) => {
      const roomForm = classForm(catalog, form.redraw, name, {});
      return {
        draw: () => roomForm.draw(),
        button: () => words.tr("Open the room"),
        submit: () => form.send(create(club, roomForm)),
      };
    }),
  );
}

/**
 * @param {string} club
 * @param {RoomForm} form
 */
function create(club, form) {
  return { type: "create", ...form.room, club, features: FEATURES };
}

/**
 * @param {Catalog} catalog
 * @param {() => void} redraw
 * @param {string} name
 * @param {object} settings
 */
function classForm(catalog, redraw, name, settings) {
  const recipe = catalog.recipes.find((each) => each.name === "class") ?? catalog.recipes[0];
  return new RoomForm(catalog, redraw, { name, recipe: { ...recipe, settings: { ...recipe.settings, ...settings } } });
}

/**
 * @param {Results} results
 * @param {(catalog: Catalog) => Promise<any[] | null>} send
 */
async function open(results, send) {
  const catalog = await fetchCatalog();
  if (results.isClosed) {
    return;
  }
  if (catalog === null) {
    results.notify(NO_LINK);
    return;
  }
  const seated = (await send(catalog))?.find(({ type }) => type === "seated");
  if (seated) {
    keepSeat(seated);
    results.app.go(`/${seated.room}`);
  }
}
