/** The cards' display after a win. */

import { confetti } from "../confetti.js";
import { sleep } from "../dom.js";

/** @import {Board} from "./board.js" */

/** `redraw` is for a change of size, `ready` settles when the sheet may open, and `stop` may come at any time.
 * @param {Board} board @returns {{redraw: () => void, ready: Promise<void>, stop: () => void}} */
export function celebration(board) {
  board.element.classList.add("parading");
  parade(board);
  confetti();
  const stop = () => board.element.classList.remove("parading");
  return { redraw: () => parade(board), ready: sleep(1900), stop };
}

/** Send the whole deck out into a ring, suit by suit or step by step. @param {Board} board */
function parade(board) {
  const { clientWidth, clientHeight } = board.element;
  const { width, height } = board.layout;
  const radius = Math.min(clientWidth, clientHeight) / 2 - height / 2 - 6;
  const piles = structuredClone(board.layout.piles);
  Object.values(piles)
    .flatMap((laid) => laid.places)
    .forEach((place, n, all) => {
      const angle = (n / all.length) * 2 * Math.PI;
      place.x = (clientWidth - width) / 2 + radius * Math.sin(angle);
      place.y = (clientHeight - height) / 2 - radius * Math.cos(angle);
      place.turn = (angle * 180) / Math.PI;
    });
  board.sprites.show(board.piles, { width, height, piles }, "parade");
}
