/** Holds the scripts to the browsers that .browserslistrc lists, and to one way to the server.
 * Biome checks everything else. */

import parser from "@typescript-eslint/parser";
import escompat from "eslint-plugin-escompat";
import browserApis from "./browser-apis.js";

const STYLE_IN_A_STRING = "/:has\\(|color-mix\\(|(^|\\d)([dsl]v|cq)(w|h|i|b|min|max)\\b/";

export default [
  ...[escompat.configs["flat/recommended"]].flat(),
  {
    languageOptions: {
      parser,
      parserOptions: { project: "tools/tsconfig.json" },
    },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    plugins: { browsers: { rules: { apis: browserApis } } },
    rules: {
      "browsers/apis": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[value=${STYLE_IN_A_STRING}], TemplateElement[value.raw=${STYLE_IN_A_STRING}]`,
          message: "This selector, colour or unit is missing from a supported browser.",
        },
      ],
    },
  },
  {
    ignores: ["**/transport.js"],
    rules: {
      "no-restricted-globals": [
        "error",
        ...["fetch", "WebSocket", "EventSource", "XMLHttpRequest"].map((name) => ({
          name,
          message: "Only transport.js reaches the server.",
        })),
      ],
    },
  },
];
