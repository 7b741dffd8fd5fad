/** A solitaire's sounds and vibrations, and which of them a move has. */

import { wantsMotion } from "../dom.js";
import { settings } from "../settings.js";
import { bell, inLesson, play, swish, wake } from "../sound.js";

/** @import {Voice} from "../sound.js" */
/** @import {Piles, Shift, Table} from "./types.js" */
/** A vibration is in milliseconds, on and off by turns.
 * @typedef {{voices: Voice[], vibration?: number[]}} Cue */

/** A sound that would come later than this after its move is dropped. */
const LATEST_MS = 200;
const PENTATONIC = [0, 2, 4, 7, 9];

/** Any notes of this scale sound well together. @param {number} step Up from middle C. */
const note = (step) => 261.6 * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);
/** @param {number} count @param {(n: number) => Voice} voice */
const run = (count, voice) => Array.from({ length: count }, (_, n) => voice(n));
/** @param {number} seconds @param {Voice[]} voices @returns {Voice[]} */
const after = (seconds, voices) =>
  voices.map(([voice, start, ...rest]) => [voice, start + seconds, ...rest]);

/** @type {Record<string, Cue>} */
export const CUES = {
  deal: { voices: run(14, (n) => [swish, n * 0.052, 0.06, 0.2, 2000 + 350 * (n % 3)]) },
  turn: { voices: [[swish, 0, 0.07, 0.3, 2600]], vibration: [6] },
  gather: { voices: run(6, (n) => [swish, n * 0.035, 0.1, 0.17, 1300 + 260 * n]), vibration: [14] },
  place: {
    voices: [
      [swish, 0, 0.09, 0.12, 1700],
      [swish, 0.07, 0.05, 0.4, 750],
      [bell, 0.07, 0.07, 0.1, 170],
    ],
    vibration: [10],
  },
  undo: { voices: run(3, (n) => [swish, n * 0.045, 0.1, 0.22, 2100 - 650 * n]), vibration: [6] },
  refusal: {
    voices: run(2, (n) => [bell, n * 0.11, 0.13, 0.13, 294 - 47 * n]),
    vibration: [25, 60, 25],
  },
  win: {
    voices: [
      ...run(6, (n) => [bell, n * 0.09, 0.4, 0.09, note([3, 5, 7, 8, 7, 8][n])]),
      ...run(4, (n) => [bell, 0.6 + n * 0.025, 1.2, 0.07, note([5, 7, 8, 10][n])]),
    ],
    vibration: [30, 60, 30, 60, 120],
  },
};

/** A foundation's note rises as it grows. @param {number} height In cards. @returns {Cue} */
export function foundation(height) {
  return {
    voices: [
      [swish, 0, 0.08, 0.14, 1700],
      [bell, 0.06, 0.38, 0.11 - height * 0.003, note(height)],
    ],
    vibration: [18],
  };
}

/** @param {Piles} piles */
const faceDownOnTable = (piles) =>
  Object.entries(piles).flatMap(([pile, cards]) => cards.filter((c) => !c && pile !== "stock"));

/** @param {Table} before @param {Table} table @param {string} action @param {Shift} [shift]
 * @returns {Cue | undefined} */
export function cueFor(before, table, action, shift) {
  const [old, piles] = [before.view.piles, table.view.piles];
  if (table.outcome === "won" && before.outcome !== "won") return winning(table);
  if (action === "restart") return CUES.deal;
  const grown = Object.keys(piles).find((pile) => piles[pile].length > old[pile].length);
  if (!grown) return undefined;
  if (/^(undo|back)/.test(action)) return CUES.undo;
  const target = shift?.target ?? grown;
  if (target === "stock") return CUES.gather;
  if (target === "w") return CUES.turn;
  const cue = target.startsWith("f") ? foundation(piles[target].length) : CUES.place;
  const uncovers = faceDownOnTable(piles).length < faceDownOnTable(old).length;
  return uncovers ? { ...cue, voices: [...cue.voices, ...after(0.16, CUES.turn.voices)] } : cue;
}

/** Notes climb while a finish plays itself out. @param {Table} table @returns {Cue} */
function winning({ on_the_way: { length } }) {
  const seconds = wantsMotion() ? Math.min(0.11 * length, 3) : 0;
  const count = Math.round(seconds / 0.11);
  const climb = run(count, (n) => [bell, n * 0.11, 0.2, 0.06, note((n % 4) + Math.floor(n / 3))]);
  return { ...CUES.win, voices: [...climb, ...after(seconds + 0.15, CUES.win.voices)] };
}

/** @param {Cue | undefined} cue @param {boolean} canVibrate @param {number} at When it was due. */
export async function give(cue, canVibrate, at) {
  if (!cue || inLesson) return;
  // eslint-disable-next-line browsers/apis -- `canVibrate` is false where it is missing
  if (cue.vibration && canVibrate && settings.vibrate) navigator.vibrate(cue.vibration);
  await wake();
  if (performance.now() - at < LATEST_MS) play(cue.voices);
}
