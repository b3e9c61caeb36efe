/**
 * Fetches the page's script and style sheet, or says why it cannot.
 *
 * It is written into index.html, because any other file may be the one that does not come. It is
 * in ES5, so that a browser of any age gets as far as being told that it is too old.
 */

var PATIENCE_MS = 8000;
var RETRY_MS = 2000;
var filesToCome = 2;
var nextTry = 0;

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function showMessage(id, isShown) {
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = !isShown;
}

/** Chrome got the first of these in version 85, and Safari the second in 15.4. */
function isNewEnough() {
  return "replaceAll" in String.prototype && "HTMLDialogElement" in window;
}

/**
 * @param {string} tag
 * @param {Record<string, string>} properties
 */
function fetchFile(tag, properties) {
  var element = Object.assign(document.createElement(tag), properties);
  element.onload = noteArrival;
  element.onerror = noteTrouble;
  document.head.append(element);
}

function noteArrival() {
  filesToCome -= 1;
  if (filesToCome === 0) {
    showMessage("load-trouble", false);
    /** @type {any} */ (window).mastermind.start();
  }
}

function noteTrouble() {
  if (filesToCome > 0) {
    showMessage("load-trouble", true);
    clearTimeout(nextTry);
    nextTry = setTimeout(tryAgain, RETRY_MS);
  }
}

/** It asks before it reloads, since a reload with no server would lose this page. */
function tryAgain() {
  var request = new XMLHttpRequest();
  request.open("HEAD", "/");
  request.timeout = PATIENCE_MS;
  request.onloadend = function () {
    if (request.status === 200 && filesToCome > 0) {
      location.reload();
    } else {
      noteTrouble();
    }
  };
  request.send();
}

document.addEventListener("DOMContentLoaded", function () {
  if (isNewEnough()) {
    fetchFile("link", { rel: "stylesheet", href: "/static/page.css" });
    fetchFile("script", { src: "/static/page.js" });
    setTimeout(noteTrouble, PATIENCE_MS);
  } else {
    showMessage("too-old", true);
  }
});
