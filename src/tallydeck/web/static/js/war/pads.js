/** Who has which keypad. One or two people each have their own; more pass one round. */

import { find } from "../dom.js";
import { isForTable } from "../settings.js";
import { Pad } from "./pad.js";

/** @import {Table} from "./types.js" */

/** What the computer's own keyboard stands for. @type {Record<string, string>} */
const KEYS = { Enter: "enter", "=": "enter", Backspace: "erase", x: "*", ",": ".", r: "sqrt(" };
/** @type {Record<string, string>} */
const POINTING_KEYS = { "=": "tie", t: "tie" };

export class Pads {
  /** @type {Pad[]} */
  #pads = [];
  /** The seat that asked to go next. */
  #preferred = 0;
  #send;

  /** @param {ConstructorParameters<typeof Pad>[0]} send */
  constructor(send) {
    this.#send = send;
    document.addEventListener("keydown", (event) => this.#typed(event));
  }

  /** @param {Table} table @param {boolean} paused */
  show(table, paused) {
    const people = table.mine;
    const due = paused ? [] : people.filter((seat) => table.view.to_act.includes(seat));
    const count = people.length > 2 ? 1 : people.length;
    if (this.#pads.length !== count) {
      this.#pads = Array.from({ length: count }, () => new Pad(this.#send));
      find("#pads").replaceChildren(...this.#pads.map((pad) => pad.element));
      find("#pads").dataset.count = String(count);
    }
    find("#pads").dataset.form = table.variant.form;
    if (!due.includes(this.#preferred)) this.#preferred = 0;
    for (const [n, pad] of this.#pads.entries()) {
      const holder = due.includes(pad.seat) ? pad.seat : due[0];
      const seat = people.length > 2 ? this.#preferred || holder || pad.seat : people[n];
      pad.show(table, seat || people[0], due.includes(seat));
    }
  }

  /** Hand the shared keypad, and the keyboard, to this seat. @param {number} seat */
  prefer(seat) {
    this.#preferred = seat;
  }

  /** The one keypad that is waiting to point, if just one is. */
  get pointer() {
    const pointing = this.#pads.filter((pad) => pad.mode === "point");
    return pointing.length === 1 ? pointing[0] : null;
  }

  /** @param {KeyboardEvent} event */
  #typed(event) {
    const active = this.#pads.filter((pad) => pad.mode !== "rest");
    const pad =
      active.find((pad) => pad.seat === this.#preferred) ??
      active.find((pad) => pad.element.contains(document.activeElement)) ??
      active[0];
    if (!pad || !isForTable(event) || event.ctrlKey || event.metaKey) return;
    const onControl = event.target instanceof Element && event.target.matches("button, a");
    if (onControl && ["Enter", " "].includes(event.key)) return;
    const key = (pad.mode === "point" ? POINTING_KEYS : KEYS)[event.key] ?? event.key;
    if (key === event.key && key.length > 1) return;
    event.preventDefault();
    pad.focus();
    pad.press(key);
  }
}
