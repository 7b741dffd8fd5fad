/** The page's address is always the link that shares its deal. */

import { find } from "../dom.js";
import { optionValue } from "../options.js";
import { underRoot } from "../root.js";
import { today } from "../today.js";

/** @import {DealRequest, Options, Table} from "./types.js" */

/** Anything else in a link, such as what a messaging app adds, is passed over. */
const OPTIONS = String(find("#board").dataset.optionNames).split(" ");

/** @param {Table} table */
export function linkTo(table) {
  const url = new URL(underRoot(`/${table.game}`), location.href);
  if (table.guided) return `${url}?guide=1`;
  if (table.daily) url.searchParams.set("daily", table.daily);
  if (table.cards) url.searchParams.set("cards", table.cards);
  else url.searchParams.set("deal", String(table.number));
  for (const [name, value] of Object.entries(table.options)) {
    if (value !== null && value !== "none") url.searchParams.set(name, String(value));
  }
  if (table.timed) url.searchParams.set("timed", "1");
  return url.href;
}

/** The stored game that the page was opened for, if it was. A reload comes back to it. */
export const tableInAddress = () =>
  new URLSearchParams(location.search).get("table") ?? history.state?.table;

/** The link to a deal leads to its latest game, so an earlier one is noted beside the address.
 * @param {Table} table */
export function showInAddress(table) {
  const state = { ...history.state, table: tableInAddress() === table.id ? table.id : undefined };
  history.replaceState(state, "", table.challenge ? `?table=${table.id}` : linkTo(table));
}

/** The game that the address asks for. The server judges whether it makes sense, so even
 * the deal's number goes as it was written. @returns {DealRequest} */
export function dealInAddress() {
  const query = new URLSearchParams(location.search);
  /** @type {Options} */
  const options = {};
  for (const [name, text] of query) if (OPTIONS.includes(name)) options[name] = optionValue(text);
  const daily = query.get("daily");
  return {
    options: Object.keys(options).length ? options : null,
    number: /** @type {number | null} */ (query.get("deal")),
    cards: query.get("cards"),
    daily: daily === "today" ? today() : daily,
    guided: query.has("guide"),
    timed: query.has("timed"),
    resume: true,
  };
}
