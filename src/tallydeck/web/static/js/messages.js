/** Short messages: a toast for everyone, and a running commentary for screen readers. */

import { find } from "./dom.js";

let timer = 0;

/** @param {string} text @param {"brief" | "lasting"} stay */
export function say(text, stay = "brief") {
  clearTimeout(timer);
  find("#toast").textContent = text;
  if (stay === "brief") timer = setTimeout(hush, 2500 + 50 * text.length);
}

export function hush() {
  find("#toast").textContent = "";
}

// On a table it lies over the heading. A tap clears it, and does not reach the buttons below.
find("#toast").addEventListener("click", hush);

/** @param {string} text */
export function announce(text) {
  find("#commentary").textContent = text;
}
