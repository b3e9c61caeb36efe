// Holds the page's CSS to the oldest browsers, which package.json names. `npm run check` runs it.

/** A browser that ignores one of these still shows the whole game. */
const REFINEMENTS = [
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  "properties.accent-color",
  "properties.scrollbar-width",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.focus-visible",
];
const REWRITTEN_BY_ESBUILD = ["properties.inset"];
const features = [...REFINEMENTS, ...REWRITTEN_BY_ESBUILD];

export default {
  ignoreFiles: ["**/bundle/*"],
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [true, { allow: { features, partialImplementation: true } }],
    // The plugin sees none of these. Look up whatever you add.
    "selector-not-notation": "simple",
    "declaration-property-value-disallowed-list": {
      "/^overflow/": ["/clip/"],
      "/^grid/": ["/subgrid/"],
      "/^(align|justify|place)-/": ["/safe/"],
    },
    "unit-allowed-list": ["%", "deg", "em", "fr", "ms", "px", "rem", "s", "vh", "vw"],
    "function-allowed-list": [
      ...["attr", "calc", "clamp", "env", "inset", "max", "min", "minmax", "repeat", "url", "var"],
      ...["brightness", "saturate", "linear-gradient", "radial-gradient"],
      ...["rotate", "rotateY", "scale", "translateY"],
    ],
    // A reload crashes Chrome 85 if a style sheet has this.
    "at-rule-disallowed-list": ["property"],
  },
  overrides: [
    {
      // Its rules matter only in the browsers that force colors, and others skip them.
      files: ["**/forced-colors.css"],
      rules: { "plugin/browser-compat": null, "function-allowed-list": null },
    },
  ],
};
