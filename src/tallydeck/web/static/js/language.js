/** Putting words into the reader's language. The page brings the catalogue, and English has none. */

/** @typedef {Record<string, string | number>} Values */

/** @type {{forms?: number[], messages?: Record<string, string | string[]>}} */
const { forms, messages } = JSON.parse(document.querySelector("#catalogue")?.textContent ?? "{}");

export const language = document.documentElement.lang;
/** Numbers are written as in the reader's own region, if their browser names one. */
const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** @param {string} text @param {Values} values */
const fill = (text, values) => text.replace(/\{(\w+)\}/g, (_all, name) => `${values[name]}`);

/** @param {string} message @param {Values} values */
export function _(message, values = {}) {
  return fill(`${messages?.[message] || message}`, values);
}

/** For English words that have two meanings. @param {string} context @param {string} message */
export function pgettext(context, message) {
  return `${messages?.[`${context}|${message}`] || message}`;
}

/** @param {string} one @param {string} many @param {number} count @param {Values} values */
export function ngettext(one, many, count, values = {}) {
  const form = forms?.[count < 100 ? count : 100 + (count % 100)] ?? 0;
  return fill(messages?.[one]?.[form] || (count === 1 ? one : many), { count, ...values });
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} names @param {"conjunction" | "disjunction"} type */
export function listed(names, type = "conjunction") {
  return new Intl.ListFormat(language === "en" ? "en-GB" : locale, { type }).format(names);
}

/** @param {number | bigint} number @param {1} [places] Exactly this many decimals. */
export function writeNumber(number, places) {
  const digits = { minimumFractionDigits: places, maximumFractionDigits: places };
  return number.toLocaleString(locale, digits).replace("-", "−");
}
