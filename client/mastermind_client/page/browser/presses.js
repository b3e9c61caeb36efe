/**
 * Drops the presses that nobody meant. A control rests, which is to ignore presses for a moment,
 * if it was just pressed, has just come under the finger, or has just taken another's place.
 *
 * A template may give a control these attributes:
 * - `data-action` and `data-subject` say what it does, where its element is reused for other jobs.
 * - `data-harmless` lets it be pressed again at once, and keeps it awake when the room moves it.
 * - `data-unready` has it called disabled. It still takes a press, to say what is missing.
 */

/** Longer than a double tap, and shorter than reading something and deciding. */
const REST_MS = 600;
/** How far a second tap may land from the first, in CSS pixels. */
const FINGER_REACH = 16;
const CONTROLS = "button, a, label, summary, [data-clickable]";

/**
 * @typedef {{left: number, top: number, right: number, bottom: number}} Box
 * @typedef {{control: HTMLElement, meaning: unknown, box: Box}} Place
 */

/** @type {{box: Box, awake: unknown[]} | null} The last press, and what may follow it there. */
let finger = null;
let fingerTimer = 0;
/** @type {Set<Element>} These rest until the finger has moved on. */
const underFinger = new Set();
/** @type {Map<Element, number>} These rest until their timers run out. */
const newcomers = new Map();
let enterRests = false;
let enterTimer = 0;

/**
 * Redraws for a change that this person did not make, while they may be aiming at something.
 * @param {() => void} redraw
 */
export function redrawUnasked(redraw) {
  const before = places();
  redraw();
  for (const { control, meaning, box } of places()) {
    const covered = before.filter((old) => overlap(old.box, box));
    const hasStayed = covered.some((old) => old.meaning === meaning && overlap(old.box, middle(box)));
    if (covered.length > 0 && !hasStayed && !isHarmless(control)) {
      restNewcomer(control);
    }
  }
  update();
}

/** @param {Element} control */
function restNewcomer(control) {
  const wake = () => {
    newcomers.delete(control);
    update();
  };
  clearTimeout(newcomers.get(control));
  newcomers.set(control, setTimeout(wake, REST_MS));
}

/** @param {MouseEvent} event */
function screenClick(event) {
  if (isUnmeant(event)) {
    drop(event);
    return;
  }
  const control = controlOf(event);
  if (!isByKey(event) || (control && isHarmless(control))) {
    enterRests = false;
  }
  const box =
    isByKey(event) && control ? control.getBoundingClientRect() : around(event, FINGER_REACH);
  const awake = places()
    .filter((place) => overlap(place.box, box))
    .filter((place) => place.control !== control || isHarmless(control))
    .map((place) => place.meaning);
  liftFinger();
  finger = { box, awake };
  fingerTimer = setTimeout(liftFinger, REST_MS);
  update();
}

/** @param {MouseEvent} event */
function isUnmeant(event) {
  if (event.target instanceof HTMLDialogElement) {
    // This is its backdrop, which covers the button that opened it.
    return finger !== null && overlap(finger.box, around(event, 0));
  }
  const control = controlOf(event);
  return control !== null && isResting(control) && !(isByKey(event) && isHarmless(control));
}

/** @param {MouseEvent} event */
function isByKey(event) {
  return event.detail === 0;
}

/**
 * Enter has no place on the screen, so it is the key itself that rests.
 * @param {KeyboardEvent} event
 */
function screenKey(event) {
  if (event.key === "Enter") {
    if (event.repeat || enterRests) {
      drop(event);
    } else {
      enterRests = true;
      clearTimeout(enterTimer);
      enterTimer = setTimeout(() => (enterRests = false), REST_MS);
    }
  } else if (event.key !== " ") {
    moveOn();
  }
}

/** After anything else has been typed, the next press is no second one. */
function moveOn() {
  enterRests = false;
  liftFinger();
}

function liftFinger() {
  clearTimeout(fingerTimer);
  finger = null;
  underFinger.clear();
  update();
}

/** Finds what has come under the finger, and tells assistive technology what will not work. */
function update() {
  if (finger) {
    for (const { control, meaning, box } of places()) {
      if (overlap(box, finger.box) && !finger.awake.includes(meaning)) {
        underFinger.add(control);
      }
    }
  }
  for (const control of document.querySelectorAll(`${CONTROLS}, [aria-disabled]`)) {
    if (isResting(control) || control.hasAttribute("data-unready")) {
      control.setAttribute("aria-disabled", "true");
    } else {
      control.removeAttribute("aria-disabled");
    }
  }
}

/** @returns {Place[]} The controls that can be reached: the topmost sheet's, if one is open. */
function places() {
  const layer = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
  const controls = /** @type {HTMLElement[]} */ ([...layer.querySelectorAll(CONTROLS)]);
  return controls.map((control) => {
    const { action, subject } = control.dataset;
    const meaning = action || subject ? `${action} ${subject}` : control;
    return { control, meaning, box: control.getBoundingClientRect() };
  });
}

/** @param {Element} control */
function isResting(control) {
  return underFinger.has(control) || newcomers.has(control);
}

/**
 * A label passes its click on to its field, and that is no second press.
 * @param {Element} control
 */
function isHarmless(control) {
  return control.matches("[data-harmless], label");
}

/** @param {Event} event */
function controlOf({ target }) {
  return target instanceof Element ? target.closest(CONTROLS) : null;
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * @param {{x: number, y: number}} point
 * @param {number} reach
 * @returns {Box}
 */
function around({ x, y }, reach) {
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

/** @param {Box} box */
function middle({ left, top, right, bottom }) {
  return around({ x: (left + right) / 2, y: (top + bottom) / 2 }, 0);
}

/**
 * @param {Box} one
 * @param {Box} other
 */
function overlap(one, other) {
  const across = one.left < other.right && other.left < one.right;
  return across && one.top < other.bottom && other.top < one.bottom;
}

/** Call it before any other listener is added, so that a dropped press reaches none. */
export function screenPresses() {
  addEventListener("click", screenClick, { capture: true });
  addEventListener("keydown", screenKey, { capture: true });
  addEventListener("input", moveOn, { capture: true });
  new MutationObserver(update).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["open", "data-action", "data-subject", "data-unready"],
  });
}
