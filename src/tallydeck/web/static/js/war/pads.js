/** Who has which keypad. One or two people each have their own; more pass one round. */

import { find } from "../dom.js";
import { isForTable } from "../settings.js";
import { formOf } from "./forms.js";
import { noteAsShown, Pad } from "./pad.js";
import { DOUBLE_TAP_MS } from "./taps.js";

/** @import {Table} from "./types.js" */

/** What the computer's own keyboard stands for. @type {Record<string, string>} */
const KEYS = { Enter: "enter", "=": "enter", Backspace: "erase" };
/** @type {Record<string, string>} */
const BUILDING_KEYS = { ...KEYS, x: "*" };
/** @type {Record<string, string>} */
const POINTING_KEYS = { "=": "tie", t: "tie" };

export class Pads {
  /** @type {Pad[]} */
  #pads = [];
  /** The seat that asked to go next. */
  #preferred = 0;
  /** @type {Table | undefined} */
  #table;
  /** The last key with which somebody pointed. */
  #pointed = { key: "", round: 0, time: 0 };
  #newPad;

  /** @param {ConstructorParameters<typeof Pad>} forEachPad */
  constructor(...forEachPad) {
    this.#newPad = () => new Pad(...forEachPad);
    document.addEventListener("keydown", (event) => this.#typed(event));
  }

  /** @param {Table} table @param {boolean} paused */
  show(table, paused) {
    const people = table.mine;
    // These may have been on show before the page was loaded.
    if (!this.#table) for (const seat of people) noteAsShown(table, seat);
    this.#table = table;
    const due = paused ? [] : people.filter((seat) => table.view.to_act.includes(seat));
    const count = people.length > 2 ? 1 : people.length;
    if (this.#pads.length !== count) {
      this.#pads = Array.from({ length: count }, this.#newPad);
      find("#pads").replaceChildren(...this.#pads.map((pad) => pad.element));
      find("#pads").dataset.count = String(count);
    }
    find("#pads").dataset.answer = formOf(table.seats[0].variant).answer;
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

  /** The keypad for which a tap on a seat points: that of the one person who is asked to.
   * Where a keypad goes round, a tap on a seat only ever passes it. */
  get pointer() {
    const people = this.#table?.mine.length;
    const one = people === 1 || (people === 2 && this.#table?.view.phase === "compare");
    return (one && this.#pads.find((pad) => pad.mode === "point")) || null;
  }

  /** The keypad that has the keyboard. */
  get #listening() {
    const active = this.#pads.filter((pad) => pad.mode !== "rest");
    return (
      active.find((pad) => pad.seat === this.#preferred) ??
      active.find((pad) => pad.element.contains(document.activeElement)) ??
      active[0]
    );
  }

  /** @param {KeyboardEvent} event */
  #typed(event) {
    const pad = this.#listening;
    if (!pad || !isForTable(event) || event.ctrlKey || event.metaKey) return;
    const onControl = event.target instanceof Element && event.target.matches("button, a");
    if (onControl && ["Enter", " "].includes(event.key)) return;
    const keys = pad.mode === "point" ? POINTING_KEYS : pad.mode === "build" ? BUILDING_KEYS : KEYS;
    const key = keys[event.key] ?? event.key;
    if (key === event.key && [...key].length > 1) return;
    event.preventDefault();
    if (event.repeat && key !== "erase") return;
    if (pad.mode !== "point" || !this.#pointsAgain(key, event.timeStamp)) this.#type(pad, key);
  }

  /** What is typed while a move is on its way goes to the number that is asked for next.
   * @param {Pad} pad @param {string} key */
  async #type(pad, key) {
    if (pad.sending) {
      const next = (await pad.sending) ? this.#listening : undefined;
      if (next?.takesNumber) this.#type(next, key);
      return;
    }
    pad.focus();
    pad.press(key);
  }

  /** A key that is struck twice must not point for the next player.
   * @param {string} key @param {number} time */
  #pointsAgain(key, time) {
    const [last, round] = [this.#pointed, this.#table?.view.round ?? 0];
    this.#pointed = { key, round, time };
    return last.key === key && last.round === round && time - last.time < DOUBLE_TAP_MS;
  }
}
