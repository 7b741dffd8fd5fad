/** Asking for a player's collection, and reading what comes next from it. */

import { request } from "../api.js";
import { icon, make } from "../dom.js";
import { ngettext, writeNumber } from "../language.js";
import { household, keepTimeZone, settings } from "../settings.js";
import { prizePicture } from "./art.js";

/** @import {Collection, PrizeView, RewardChoice} from "tallydeck/api" */

/** Have whatever is due handed over, and use anything chosen.
 * @param {string} profileId @param {RewardChoice} choice @returns {Promise<Collection>} */
export async function collect(profileId, choice = {}) {
  const profiles = [household.present, ...household.profiles].filter(({ id }) => id === profileId);
  if (profiles.length) await keepTimeZone(profiles[0]);
  const collection = await request("POST", `/api/profiles/${profileId}/rewards`, choice);
  for (const profile of profiles) Object.assign(profile.settings, choice);
  if (profileId === household.present.id && "card_back" in choice) {
    if (settings.card_back) document.body.dataset.back = settings.card_back;
    else delete document.body.dataset.back;
  }
  return collection;
}

/** Every landmark, in the order of the days. @param {Collection} collection */
export const stopsOf = ({ maps }) =>
  maps.flatMap((map) => map.landmarks.map((landmark) => ({ ...landmark, map: map.id })));

/** @param {Collection} collection */
export const nextPrize = ({ prizes }) => prizes.find(({ earned }) => !earned);

/** @param {PrizeView} prize @param {Collection} collection */
export function starsToGo({ kind, stars }, collection) {
  const count = stars - collection.stars;
  return kind === "companion"
    ? ngettext(
        "{count} more star for a new companion.",
        "{count} more stars for a new companion.",
        count,
      )
    : ngettext(
        "{count} more star for a new card back.",
        "{count} more stars for a new card back.",
        count,
      );
}

/** @param {number} count */
export const starCount = (count) =>
  make("b", { class: "star-count" }, icon("star"), writeNumber(count));

/** A bar that fills towards the next prize, which waits at its end.
 * @param {PrizeView} next @param {Collection} collection */
export function trailTo(next, collection) {
  const from = Math.max(0, ...collection.prizes.map(({ earned, stars }) => (earned ? stars : 0)));
  const bar = make("span", { class: "star-bar" }, make("i", {}, icon("star")));
  bar.style.setProperty("--filled", `${(collection.stars - from) / (next.stars - from)}`);
  const waiting = make("span", { class: "unearned" }, prizePicture(next));
  const about = { class: "star-trail", role: "img", "aria-label": starsToGo(next, collection) };
  return make("div", about, bar, waiting);
}
