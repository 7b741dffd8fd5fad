/** How each form of War is shown and answered. Its pictures are in drawings.js. */

/**
 * @import {Variant} from "./types.js"
 * @typedef {object} Form
 * @property {"point" | "number" | "build"} answer What a player does first with a hand.
 * @property {"joined" | "stacked" | "loose" | "equation"} layout How its cards lie. In an
 *   equation the second lies face down, and what they make stands beside them.
 * @property {string} sign What stands between them.
 * @property {boolean} gap The keypad's blank stands among the terms, as in 7 + _ = 15.
 * @property {string} keys Those that a value may need, besides digits.
 * @property {number} readingMs More time for taking in the others' hands.
 * @property {string[]} choices Those of a table's setup that not every form offers.
 */

/** @type {Form} */
const WORKED = {
  answer: "number",
  layout: "joined",
  sign: "",
  gap: false,
  keys: "",
  readingMs: 0,
  choices: ["trumps", "compare"],
};
/** @type {Form} */
const COMPARED = { ...WORKED, answer: "point", choices: ["trumps"] };

/** @type {Record<Variant["form"], Form>} */
const FORMS = {
  card: COMPARED,
  sum: { ...WORKED, sign: "+" },
  difference: { ...WORKED, sign: "−" },
  product: { ...WORKED, sign: "×" },
  fraction: { ...COMPARED, layout: "stacked" },
  improper: { ...COMPARED, layout: "stacked" },
  wild: {
    answer: "build",
    layout: "loose",
    sign: "",
    gap: false,
    keys: "-/",
    readingMs: 1200,
    choices: ["ops", "levels", "compare"],
  },
  quotient: { ...WORKED, layout: "equation", sign: "×", choices: ["compare"] },
  missing: { ...WORKED, layout: "equation", sign: "+", gap: true, choices: ["compare"] },
  // A fraction at a mixed table, where nobody points: its player gives it in lowest terms.
  lowest: { ...WORKED, layout: "stacked", keys: "/" },
  "lowest-improper": { ...WORKED, layout: "stacked", keys: "/" },
};

/** @param {Variant} variant */
export const formOf = (variant) => FORMS[variant.form];
