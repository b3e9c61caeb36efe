/**
 * Has the browser's Back close what covers a screen, by a spare entry in the history for it to use
 * up. A cover is an open sheet, or an element with `data-covering`. Back sends it `cancel`.
 * With nothing to close, an element with `data-asks-first` gets that, and the screen stays.
 */

const SPARE = "sheet";

/** Call this before showing a cover. */
export function addSpareEntry() {
  // The entry outlasts the cover. Removing it takes time, in which another may be pushed.
  if (history.state !== SPARE) {
    history.pushState(SPARE, "");
  }
}

/**
 * Opens a sheet. Back cancels it, as Escape does.
 * @param {HTMLDialogElement} dialog
 */
export function openSheet(dialog) {
  addSpareEntry();
  dialog.showModal();
}

/**
 * Follows Back and Forward.
 * @param {string} shownPath The address of the screen that is shown.
 * @returns {boolean} Whether they have led to another screen.
 */
export function followHistory(shownPath) {
  let covers = document.querySelectorAll("dialog[open], [data-covering]");
  if (covers.length === 0) {
    covers = document.querySelectorAll("[data-asks-first]");
  }
  for (const cover of covers) {
    cover.dispatchEvent(new Event("cancel"));
    if (cover instanceof HTMLDialogElement) {
      cover.close();
    }
  }
  if (location.pathname !== shownPath) {
    return true;
  }
  if (covers.length === 0 && history.state !== SPARE) {
    history.back();
  }
  return false;
}
