/** What the table sounds and feels like. Neither can begin before a press, so that fetches them. */

/** @import {Shift, Table} from "./types.js" */
/** @typedef {typeof import("./sounds.js")} Sounds */

const canVibrate = "vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches;
/** @type {Promise<Sounds | void> | undefined} */
let fetched;

/** @param {(sounds: Sounds) => import("./sounds.js").Cue | undefined} choose */
async function give(choose) {
  const at = performance.now();
  const sounds = await fetched;
  sounds?.give(choose(sounds), canVibrate, at);
}

export const feedback = {
  /** A fresh deal is laid out. */
  dealt: () => give(({ CUES }) => CUES.deal),
  /** @param {Table} before @param {Table} after @param {string} action @param {Shift} [shift] */
  answered: (before, after, action, shift) =>
    give(({ cueFor }) => cueFor(before, after, action, shift)),
  refused: () => give(({ CUES }) => CUES.refusal),
};

function fetchSounds() {
  fetched ??= import("./sounds.js").catch(console.warn);
}

for (const type of ["pointerdown", "keydown", "click"]) addEventListener(type, fetchSounds, true);
document.querySelector("#can-vibrate")?.toggleAttribute("hidden", !canVibrate);
addEventListener("settings", (event) => {
  const { sound, vibrate } = /** @type {CustomEvent} */ (event).detail;
  if (sound || vibrate) give(({ foundation }) => foundation(5));
});
