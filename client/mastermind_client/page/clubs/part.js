/** The part that draws a club's pages, on a screen of their own or in a room's sheet. */

import "../app.js";

export { showClassList } from "./class-list.js";
export { openClubPage } from "./page.js";
