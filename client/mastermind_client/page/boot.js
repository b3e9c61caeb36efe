/**
 * Fetches the page's script and style sheet, and later those of its parts, or says why it cannot.
 *
 * It is written into index.html, because any other file may be the one that does not come. It is
 * in ES5, so that a browser of any age gets as far as being told that it is too old.
 */

var PATIENCE_MS = 8000;
var RETRY_MS = 2000;
var partsToCome = 0;
var nextTry = 0;

/**
 * @param {string} id
 * @param {boolean} isShown
 */
function showMessage(id, isShown) {
  /** @type {HTMLElement} */ (document.getElementById(id)).hidden = !isShown;
}

/** The server has put the browser's own language here. */
var browsersLanguage = document.documentElement.lang;

/** A big screen's own, or else the one that was chosen here, or else the browser's. */
function wantedLanguage() {
  var ofScreen = /\/watch\/?$/i.test(location.pathname) && new URLSearchParams(location.search).get("language");
  var code = ofScreen || chosenLanguage();
  var names = JSON.parse(document.documentElement.dataset.languages || "{}");
  return Object.keys(names).includes(code) ? code : browsersLanguage;
}

/** As language/choice.js has remembered it. */
function chosenLanguage() {
  try {
    return JSON.parse(localStorage["mastermind:language"]).code;
    // eslint-disable-next-line no-unused-vars -- ES5 needs a name here.
  } catch (blockedOrMissing) {
    return null;
  }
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
  return new Promise(function (resolve, reject) {
    var element = Object.assign(document.createElement(tag), properties);
    element.onload = resolve;
    element.onerror = reject;
    document.head.append(element);
  });
}

/**
 * Waits for a script, and for any style sheet of this name. If either fails, it never settles.
 * @template Script
 * @param {string} name
 * @param {Promise<Script>} script
 * @returns {Promise<Script>}
 */
function fetchPart(name, script) {
  var styles = name && fetchFile("link", { rel: "stylesheet", href: "/static/" + name + ".css" });
  var patience = setTimeout(noteTrouble, PATIENCE_MS);
  partsToCome += 1;
  return new Promise(function (resolve) {
    Promise.all([script, styles]).then(function () {
      clearTimeout(patience);
      partsToCome -= 1;
      if (partsToCome === 0) {
        showMessage("load-trouble", false);
      }
      resolve(script);
    }, noteTrouble);
  });
}

function noteTrouble() {
  if (partsToCome > 0) {
    showMessage("load-trouble", true);
    clearTimeout(nextTry);
    nextTry = setTimeout(tryAgain, RETRY_MS);
  }
}

/**
 * Only a reload helps: a browser remembers a script that failed, and an upgraded server has others.
 * It asks first, since a reload with no server would lose this page.
 */
function tryAgain() {
  var request = new XMLHttpRequest();
  request.open("HEAD", "/");
  request.timeout = PATIENCE_MS;
  request.onloadend = function () {
    if (request.status === 200 && partsToCome > 0) {
      location.reload();
    } else {
      noteTrouble();
    }
  };
  request.send();
}

document.addEventListener("DOMContentLoaded", function () {
  if (isNewEnough()) {
    var language = wantedLanguage();
    document.documentElement.lang = language;
    var script = fetchFile("script", { type: "module", src: "/static/" + language + "/page.js" });
    fetchPart("page", script).then(function () {
      /** @type {any} */ (window).mastermind.start(fetchPart, wantedLanguage);
    });
  } else {
    showMessage("too-old", true);
  }
});
