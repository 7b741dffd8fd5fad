/** Watching the solver or the coach play, a move at a time. The player's own game is left as it is. */

import { closeDialogs, find, onActions } from "../dom.js";
import { _, pgettext } from "../language.js";
import { explainMove } from "./speech.js";

/** @import {Stage} from "./stage.js" */
/** @import {Frame, Game} from "./types.js" */

const PACE_MS = { move: 900, turn: 450, letter: 18 };

/** @param {Game} game @param {Stage} stage @param {() => void} resume
 * @returns {(frames: Frame[], title: string, playing?: boolean) => void} Starts a replay. */
export function replayer(game, stage, resume) {
  /** @type {Frame[]} */
  let frames = [];
  let title = "";
  let at = 0;
  let timer = 0;

  /** @param {number} place @param {boolean} playing */
  function go(place, playing) {
    clearTimeout(timer);
    if (find("#watch").hidden) return;
    at = Math.max(0, Math.min(place, frames.length - 1));
    const { view, move, reason } = frames[at];
    const [what, why] = explainMove(game, frames[at]);
    find("#watch strong").textContent = what;
    find("#watch span").textContent = why;
    const progress = _("{part} of {whole}", { part: move ? at + 1 : at, whole: frames.length - 1 });
    find("#watch small").textContent = `${title}: ${progress}`;
    const running = playing && move;
    const pace = move?.move === "d" ? PACE_MS.turn : PACE_MS.move + PACE_MS.letter * reason.length;
    timer = running ? setTimeout(go, pace, at + 1, true) : 0;
    find("#watch [data-do=run]").textContent = running ? _("Pause") : pgettext("a replay", "Play");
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
  return (shown, named, playing = false) => {
    closeDialogs();
    [frames, title] = [shown, named];
    find("#watch").hidden = false;
    go(0, playing);
    find(`#watch [data-do=${playing ? "run" : "later"}]`).focus();
  };
}
