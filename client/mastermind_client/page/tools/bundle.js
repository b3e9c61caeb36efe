/** Writes bundle/, which is all that a browser is sent. With --check, it fails if that is stale. */

import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const PAGE = fileURLToPath(new URL("..", import.meta.url));
const BUNDLE = join(PAGE, "bundle");
const ICONS = join(PAGE, "icons");
const ROOT = join(PAGE, "../../..");

/** @param {string[]} path */
function read(...path) {
  return readFileSync(join(...path), "utf8").replaceAll("\r\n", "\n");
}

/**
 * The files that esbuild makes, by name, in syntax that the oldest browsers can read.
 * @param {import("esbuild").BuildOptions} options
 * @returns {Record<string, string>}
 */
function compile(options) {
  /** @type {string[]} */
  const oldest = JSON.parse(read(ROOT, "package.json")).browserslist;
  const { outputFiles } = buildSync({
    absWorkingDir: PAGE,
    outdir: BUNDLE,
    entryNames: "[name]",
    preserveSymlinks: true, // The hashes cover the paths of the sources.
    target: oldest.map((browser) => browser.replace(" ", "").replace("_saf", "")),
    // Such a pattern cannot be rewritten, and would throw when it is used.
    logOverride: { "unsupported-regexp": "error" },
    bundle: true,
    minify: true,
    charset: "utf8", // So that the server finds each message as it was written.
    ...options,
    write: false,
  });
  // Minified, only the templates have indented lines, and HTML has no use for the indents.
  const entries = outputFiles.map(({ path, text }) => [basename(path), text.replace(/^ +/gm, "")]);
  return Object.fromEntries(entries);
}

const boot = compile({ entryPoints: ["boot.js"], target: "es5" })["boot.js"].trim();
const icon = encodeURIComponent(read(ICONS, "icon.svg").replaceAll("\n", ""));
const pictures = readdirSync(ICONS).filter((name) => name.endsWith(".png"));
/** @type {Record<string, string | Buffer>} */
const files = {
  "index.html": read(PAGE, "index.html").replace("/* boot.js */", () => boot).replace("icon.svg", icon),
  "app.webmanifest": read(ICONS, "app.webmanifest"),
  ...Object.fromEntries(pictures.map((name) => [name, readFileSync(join(ICONS, name))])),
  // The other scripts have a hash in their names, so a page never runs one of another release.
  ...compile({ entryPoints: { page: "main.js" }, format: "esm", splitting: true }),
  ...compile({ entryPoints: ["styles/page.css", "styles/parts/*.css"] }),
  "lit-html.LICENSE.txt": read(ROOT, "node_modules/lit-html/LICENSE"),
};

/** @param {string} name That of a file in bundle/. */
function isFresh(name) {
  const wanted = files[name];
  return typeof wanted === "object"
    ? wanted.equals(readFileSync(join(BUNDLE, name)))
    : wanted === read(BUNDLE, name);
}

if (process.argv.includes("--check")) {
  const present = readdirSync(BUNDLE);
  for (const name of new Set([...present, ...Object.keys(files)])) {
    if (!present.includes(name) || !isFresh(name)) {
      console.error(`bundle/${name} is stale. Run "npm run build", and commit what it writes.`);
      process.exitCode = 1;
    }
  }
} else {
  for (const name of readdirSync(BUNDLE)) {
    rmSync(join(BUNDLE, name));
  }
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(join(BUNDLE, name), content);
  }
}
