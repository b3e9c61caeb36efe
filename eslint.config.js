// How the web page's JavaScript is linted. `npm run check` runs it.

import js from "@eslint/js";
import typedParser from "@typescript-eslint/parser";
import globals from "globals";
import { tooNew } from "./client/mastermind_client/page/tools/too-new.js";

const ADDS_A_LISTENER =
  ":matches([callee.name=addEventListener], [callee.property.name=addEventListener])";
const NEWER_SELECTOR = String.raw`/:(is|where|has)\(|:not\([^)]*,|:focus-visible/`;

export default [
  { ignores: ["**/bundle/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-nested-ternary": "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-restricted-properties": [
        "error",
        { property: "innerHTML", message: "Names and chat must stay text. Use a template." },
      ],
    },
  },
  // esbuild rewrites syntax for the oldest browsers, but it adds nothing that they lack.
  {
    ignores: ["**/tools/*"],
    languageOptions: { parser: typedParser, parserOptions: { projectService: true } },
    plugins: { page: { rules: { "too-new": tooNew } } },
    rules: {
      "page/too-new": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `${ADDS_A_LISTENER} > ObjectExpression > Property[key.name=signal]`,
          message: "The oldest browsers ignore `signal`. Use browser/listeners.js.",
        },
        {
          selector: `Literal[value=${NEWER_SELECTOR}], TemplateElement[value.raw=${NEWER_SELECTOR}]`,
          message: "The oldest browsers throw on this selector.",
        },
      ],
    },
  },
  { files: ["**/boot.js"], rules: { "no-var": "off" } },
];
