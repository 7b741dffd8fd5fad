/** Watching the solver's win, a move at a time. The player's own game is left as it is. */

import { closeDialogs, find, onActions } from "../dom.js";
import { describeMove } from "./speech.js";

/** @import {Stage} from "./stage.js" */
/** @import {Frame, Game} from "./types.js" */

const PACE_MS = { move: 900, turn: 450 };

/** @param {Game} game @param {Stage} stage @param {() => void} resume
 * @returns {(frames: Frame[]) => void} Starts a replay. */
export function replayer(game, stage, resume) {
  /** @type {Frame[]} */
  let frames = [];
  let at = 0;
  let timer = 0;

  /** @param {number} place @param {boolean} playing */
  function go(place, playing) {
    clearTimeout(timer);
    if (find("#watch").hidden) return;
    at = Math.max(0, Math.min(place, frames.length - 1));
    const { view, move } = frames[at];
    find("#watch strong").textContent = move ? describeMove(game, view, move) : "Won.";
    find("#watch small").textContent =
      `The solver’s win: ${move ? at + 1 : at} of ${frames.length - 1}`;
    const running = playing && move;
    timer = running
      ? setTimeout(go, PACE_MS[move.move === "d" ? "turn" : "move"], at + 1, true)
      : 0;
    find("#watch [data-do=run]").textContent = running ? "Pause" : "Play";
    find("#watch p").ariaLive = running ? "off" : "polite";
    stage.present(view, move);
  }

  onActions({
    earlier: () => go(at - 1, false),
    later: () => go(at + 1, false),
    run: () => go(timer ? at : (at + 1) % frames.length, !timer),
    leave() {
      stage.endShow();
      resume();
    },
  });
  return (win) => {
    closeDialogs();
    frames = win;
    find("#watch").hidden = false;
    go(0, false);
    find("#watch [data-do=later]").focus();
  };
}
