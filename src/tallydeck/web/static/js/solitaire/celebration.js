/** The cards' display after a win. The browser plays it from keyframes, off the main thread. */

import { confetti } from "../confetti.js";
import { find } from "../dom.js";
import { DISPLAYS } from "./displays.js";
import { trails } from "./trails.js";

/** @import {Board} from "./board.js" */
/** @import {Display, Pose, Room} from "./displays.js" */

const displays = Object.values(DISPLAYS);
/** They take turns, from any one of them. */
let turn = Math.floor(Math.random() * displays.length);

/** `redraw` is for a change of size, and `stop` may come at any time. `ready` settles when the sheet
 * may open: the cards are home, and no dialog is in use. After `stop` it never settles.
 * @param {Board} board @returns {{redraw: () => void, ready: Promise<void>, stop: () => void}} */
export function celebration(board) {
  const room = roomOf(board);
  const display = displays[turn++ % displays.length];
  const flights = flightsOf(board, room, display);
  const seconds = Math.max(...flights.flatMap(({ poses }) => poses.slice(-1).map(({ at }) => at)));
  const animations = flights.map(({ node, poses }) =>
    node.animate(keyframes(poses, room, seconds), 1000 * seconds),
  );
  const shower = confetti(36);
  const prints = display === DISPLAYS.cascade ? trails(flights, room, animations[0]) : undefined;
  if (prints) find("#cards", board.element).before(prints);
  board.element.classList.add("parading");

  const listening = new AbortController();
  const { signal } = listening;
  let openSheet = () => {};
  /** @type {Promise<void>} */
  const ready = new Promise((resolve) => {
    openSheet = resolve;
  });

  function land() {
    for (const animation of animations) animation.cancel();
    shower?.remove();
    prints?.remove();
    board.element.classList.remove("parading");
  }
  function stop() {
    listening.abort();
    land();
  }
  function end() {
    if (signal.aborted) return;
    land();
    if (document.querySelector("dialog[open]")) return;
    stop();
    openSheet();
  }
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, repeat, target } = event;
    if (repeat || /^(Shift|Control|Alt|Meta)$/.test(key)) return;
    const pressable = target instanceof Element && target.closest("a, button:not(.pile), dialog");
    if (pressable && (key === "Enter" || key === " " || target.closest("dialog"))) return;
    // The same press would otherwise go on to play again, or to close the sheet.
    if (["Enter", " ", "Escape"].includes(key)) event.preventDefault();
    end();
  }

  animations[0].onfinish = end;
  // The window hears last, so Undo has stopped the display by then, and Menu has opened.
  addEventListener("click", end, { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("close", end, { signal, capture: true });
  function redraw() {
    const { width, height } = roomOf(board);
    if (width !== room.width || height !== room.height) end();
  }
  return { redraw, ready, stop };
}

/** @param {Board} board @returns {Room} */
function roomOf({ element, layout }) {
  return { width: element.clientWidth, height: element.clientHeight, card: layout.width };
}

/** @param {Board} board @param {Room} room @param {Display} display */
function flightsOf({ sprites, layout, piles }, room, display) {
  const foundations = Object.keys(piles).filter((pile) => pile.startsWith("f"));
  const fliers = sprites.all.map(({ node, slot }) => {
    const { base, places } = layout.piles[slot.pile];
    /** @type {import("./geometry.js").ScaledPlace} */
    const { x, y, scale = 1 } = places[slot.index] ?? base;
    const home = { x: x + (scale * layout.width) / 2, y: y + (scale * layout.height) / 2, scale };
    // A card that never joins a foundation goes with the lowest of one.
    const found = foundations.indexOf(slot.pile);
    const pile = (found < 0 ? Object.keys(piles).indexOf(slot.pile) : found) % 4;
    return { node, home, pile, depth: found < 0 ? 12 : piles[slot.pile].length - 1 - slot.index };
  });
  return fliers
    .sort((a, b) => a.depth - b.depth || a.pile - b.pile)
    .map(({ node, ...flier }, order) => {
      const poses = display({ ...flier, order }, room);
      return { node, poses: poses.map((pose) => sizedForHome(pose, flier.home, room)) };
    });
}

/** A foundation's cards may be larger than the rest, so they grow as they come near it.
 * @param {Pose} pose @param {{x: number, y: number, scale: number}} home @param {Room} room */
function sizedForHome(pose, home, { card }) {
  const nearness = Math.max(0, 1 - Math.hypot(pose.x - home.x, pose.y - home.y) / card);
  return { ...pose, scale: pose.scale * (1 + (home.scale - 1) * nearness) };
}

/** @param {Pose[]} poses @param {Room} room @param {number} seconds Of the whole display. */
function keyframes(poses, { card }, seconds) {
  const held = [{ ...poses[0], at: 0 }, ...poses, { ...poses[poses.length - 1], at: seconds }];
  let offset = 0;
  return held.map(({ at, x, y, turn, scale }) => {
    offset = Math.min(1, Math.max(offset, at / seconds)); // Rounding must not put them out of order.
    const place = `translate(${x - card / 2}px, ${y - 0.7 * card}px)`;
    return { offset, transform: `${place} rotate(${turn}deg) scale(${scale})` };
  });
}
