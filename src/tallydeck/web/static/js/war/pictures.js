/** The pictures that help with a question. What draws them is fetched after the first view. */

import { avatar, make } from "../dom.js";
import { fitTable } from "./fit.js";
import { atFirstTouch, part } from "./later.js";

/** @import {Table} from "./types.js" */
/** @typedef {typeof import("./drawings.js")} Drawings */

/** @type {() => Promise<Drawings>} */
const drawings = part("drawings");
atFirstTouch(drawings);

/** For working out one's own hand. @param {Table} table @param {number} seat */
export function handPicture({ seats, view }, seat) {
  const [place] = whenDrawn(1, (draw) => [
    draw.handDrawing(seats[seat - 1], view.seats[seat - 1].hand),
  ]);
  return place;
}

/** Every hand in the running, to one scale, beside its player's picture. @param {Table} table */
export function comparisonPictures({ seats, variant, view }) {
  const players = view.seats.filter((player) => player.status === "in" && player.hand.counts);
  const hands = players.map((player) => player.hand);
  return whenDrawn(hands.length, (draw) => draw.comparisons(variant, hands)).map((place, n) => {
    const { name, picture } = seats[players[n].seat - 1];
    const whose = make("span", { class: "unseen" }, `${name}: `);
    return make("div", { class: "labelled" }, avatar(picture), whose, place);
  });
}

/** A place for each picture. Once the drawings are here, they come before the next frame.
 * @param {number} count @param {(drawings: Drawings) => (Element | string)[]} draw */
function whenDrawn(count, draw) {
  const places = Array.from({ length: count }, () => make("span", { "aria-busy": "true" }));
  drawings().then((loaded) => {
    for (const [n, drawn] of draw(loaded).entries()) places[n].replaceWith(drawn);
    fitTable();
  });
  return places;
}
