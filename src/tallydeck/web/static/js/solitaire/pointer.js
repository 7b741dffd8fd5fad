/** Mouse, pen and finger alike: a press that travels is a drag, and one that does not is a tap. */

import { depth } from "./plans.js";

/** @import {Board} from "./board.js" */
/** @import {ScaledPlace} from "./geometry.js" */
/** @import {Sprite} from "./sprites.js" */
/** @import {Game, Point, Spot} from "./types.js" */
/**
 * @typedef {object} Hands
 * @property {(spot: Spot | null) => void} tap
 * @property {(spot: Spot | null) => void} lift A drag has begun, or (null) has been given up.
 * @property {(spot: Spot, piles: string[]) => void} drop On these piles, the most covered first.
 *
 * @typedef {{id: number, start: Point, spot: Spot | null, travelled: boolean,
 *   cards: {sprite: Sprite, from: Point}[]}} Press
 */

const LEAST_DRAG = 6;
const DOUBLE_TAP_MS = 320;

/** @param {Board} board @param {Game} game @param {Hands} hands */
export function watchPointer(board, game, hands) {
  /** @type {Press | null} */
  let press = null;
  let lastTap = { at: -Infinity, x: 0, y: 0 };

  /** A card is carried at the size of the piles that it may go to, held by the same point.
   * @param {ScaledPlace} place @param {Point} grip @returns {Point} */
  function lifted({ x, y, scale = 1 }, grip) {
    return { x: grip.x - (grip.x - x) / scale, y: grip.y - (grip.y - y) / scale };
  }

  /** @param {Point} grip @param {Spot | null} spot */
  function cardsAt(grip, spot = board.spotAt(grip)) {
    if (!spot?.card || !board.piles[spot.pile].includes(spot.card)) return [];
    const count = depth(board.piles, spot);
    if (count > 1 && !game.carriesRuns(spot.pile)) return [];
    const { places } = board.layout.piles[spot.pile];
    const sprites = board.sprites.in(spot.pile).slice(-count);
    return sprites.map((sprite) => ({ sprite, from: lifted(places[sprite.slot.index], grip) }));
  }

  /** @param {Press} ended @param {Point} point @param {number} at */
  function tap({ spot }, point, at) {
    // The second half of a double tap would otherwise move the card that the first one uncovered.
    const near = Math.hypot(point.x - lastTap.x, point.y - lastTap.y) < 12;
    if (near && at - lastTap.at < DOUBLE_TAP_MS && spot?.pile !== "stock") return;
    lastTap = { ...point, at };
    hands.tap(spot);
  }

  board.element.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    board.element.setPointerCapture(event.pointerId);
    // Chromium acts out a screen reader's press as a mouse's. No button is really down, so nothing
    // is captured.
    board.pointerPressed =
      event.pointerType !== "mouse" || board.element.hasPointerCapture(event.pointerId);
    if (!board.pointerPressed) return;
    const start = board.pointOf(event);
    press = { id: event.pointerId, start, spot: board.spotAt(start), travelled: false, cards: [] };
  });

  board.element.addEventListener("pointermove", (event) => {
    const point = board.pointOf(event);
    if (!press) board.element.classList.toggle("over-card", cardsAt(point).length > 0);
    if (press?.id !== event.pointerId) return;
    const [dx, dy] = [point.x - press.start.x, point.y - press.start.y];
    if (!press.travelled && Math.hypot(dx, dy) >= LEAST_DRAG) {
      press.travelled = true;
      press.cards = cardsAt(press.start, press.spot);
      for (const { sprite } of press.cards) sprite.held = true;
      if (press.cards.length) hands.lift(press.spot);
    }
    for (const { sprite, from } of press.cards) {
      sprite.node.classList.add("lifted");
      sprite.moveTo({ x: from.x + dx, y: from.y + dy });
    }
  });

  /** @param {PointerEvent} event */
  function release(event) {
    if (press?.id !== event.pointerId) return;
    const ended = press;
    const point = board.pointOf(event);
    const [dx, dy] = [point.x - ended.start.x, point.y - ended.start.y];
    press = null;
    for (const { sprite } of ended.cards) sprite.held = false;
    if (event.type === "pointercancel") hands.lift(null);
    else if (Math.hypot(dx, dy) < (ended.cards.length ? 2 : 4) * LEAST_DRAG) {
      // A finger that slipped a little still meant to tap.
      hands.lift(null);
      tap(ended, point, event.timeStamp);
    } else if (ended.spot && ended.cards.length) {
      const { from } = ended.cards[0];
      hands.drop(ended.spot, board.pilesUnder({ x: from.x + dx, y: from.y + dy }));
    }
  }
  board.element.addEventListener("pointerup", release);
  board.element.addEventListener("pointercancel", release);
}
