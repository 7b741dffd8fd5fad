/** Reading a solitaire's options from the fields that the `options` macro makes. */

import { findAll } from "./dom.js";

/** @import {Options} from "./solitaire/types.js" */

/** @param {string} text @returns {Options[string]} */
export function optionValue(text) {
  if (/^\d+$/.test(text)) return Number(text);
  return ["true", "false", "null"].includes(text) ? JSON.parse(text) : text;
}

/** An option with no button chosen is null. @param {HTMLElement} part @returns {Options} */
export function readOptions(part) {
  /** @type {Options} */
  const options = {};
  for (const field of /** @type {HTMLInputElement[]} */ (findAll("[data-options] input", part))) {
    if (field.type === "checkbox") options[field.name] = field.checked;
    else
      options[field.name] = field.checked
        ? optionValue(field.value)
        : (options[field.name] ?? null);
  }
  return options;
}
