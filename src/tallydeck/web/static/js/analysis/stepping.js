/** Going along a line: by the buttons, the slider and the keys, or at a watcher's pace. */

import { find, onActions } from "../dom.js";
import { _ } from "../language.js";

/** @import {Study} from "./study.js" */

const PACE_MS = { move: 900, turn: 450, letter: 18 };
const SIGNS = { play: "M8 5v14l11-7z", pause: "M9 5v14M15 5v14" };
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

export class Stepping {
  /** @type {HTMLInputElement} */
  #slider = find("#slider");
  #timer = 0;
  #study;
  #went;

  /** @param {() => Study} study @param {() => void} went */
  constructor(study, went) {
    this.#study = study;
    this.#went = went;
    this.#slider.addEventListener("input", () => this.go(this.#slider.valueAsNumber));
    addEventListener("keydown", (event) => this.#press(event), { capture: true });
    onActions({
      earlier: () => this.step(-1),
      later: () => this.step(1),
      run: () => (this.#timer ? this.step(0) : this.run()),
    });
  }

  get isRunning() {
    return this.#timer !== 0;
  }

  /** @param {number} place @param {boolean} [isTrying] */
  go(place, isTrying) {
    this.pause();
    this.#study().goTo(place, isTrying);
    this.#went();
  }

  /** @param {number} moves */
  step(moves) {
    this.go(this.#study().place + moves);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = 0;
  }

  /** From here, or from the start if this is the end. */
  run() {
    const study = this.#study();
    this.#runFrom(study.place < study.line.length - 1 ? study.place : 0);
  }

  draw() {
    const study = this.#study();
    const { place, line } = study;
    const progress = { part: study.numberOf(place), whole: study.numberOf(line.length - 1) };
    this.#slider.max = `${line.length - 1}`;
    this.#slider.value = `${place}`;
    this.#slider.setAttribute("aria-valuetext", _("{part} of {whole}", progress));
    const can = { earlier: place > 0, later: place < line.length - 1, run: line.length > 1 };
    for (const [action, isPossible] of Object.entries(can))
      find(`[data-do=${action}]`).setAttribute("aria-disabled", `${!isPossible}`);
    const run = find("[data-do=run]");
    run.title = this.#timer ? _("Pause") : _("Play the moves");
    run.setAttribute("aria-label", run.title);
    find("path", run).setAttribute("d", this.#timer ? SIGNS.pause : SIGNS.play);
  }

  /** A move stays up for as long as its reason takes to read. @param {number} place */
  #runFrom(place) {
    const study = this.#study();
    this.pause();
    study.goTo(place);
    const next = study.line[place + 1]?.move;
    const goOn = () => this.#runFrom(place + 1);
    const linger = () => {
      this.#timer = setTimeout(goOn, PACE_MS.letter * (study.here.advice?.reason.length ?? 0));
    };
    const isExplained = study.isTrying && study.branch?.by === "coach";
    if (next?.move === "d") this.#timer = setTimeout(goOn, PACE_MS.turn);
    else if (next) this.#timer = setTimeout(isExplained ? linger : goOn, PACE_MS.move);
    this.#went();
  }

  /** Among the piles the arrow keys move the focus, as at a table. @param {KeyboardEvent} event */
  #press(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const isElsewhere = target instanceof Element && target.closest("#piles, dialog");
    if (isElsewhere || altKey || ctrlKey || metaKey) return;
    if (key in KEYS || key.startsWith("Arrow")) event.stopPropagation();
    if (!(key in KEYS)) return;
    event.preventDefault();
    this.step(KEYS[key]);
  }
}
