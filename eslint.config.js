// How the web page's JavaScript is linted. `npm run check` runs it.

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["client/mastermind_client/page/vendor/"] },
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
];
