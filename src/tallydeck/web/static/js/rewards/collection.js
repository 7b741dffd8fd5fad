/** The page of a player's collection: their stars, their maps, and what they can use. */

import { complain } from "../api.js";
import { cardBack } from "../cards/art.js";
import { avatar, find, icon, make } from "../dom.js";
import { _, ngettext } from "../language.js";
import { household } from "../settings.js";
import { prizePicture } from "./art.js";
import { collect, nextPrize, starCount, starsToGo, trailTo } from "./collecting.js";
import { showMaps } from "./map.js";
import { fillShelf, markInUse } from "./shelves.js";

/** @import {Collection, RewardChoice} from "tallydeck/api" */

const page = find("#collection");
const player = household.profiles.find(({ id }) => id === page.dataset.player) ?? household.present;
const walker = make("span", { id: "walker" });
/** Choices are sent one at a time, so that the last tap is the one that stands. */
let saving = Promise.resolve();

/** @param {Collection} collection */
function showStars(collection) {
  const { stars, stars_today: count, most_a_day: most } = collection;
  const next = nextPrize(collection);
  const total = make("p", { id: "star-total" }, starCount(stars));
  total.append(make("span", { class: "unseen" }, " ", ngettext("star", "stars", stars)));
  const row = Array.from({ length: most }, (_none, place) =>
    icon("star", place < count ? "icon won" : "icon"),
  );
  const today =
    count < most
      ? _("Today: {count} of {most} stars. Get an answer right first time to earn one.", {
          count,
          most,
        })
      : _("You have all of today’s stars. More come tomorrow.");
  const ahead = next
    ? starsToGo(next, collection)
    : _("You have earned every companion and every card back!");
  find("#stars").replaceChildren(
    total,
    next ? trailTo(next, collection) : icon("crown"),
    make("p", { class: "note" }, ahead),
    make("div", { id: "stars-today" }, ...row),
    make("p", { class: "note" }, today),
  );
}

/** Whoever walks the map: the companion in use, or else the player's own picture.
 * @param {Collection} collection */
function showWalker({ prizes }) {
  const companion = prizes.find(({ kind, in_use }) => in_use && kind === "companion");
  walker.replaceChildren(companion ? prizePicture(companion) : avatar(player.picture));
}

/** @param {RewardChoice} choice */
function use(choice) {
  const saved = (/** @type {Collection} */ collection) => {
    Object.assign(player.settings, choice);
    showChoices(collection);
  };
  saving = saving.then(() => collect(player.id, choice).then(saved, complain));
}

/** @param {Collection} collection */
function showChoices(collection) {
  markInUse(collection, player.settings.card_back !== "");
  showWalker(collection);
}

/** @param {Collection} collection */
function show(collection) {
  showStars(collection);
  showMaps(collection, walker);
  fillShelf("companion", collection, avatar(player.picture), use);
  fillShelf("card_back", collection, plainBack(), use);
  showChoices(collection);
  page.hidden = false;
}

function plainBack() {
  const back = cardBack();
  back.setAttribute("class", "plain-back"); // Any other back would be drawn over a `.back`.
  return back;
}

collect(player.id).then(show, complain);
