/** The maps, with a landmark for each day practised. */

import { drawing, find, findAll, icon, make } from "../dom.js";
import { _, ngettext } from "../language.js";
import { say } from "../messages.js";
import { speak } from "../speech.js";
import { mapPicture } from "./art.js";
import { stopsOf } from "./collecting.js";
import { cheer } from "./companion.js";

/** @import {Collection, Landmark, MapView} from "tallydeck/api" */
/** @typedef {[x: number, y: number]} Point */

/** Where the landmarks stand on a map 1000 wide and 1200 high. The path winds up from the bottom. */
// biome-ignore format: a row of the map to a line
const ROWS = /** @type {Point[][]} */ ([
  [[125, 1135], [315, 1085], [490, 1095], [660, 1085], [830, 1060]],
  [[835, 890], [675, 900], [510, 912], [335, 895], [170, 885]],
  [[165, 712], [325, 725], [495, 735], [665, 720], [835, 710]],
  [[830, 535], [665, 548], [500, 555], [335, 545], [175, 535]],
  [[185, 365], [340, 372], [510, 382], [672, 368], [830, 358]],
  [[800, 195], [645, 200], [490, 205], [338, 195], [185, 195]],
]);
const PLACES = ROWS.flat();
/** How far the path keeps its heading, along a row and round a bend. */
const PULL = { along: 70, round: 130 };

/** Rows run to the right and to the left by turns. @param {number} place */
const headingAt = (place) => (Math.floor(place / ROWS[0].length) % 2 ? -1 : 1);

/** The path past this many landmarks. @param {number} count */
function pathPast(count) {
  const legs = PLACES.slice(0, count).map(([x, y], place) => {
    if (!place) return `M${x} ${y}`;
    const [fromX, fromY] = PLACES[place - 1];
    const [before, now] = [headingAt(place - 1), headingAt(place)];
    const pull = before === now ? PULL.along : PULL.round;
    return `C${fromX + before * pull} ${fromY} ${x - now * pull} ${y} ${x} ${y}`;
  });
  return legs.join("");
}

/** @template {HTMLElement} Kind @param {Kind} element @param {Point} point */
function standing(element, [x, y]) {
  element.style.left = `${x / 10}%`;
  element.style.top = `${y / 12}%`;
  return element;
}

/** @param {Landmark} landmark @param {string} map @param {number} day @param {boolean} flagged */
function found({ id, title }, map, day, flagged) {
  const label = _("Day {day}: {title}", { day, title });
  const picture = mapPicture(map, id);
  const button = make("button", { type: "button", "aria-label": label }, picture);
  if (flagged) button.append(icon("flag"));
  button.addEventListener("click", () => {
    cheer(picture);
    say(label);
    speak(title);
  });
  return button;
}

/** @param {MapView} map @param {Collection} collection @param {HTMLElement} walker */
function draw(map, collection, walker) {
  const { days } = collection;
  const stops = stopsOf(collection);
  const earlier = stops.findIndex((stop) => stop.map === map.id);
  const marks = map.landmarks.map((landmark, place) => {
    const day = earlier + place + 1;
    const mark =
      day <= days
        ? found(landmark, map.id, day, day + stops.length <= days)
        : make("span", { class: "unfound" }, mapPicture(map.id, landmark.id));
    mark.classList.toggle("next", days + 1 === day || days + 1 === day + stops.length);
    return standing(mark, PLACES[place]);
  });
  const walked = pathPast(Math.max(0, days - earlier));
  const paths = drawing(`<svg class="paths" viewBox="0 0 1000 1200" aria-hidden="true">
    <path class="ahead" d="${pathPast(PLACES.length)}"/>
    <path class="verge" d="${walked}"/><path class="walked" d="${walked}"/></svg>`);
  find("#map").className = `on-${map.id}`;
  find("#map").replaceChildren(mapPicture(map.id, "ground"), paths, ...marks);
  const place = latestStop(collection) - earlier;
  if (PLACES[place]) {
    const [x, y] = PLACES[place];
    const ahead = days ? 88 * headingAt(place) : -60;
    find("#map").append(standing(walker, [x + ahead, y + 58]));
  }
  find("#map-title").textContent = map.title;
  for (const tab of findAll("#maps button"))
    tab.setAttribute("aria-pressed", `${tab.dataset.map === map.id}`);
}

/** The walker goes along the path twice, and then stays at its end. @param {Collection} collection */
function latestStop(collection) {
  const { length } = stopsOf(collection);
  return (Math.min(Math.max(collection.days, 1), 2 * length) - 1) % length;
}

/** @param {Collection} collection */
function note(collection) {
  const laps = collection.days / stopsOf(collection).length;
  if (laps >= 2) return _("Every landmark has its flag. You have finished the whole journey!");
  if (laps >= 1)
    return _("You have found every landmark! Now each day that you practise puts a flag on one.");
  return collection.practised_today
    ? _("Today’s landmark is on the map. The next one will wait for you.")
    : _("Practise today to add the next landmark.");
}

/** It opens at the map that the walker is on.
 * @param {Collection} collection @param {HTMLElement} walker */
export function showMaps(collection, walker) {
  const { days, maps } = collection;
  const tabs = maps.map((map) => {
    const about = {
      type: "button",
      class: `on-${map.id}`,
      "aria-label": map.title,
      "data-map": map.id,
    };
    const tab = make("button", about, mapPicture(map.id, map.landmarks[0].id));
    tab.addEventListener("click", () => draw(map, collection, walker));
    return tab;
  });
  find("#maps").replaceChildren(...tabs);
  find("#days").replaceChildren(
    icon("day"),
    ngettext("{count} day practised", "{count} days practised", days),
  );
  find("#map-note").textContent = note(collection);
  const here = stopsOf(collection)[latestStop(collection)].map;
  draw(maps.find(({ id }) => id === here) ?? maps[0], collection, walker);
}
