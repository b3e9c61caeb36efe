/** The part that has an activity's forms, which most visits never open. */

import "../app.js";

export { showOptions } from "./options.js";
export { askForWorksheet } from "./worksheet.js";
