/** What a game has earned, for the sheet at its end. */

import { complain } from "../api.js";
import { icon, make } from "../dom.js";
import { _, ngettext } from "../language.js";
import { setLink } from "../root.js";
import { loadStyles, mapPicture, prizePicture } from "./art.js";
import { collect, nextPrize, starCount, starsToGo, stopsOf, trailTo } from "./collecting.js";
import { cheer } from "./companion.js";

/** @import {Collection, PrizeView} from "tallydeck/api" */

/**
 * Hand over what is due, and show it. Calling it again does no harm.
 * Once "Use it" has been saved, the element sends a `reward-chosen` event, which bubbles.
 * @param {string} profileId @returns {Promise<{element: HTMLElement, words: string}>}
 */
export async function earnedView(profileId) {
  const [collection] = await Promise.all([collect(profileId), loadStyles()]);
  const fresh = collection.prizes.filter((prize) => prize.is_new);
  const shown = fresh.find(({ kind }) => kind === "companion") ?? fresh[0];
  const next = nextPrize(collection);
  const element = make("div", { class: "earned" });
  const words = [starsToday(collection)];
  if (shown) {
    element.append(gift(shown, fresh.length - 1, profileId));
    words.push(`${heading(shown)} ${shown.title}.`);
  } else if (next) words.push(starsToGo(next, collection));
  const stars = make("p", {}, starCount(collection.stars_today), " ", _("today"));
  if (collection.stars_today >= collection.most_a_day) stars.append(icon("check"));
  const progress = make("div", {}, stars, next ? trailTo(next, collection) : "");
  element.append(make("div", { class: "earned-today" }, progress, mapLink(collection, profileId)));
  if (collection.stars_today >= collection.most_a_day) element.append(make("small", {}, words[0]));
  return { element, words: words.filter(Boolean).join(" ") };
}

/** @param {Collection} collection */
function starsToday({ stars_today, most_a_day }) {
  if (stars_today >= most_a_day) return _("You have all of today’s stars. More come tomorrow.");
  if (!stars_today) return "";
  return ngettext(
    "You have earned {count} star today.",
    "You have earned {count} stars today.",
    stars_today,
  );
}

/** @param {PrizeView} prize */
const heading = ({ kind }) =>
  kind === "companion" ? _("A new companion!") : _("A new card back!");

/** @param {PrizeView} prize @param {number} others That are new too. @param {string} profileId */
function gift(prize, others, profileId) {
  const picture = prizePicture(prize);
  const button = make("button", { type: "button", class: "button gold" });
  const showUse = (/** @type {boolean} */ inUse) => {
    button.setAttribute("aria-pressed", `${inUse}`);
    button.replaceChildren(icon(inUse ? "check" : "point"), inUse ? _("In use") : _("Use it"));
  };
  const use = () =>
    collect(profileId, { [prize.kind]: prize.id }).then(() => {
      showUse(true);
      cheer(picture);
      button.dispatchEvent(new CustomEvent("reward-chosen", { bubbles: true }));
    }, complain);
  showUse(prize.in_use);
  button.addEventListener("click", use);
  picture.addEventListener("click", use);
  const more = ngettext(
    "And {count} more in your collection.",
    "And {count} more in your collection.",
    others,
  );
  const about = [make("span", {}, heading(prize)), make("b", {}, prize.title), button];
  if (others) about.push(make("small", {}, more));
  return make("div", { class: "gift" }, make("span", {}, picture), make("div", {}, ...about));
}

/** It shows today's landmark, or the shadow of the one that today's practice would bring.
 * @param {Collection} collection @param {string} profileId */
function mapLink(collection, profileId) {
  const { days, practised_today } = collection;
  const stops = stopsOf(collection);
  const stop = stops[(practised_today ? days - 1 : days) % stops.length];
  const isFound = practised_today || days >= stops.length;
  const picture = make("span", { class: `on-${stop.map}` }, mapPicture(stop.map, stop.id));
  picture.classList.toggle("unearned", !isFound);
  const link = make("a", {}, picture, _("Collection"));
  setLink(link, `/collection?player=${profileId}`);
  return link;
}
