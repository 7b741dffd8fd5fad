/** What home and the calendar share: the deals of the day, and noticing that they have changed. */

import { request } from "./api.js";
import { find } from "./dom.js";
import { _, ngettext } from "./language.js";
import { setLink } from "./root.js";
import { today } from "./today.js";

/** @import {DailyDeal} from "tallydeck/api" */

/** A timer that was set for midnight would be wrong after a sleep, or in a new time zone. */
const MS_BETWEEN_LOOKS = 2000;

/** @type {string | undefined} */
let player;

/** The month that holds a day. @param {string} day */
export async function calendarOf(day = today()) {
  const query = new URLSearchParams({ today: today(), day });
  const calendar = await request("GET", `/api/days?${query}`);
  player ??= calendar.player;
  // Another tab has changed the player, and this page still shows the last one's name.
  if (calendar.player !== player) location.reload();
  return calendar;
}

/** Call `refresh` when the day turns, and when the player comes back from another tab.
 * A page that Back has brought out of the browser's memory is made afresh.
 * @param {() => unknown} refresh */
export function whenStale(refresh) {
  let day = today();
  function look() {
    day = today();
    if (!document.hidden) refresh();
  }
  setInterval(() => day === today() || look(), MS_BETWEEN_LOOKS);
  document.addEventListener("visibilitychange", look);
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

/** @param {number} days */
export const streakText = (days) => ngettext("{count} day in a row", "{count} days in a row", days);

/** @param {HTMLElement} link @param {DailyDeal} deal @param {string} day A date, or `today`. */
export function markDeal(link, { game, started, win }, day) {
  setLink(link, win ? `/${game}?table=${win}` : `/${game}?daily=${day}`);
  link.classList.toggle("won", !!win);
  link.classList.toggle("started", started && !win);
  find("small", link).textContent = win ? _("Won") : started ? _("Carry on") : _("Play");
}
