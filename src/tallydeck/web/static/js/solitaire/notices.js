/** The notices and the Finish button, which come and go without moving the cards if they can. */

import { findAll } from "../dom.js";

/** @import {Board} from "./board.js" */

/** These stay while the cards move, so each has a strip of its own beside the board. */
const LASTING = "#board ~ #guide";
/** These lie on the felt, and take a strip only when no felt is bare enough. */
const PASSING = "#board ~ :is(#stuck, #finish):not([hidden])";
const WIDTHS = ["max-content", "19rem", "16.5rem", "14rem", "11rem", "9rem", "7rem"];

/** Fetched when a notice first needs it. Null if that failed.
 * @type {typeof import("./clearing.js") | null | undefined} */
let clearing;

/** A strip keeps the greatest height that its words have needed, or the cards would bob with each
 * new sentence. Call it before measuring the board. */
export function steadyNotices() {
  const size = `${innerWidth} ${innerHeight}`;
  for (const notice of findAll(LASTING)) {
    if (notice.dataset.heldAt !== size) notice.style.minHeight = "";
    notice.dataset.heldAt = size;
    if (!notice.hidden) notice.style.minHeight = `${notice.getBoundingClientRect().height}px`;
  }
  for (const notice of findAll(PASSING)) notice.classList.add("on-felt");
}

/** @param {Board} board @returns {boolean} Whether a notice has taken room from the board. */
export function placeNotices(board) {
  const notices = findAll(PASSING);
  if (notices.length && clearing === undefined) {
    placeOnceFetched(board);
    return false;
  }
  let tookRoom = false;
  for (const notice of notices) {
    const area = board.element.getBoundingClientRect();
    const foot = { x: area.x + area.width / 2, y: area.bottom - 44 };
    const widths = notice.matches(".notice") ? WIDTHS : WIDTHS.slice(0, 1);
    const obstacles = clearing?.pilesOf(board, clearing.FORBIDDEN) ?? [];
    const place = clearing?.findClearing(notice, widths, area, obstacles, foot);
    notice.classList.toggle("on-felt", !!place);
    if (place) Object.assign(notice.style, { left: `${place.x}px`, top: `${place.y}px` });
    else tookRoom = true;
  }
  return tookRoom;
}

/** If a notice then takes room, the page redraws the board as for any change of size.
 * @param {Board} board */
async function placeOnceFetched(board) {
  const waiting = findAll(PASSING);
  for (const notice of waiting) notice.style.visibility = "hidden";
  clearing = await import("./clearing.js").catch(() => null);
  for (const notice of waiting) notice.style.visibility = "";
  steadyNotices();
  placeNotices(board);
}
