/**
 * Draws templates so that they stay right in a browser that translates the page.
 *
 * A translator swaps each text node for nodes of its own. lit-html goes on writing to the first,
 * and finds its way by it. So that node is put back, empty, in front of the translation. When
 * anything beside it changes, the translation is dropped and the words return, to be translated
 * afresh.
 */

import { render as renderTemplate } from "lit-html";
import { isName } from "../link/names.js";

const NEVER_TRANSLATED =
  ".peg, .name, .winners, h1 > strong, .logo, .code, .room-code, .address, .time, .clock";

/** @type {WeakSet<Node>} The nodes that a translator has made. */
const translations = new WeakSet();
/** @type {WeakMap<Node, string>} What each text node said before it was emptied. */
const originalWords = new WeakMap();
const observer = new MutationObserver(noteTranslations);

/**
 * @param {unknown} template
 * @param {HTMLElement} container
 */
export function render(template, container) {
  observer.observe(container, { subtree: true, childList: true, characterData: true });
  noteTranslations(observer.takeRecords());
  renderTemplate(template, container);
  const changed = observer
    .takeRecords()
    .map(({ target }) => (target instanceof Text ? target.parentNode : target));
  new Set(changed).forEach(dropTranslations);
  observer.takeRecords();
  markWhatIsKept(container);
}

/** @param {HTMLElement} container */
function markWhatIsKept(container) {
  for (const element of container.querySelectorAll(NEVER_TRANSLATED)) {
    if (!element.hasAttribute("translate")) {
      element.setAttribute("translate", "no");
    }
  }
  // A title or a choice can be a name at one moment, and words at the next.
  for (const element of container.querySelectorAll("bdi")) {
    const isWords = !element.matches(NEVER_TRANSLATED) && !isName(element.textContent ?? "");
    if (element.translate !== isWords) {
      element.translate = isWords;
    }
  }
}

/** @param {MutationRecord[]} records Changes that no template made. */
function noteTranslations(records) {
  /** @type {Map<Node, Node[]>} The children that each element had before them. */
  const formerChildren = new Map();
  for (const { target, previousSibling, addedNodes, removedNodes } of records.reverse()) {
    if (target instanceof Element && !target.closest("font")) {
      const children = formerChildren.get(target) ?? [...target.childNodes];
      const place = previousSibling ? children.indexOf(previousSibling) + 1 : 0;
      children.splice(place, addedNodes.length, ...removedNodes);
      formerChildren.set(target, children);
    }
  }
  formerChildren.forEach((children, parent) => mend(parent, children));
  observer.takeRecords();
}

/**
 * @param {Node} parent
 * @param {Node[]} formerChildren
 */
function mend(parent, formerChildren) {
  for (const node of parent.childNodes) {
    if (!formerChildren.includes(node)) {
      translations.add(node);
    }
  }
  let next = parent.firstChild;
  for (const node of formerChildren.filter((child) => !translations.has(child))) {
    if (node instanceof Text && node.parentNode === null) {
      originalWords.set(node, node.data || (originalWords.get(node) ?? ""));
      node.data = "";
      parent.insertBefore(node, next);
    } else if (node.parentNode === parent) {
      next = node.nextSibling;
    }
  }
  // The reader has asked for the original, or for another language.
  if (formerChildren.some((node) => translations.has(node) && node.parentNode !== parent)) {
    dropTranslations(parent);
  }
}

/** @param {Node | null} parent */
function dropTranslations(parent) {
  for (const node of [...(parent?.childNodes ?? [])]) {
    if (translations.has(node)) {
      node.remove();
    } else if (node instanceof Text && node.data === "") {
      node.data = originalWords.get(node) ?? "";
    }
  }
}
