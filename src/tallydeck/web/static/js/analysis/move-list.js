/** The list of moves. A line that is being tried stands after the move that it follows. */

import { actionButton, find, findAll, make } from "../dom.js";
import { _ } from "../language.js";
import { describeMove } from "../solitaire/speech.js";
import { shortMove } from "./short-moves.js";

/** @import {Game} from "../solitaire/types.js" */
/** @import {Known, Study} from "./study.js" */

export class MoveList {
  #element = find("#move-list");
  /** @type {Map<Known, HTMLButtonElement>} */
  #buttons = new Map();
  /** What the list was made from. @type {unknown[]} */
  #listed = [];
  /** @type {Known | undefined} */
  #current;
  #game;

  /** @param {Game} game */
  constructor(game) {
    this.#game = game;
    new ResizeObserver(() => this.#reveal()).observe(this.#element);
  }

  /** @param {Study} study */
  draw(study) {
    if (study !== this.#listed[0] || study.branch !== this.#listed[1]) this.#fill(study);
    for (const [{ weighed }, button] of this.#buttons) {
      if (!weighed?.slip || button.matches(".slip")) continue;
      button.classList.add("slip");
      button.setAttribute("aria-label", [button.title, _("A costly move.")].join(" "));
      this.#reveal();
    }
    if (study.here !== this.#current) this.#point(study.here);
  }

  /** Tab stops only at the current move: the arrow keys reach the rest. @param {Known} here */
  #point(here) {
    const hadFocus = this.#element.contains(document.activeElement);
    for (const old of findAll("[aria-current]", this.#element)) {
      old.removeAttribute("aria-current");
      old.tabIndex = -1;
    }
    const button = /** @type {HTMLButtonElement} */ (this.#buttons.get(here));
    this.#current = here;
    button.setAttribute("aria-current", "step");
    button.tabIndex = 0;
    if (hadFocus) button.focus({ preventScroll: true });
    this.#reveal();
  }

  #reveal() {
    const [list, button] = [this.#element, this.#current && this.#buttons.get(this.#current)];
    if (!button) return;
    const [box, room] = [button.getBoundingClientRect(), list.getBoundingClientRect()];
    if (box.left < room.left || box.right > room.right)
      list.scrollLeft += box.left - room.left - (room.width - box.width) / 2;
    if (box.top < room.top || box.bottom > room.bottom)
      list.scrollTop += box.top - room.top - (room.height - box.height) / 2;
  }

  /** @param {Study} study */
  #fill(study) {
    const { main, branch } = study;
    [this.#listed, this.#current] = [[study, branch], undefined];
    this.#buttons.clear();
    const items = main.map((point, place) => this.#item(study, place, main[place - 1], point));
    if (branch) {
      const before = [main[branch.from], ...branch.points];
      const tried = branch.points.map((point, n) =>
        this.#item(study, branch.from + n + 1, before[n], point, "tried"),
      );
      items.splice(branch.from + 1, 0, ...tried);
    }
    this.#element.replaceChildren(...items);
  }

  /** @param {Study} study @param {number} place @param {Known} before @param {Known} point */
  #item(study, place, before, point, line = "main") {
    const { move } = point;
    const number = study.numberOf(place);
    const attributes = { "data-place": `${place}`, "data-line": line, tabindex: "-1" };
    const button = move
      ? actionButton(
          "go",
          attributes,
          make("small", {}, `${number}`),
          ...shortMove(this.#game, before.view, move),
        )
      : actionButton("go", attributes, _("Start"));
    if (move) {
      button.title = `${number}. ${describeMove(this.#game, before.view, move)}`;
      button.setAttribute("aria-label", button.title);
    }
    this.#buttons.set(point, button);
    return make("li", {}, button);
  }
}
