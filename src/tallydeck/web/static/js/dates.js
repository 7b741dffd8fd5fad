/** Dates and times, in the page's language and as the reader's region writes them. */

import { language } from "./language.js";

export const locale = navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? language;

/** A date such as 2027-03-04 names the same day in every time zone.
 * @param {string} day @param {Intl.DateTimeFormatOptions} parts */
export function writeDay(day, parts) {
  return new Date(day).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });
}

/** On the reader's own clock. @param {number} seconds Since 1970. */
export function writeMoment(seconds) {
  const moment = new Date(1000 * seconds);
  return moment.toLocaleString(locale, { weekday: "long", hour: "numeric", minute: "2-digit" });
}
