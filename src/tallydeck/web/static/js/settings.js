/** The present profile's settings, and the form that changes them. */

import { complain, request } from "./api.js";
import { useDeck } from "./cards/art.js";
import { fillForm, find, findAll } from "./dom.js";

/** @import {Household, Settings, SettingsChange} from "tallydeck/api" */

/** @type {Household} */
export const household = JSON.parse(find("#household").textContent ?? "");
export const settings = household.present.settings;

const DARK_WHEN = { auto: "(prefers-color-scheme: dark)", light: "not all", dark: "all" };

/** Changes to one setting go one at a time, so that the last stands.
 * @type {Record<string, Promise<unknown>>} */
const saving = {};

/** Tells the page by the event `settings`. @param {Partial<Settings> & SettingsChange} change */
export function changeSettings(change) {
  Object.assign(settings, change);
  find("#household").textContent = JSON.stringify(household);
  fillSettings();
  find("#dark").setAttribute("media", DARK_WHEN[settings.theme]);
  document.body.classList.toggle("mirrored", settings.mirrored);
  showLooks();
  const names = Object.keys(change).join();
  const save = () =>
    request("PATCH", `/api/profiles/${household.present.id}`, { settings: change }).catch(complain);
  saving[names] = saving[names]?.then(save) ?? save();
  dispatchEvent(new CustomEvent("settings", { detail: change }));
}

function fillSettings() {
  for (const form of findAll("form#settings")) {
    // Chromium will not choose a radio button by an empty value, so those are ticked beforehand.
    for (const usual of findAll("[type=radio][value='']", form))
      Object.assign(usual, { checked: true });
    fillForm(/** @type {HTMLFormElement} */ (form), settings);
  }
}

/** Show the chosen felt, back and deck. */
function showLooks(isOpening = false) {
  for (const [name, value] of Object.entries({ felt: settings.felt, back: settings.card_back })) {
    if (value) document.body.dataset[name] = value;
    else delete document.body.dataset[name];
  }
  return useDeck(settings.deck, isOpening);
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
  fillSettings();
  find("#settings").addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    changeSettings({ [target.name]: target.type === "checkbox" ? target.checked : target.value });
    redraw();
  });
}

/** Settles when the chosen deck has come. */
export const looksShown = showLooks(true);
