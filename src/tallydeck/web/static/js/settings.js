/** The present profile's settings, and the form that changes them. */

import { complain, request } from "./api.js";
import { fillForm, find, findAll } from "./dom.js";

/** @import {Household, Settings, SettingsChange} from "tallydeck/api" */

/** @type {Household} */
export const household = JSON.parse(find("#household").textContent ?? "");
export const settings = household.present.settings;

const DARK_WHEN = { auto: "(prefers-color-scheme: dark)", light: "not all", dark: "all" };

/** @param {Partial<Settings> & SettingsChange} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  for (const form of findAll("form#settings"))
    fillForm(/** @type {HTMLFormElement} */ (form), settings);
  find("#dark").setAttribute("media", DARK_WHEN[settings.theme]);
  document.body.classList.toggle("mirrored", settings.mirrored);
  request("PATCH", `/api/profiles/${household.present.id}`, { settings: change }).catch(complain);
}

/** Tell Python where this player's days begin, if that has changed. */
export async function keepTimeZone(profile = household.present) {
  const change = { utc_offset: -new Date().getTimezoneOffset() || 0 };
  if (profile.settings.utc_offset === change.utc_offset) return;
  Object.assign(profile.settings, change);
  await request("PATCH", `/api/profiles/${profile.id}`, { settings: change }).catch(complain);
}

/** Whether a key press is meant for the table, and not for a dialog or the browser.
 * @param {KeyboardEvent} event */
export function isForTable({ altKey, target }) {
  const onTheTable = target instanceof Element && target.closest("#board, #pads");
  return !altKey && !document.querySelector("dialog[open]") && (settings.shortcuts || !!onTheTable);
}

/** @param {() => void} redraw */
export function watchSettings(redraw) {
  fillForm(find("#settings"), settings);
  find("#settings").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    changeSettings({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
    redraw();
  });
}
