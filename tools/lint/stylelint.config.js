/** Holds the styles to the browsers that .browserslistrc lists, by MDN's data and by caniuse's.
 * Each knows features that the other misses. Biome checks everything else. */

/** A browser that ignores one of these loses nothing that a player needs. */
const HARMLESS = {
  mdn: [
    "at-rules.page",
    "properties.-webkit-tap-highlight-color",
    "properties.forced-color-adjust",
    "properties.overscroll-behavior",
    "properties.resize",
    "properties.text-size-adjust",
  ],
  caniuse: [
    "css-overscroll-behavior",
    "css-paged-media",
    "css-resize",
    "css-touch-action",
    "css3-cursors",
    "css3-cursors-grab",
    "extended-system-fonts",
    "text-size-adjust",
  ],
};

/** The styles write these twice, with and without `-webkit-`. */
const PREFIXED = ["properties.print-color-adjust", "properties.user-select"];
/** Each browser knows one of these, and the styles write both. */
const EITHER = ["selectors.-moz-range-thumb", "selectors.-webkit-slider-thumb"];

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          features: [...HARMLESS.mdn, ...PREFIXED, ...EITHER],
          partialImplementation: true,
          prefix: false,
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      { ignore: HARMLESS.caniuse, ignorePartialSupport: true },
    ],
    // Too new, and missed by both plugins.
    "function-disallowed-list": ["light-dark", "round", "mod", "rem"],
    "declaration-property-value-disallowed-list": {
      content: [/["')]\s*\/\s*["']/],
      "/^overflow/": [/\bclip\b/],
    },
  },
};
