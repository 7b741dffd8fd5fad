/** The time from a question to the first key of the try, where that is truly known. */

const LONGEST_MS = 3_600_000;

/** The questions of the present round that have been on show. @type {Set<string>} */
const shown = new Set();
let presentRound = "";
let interruptions = 0;

document.addEventListener("visibilitychange", () => interruptions++);
new MutationObserver((changes) => {
  if (changes.some(({ oldValue }) => oldValue === null)) interruptions++;
}).observe(document.body, { subtree: true, attributeFilter: ["open"], attributeOldValue: true });

/** Note that a question is on show, and say whether it is for the first time.
 * @param {string} round @param {string} question */
export function isFirstShowing(round, question) {
  if (round !== presentRound) shown.clear();
  presentRound = round;
  return !shown.has(question) && !!shown.add(question);
}

export class FirstKey {
  /** @type {number | undefined} */
  ms;
  /** @type {{at: number, interruptions: number} | null} */
  #asked = null;

  /** A try begins. @param {boolean} unseen The player cannot have been thinking about it yet. */
  constructor(unseen) {
    if (unseen && !document.hidden && !document.querySelector("dialog[open]"))
      this.#asked = { at: performance.now(), interruptions };
  }

  pressed() {
    if (this.#asked?.interruptions === interruptions) {
      const ms = Math.round(performance.now() - this.#asked.at);
      if (ms <= LONGEST_MS) this.ms = ms;
    }
    this.#asked = null;
  }
}
