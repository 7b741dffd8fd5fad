/** Time spent at the table. It stands still while the page is hidden or a dialog is open. */

import { find } from "./dom.js";

const TICK = 250;
const MOST_SPENT = 3_600_000;

/** @param {number} seconds */
export function writeTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}

export class Clock {
  #shown = 0;
  #unsent = 0;
  #running = false;

  constructor() {
    let before = performance.now();
    setInterval(() => {
      const passed = Math.min(performance.now() - before, 4 * TICK); // a laptop may have slept
      before = performance.now();
      if (!this.#running || document.hidden || document.querySelector("dialog[open]")) return;
      this.#unsent += passed;
      this.#shown += passed;
      this.#draw();
    }, TICK);
  }

  /** Take the server's total. @param {number} elapsedMs @param {boolean} running */
  set(elapsedMs, running) {
    if (!running) this.#unsent = 0;
    this.#shown = elapsedMs + this.#unsent;
    this.#running = running;
    this.#draw();
  }

  /** The time that the server has not been told of yet. */
  takeSpent() {
    const spent = Math.min(Math.round(this.#unsent), MOST_SPENT);
    this.#unsent = 0;
    return spent;
  }

  #draw() {
    find("#clock output").textContent = writeTime(Math.floor(this.#shown / 1000));
  }
}
