/** Playing by keyboard, or through a screen reader: each pile is a button, and has a key. */

import { isForTable } from "../settings.js";

/** @import {Board} from "./board.js" */
/** @import {Game} from "./types.js" */
/**
 * @typedef {object} Keys
 * @property {(pile: string) => void} press A pile's own key.
 * @property {(pile: string) => void} choose Pick up a pile's cards, or put them down on it.
 * @property {() => void} cancel
 * @property {(action: string) => void} command
 */

/** @type {Record<string, string>} */
const COMMANDS = { u: "undo", z: "undo", y: "redo", h: "hint" };
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Further than any screen is wide. */
const OUT_OF_LINE = 1e5;

/** @param {Board} board @param {Game} game @param {Keys} keys */
export function watchKeyboard(board, game, keys) {
  board.element.addEventListener("click", ({ target, detail }) => {
    // A click with no press behind it comes from Enter, Space or a screen reader.
    const byPointer = detail > 0 && board.pointerPressed;
    board.pointerPressed = false;
    if (!byPointer && target instanceof HTMLElement && target.dataset.pile) {
      keys.choose(target.dataset.pile);
    }
  });

  document.addEventListener("keydown", (event) => {
    if (!isForTable(event)) return;
    const key = event.code.startsWith("Digit") ? event.code.slice(5) : event.key.toLowerCase();
    const pile = game.keys[key];
    if (event.ctrlKey || event.metaKey) {
      if (key !== "z" && key !== "y") return;
      keys.command(key === "y" || event.shiftKey ? "redo" : "undo");
    } else if (event.key in ARROWS) moveFocus(board, ARROWS[event.key]);
    else if (key === "escape") keys.cancel();
    else if (event.repeat && (key === "h" || pile in board.piles)) return;
    else if (key in COMMANDS) keys.command(COMMANDS[key]);
    else if (pile in board.piles) (event.shiftKey ? keys.choose : keys.press)(pile);
    else return;
    event.preventDefault();
  });
}

/** To the nearest pile that way, and one that is in line before any other.
 * @param {Board} board @param {[number, number]} direction */
function moveFocus(board, [across, down]) {
  const piles = [...board.parts].map(([pile, { button }]) => {
    const { x, y, width, height } = board.cardBox(board.layout.piles[pile].base);
    const [middleX, middleY] = [x + width / 2, y + height / 2];
    const [aside, breadth, length] = across ? [middleY, height, width] : [middleX, width, height];
    return { button, along: middleX * across + middleY * down, aside, breadth, length };
  });
  const here = piles.find(({ button }) => button.tabIndex === 0) ?? piles[0];
  const distance = (/** @type {typeof here} */ pile) => {
    const aside = Math.abs(pile.aside - here.aside);
    const inLine = aside < (pile.breadth + here.breadth) / 2;
    return (inLine ? 0 : OUT_OF_LINE) + pile.along - here.along + aside;
  };
  const ahead = piles.filter(({ along }) => along - here.along > here.length / 2);
  ahead.sort((a, b) => distance(a) - distance(b));
  const there = (here.button === document.activeElement && ahead[0]) || here;
  here.button.tabIndex = -1;
  there.button.tabIndex = 0;
  there.button.focus();
}
