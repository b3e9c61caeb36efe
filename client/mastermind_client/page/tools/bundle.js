/** Writes bundle/, which is all that a browser is sent. With --check, it fails if that is stale. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const PAGE = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(PAGE, "../../..");

/** @param {string[]} path */
function read(...path) {
  return readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");
}

/**
 * One file with all that it imports, in syntax that the oldest browsers can read.
 * @param {string} name
 * @param {import("esbuild").BuildOptions} [options]
 */
function compile(name, options) {
  /** @type {string[]} */
  const oldest = JSON.parse(read(ROOT, "package.json")).browserslist;
  const { outputFiles } = buildSync({
    entryPoints: [join(PAGE, name)],
    target: oldest.map((browser) => browser.replace(" ", "").replace("_saf", "")),
    // Such a pattern cannot be rewritten, and would throw when it is used.
    logOverride: { "unsupported-regexp": "error" },
    bundle: true,
    minify: true,
    ...options,
    write: false,
  });
  return outputFiles[0].text;
}

const boot = compile("boot.js", { target: "es5" }).trim();
// Minified, only the templates have indented lines, and HTML has no use for the indents.
const script = compile("main.js", { globalName: "mastermind" }).replace(/^ +/gm, "");
const files = {
  "index.html": read(PAGE, "index.html").replace("/* boot.js */", () => boot),
  "page.js": script,
  "page.css": compile("styles/page.css"),
  "lit-html.LICENSE.txt": read(ROOT, "node_modules/lit-html/LICENSE"),
};

for (const [name, text] of Object.entries(files)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(join(PAGE, "bundle", name), text);
  } else if (read(PAGE, "bundle", name) !== text) {
    console.error(`bundle/${name} is stale. Run "npm run build", and commit what it writes.`);
    process.exitCode = 1;
  }
}
