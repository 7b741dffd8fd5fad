/** The form for a new game: filling it in, and reading what it asks for. */

import { fillForm, find, findAll, findForm, openDialog } from "../dom.js";
import { readOptions } from "../options.js";

/** @import {Options, Preference, Table} from "./types.js" */

/** @type {HTMLDetailsElement} */
const more = find("#more-options");
/** The usual value of each option that lies under More options. @type {Options} */
const USUAL = JSON.parse(more.dataset.usual ?? "");

export class NewGameForm {
  element = findForm("#new form");
  /** The options as it was opened with them. A link can give one that it has no button for.
   * @type {Options} */
  #offered = {};

  constructor() {
    this.element.addEventListener("change", () => this.#showGrades());
    // It unfolds below the edge of a small screen.
    find("summary", more).addEventListener("click", () =>
      requestAnimationFrame(() => more.open && more.scrollIntoView({ block: "start" })),
    );
    // What was typed is in view beside any complaint about it.
    this.element.addEventListener("submit", () => {
      more.open ||= this.#typed() !== "";
    });
  }

  /** @param {Table} table @param {Preference} preference */
  open({ options, timed }, { winnable, grade }) {
    const scoring = timed ? "timed" : options.scoring;
    this.element.reset();
    fillForm(this.element, { ...options, scoring, winnable, grade: grade ?? 0 });
    this.#offered = this.choices().options;
    find("[role=alert]", this.element).textContent = "";
    this.#showGrades();
    more.open = Object.entries(USUAL).some(([name, usual]) => options[name] !== usual);
    openDialog("new");
  }

  /** The deal that is typed, or a fresh shuffle. */
  request() {
    const typed = this.#typed();
    const named = /^\d{1,15}$/.test(typed) ? { number: Number(typed) } : { cards: typed || null };
    return { ...this.choices(), ...named };
  }

  /** This table's cards under the rules chosen, or nothing if those are its own rules.
   * @param {Table} table */
  requestForSameCards(table) {
    const choices = this.choices();
    const changes = Object.entries(choices.options).filter(
      ([name, value]) => value !== this.#offered[name],
    );
    if (!changes.length && choices.timed === table.timed) return undefined;
    const options = { ...table.options, ...Object.fromEntries(changes) };
    return { ...choices, options, cards_of: table.id };
  }

  #typed() {
    return String(new FormData(this.element).get("deal")).trim();
  }

  #showGrades() {
    const winnable = new FormData(this.element).has("winnable");
    for (const grades of findAll("#grades")) grades.hidden = !winnable;
  }

  /** The rules and the kind of deal that are chosen now. */
  choices() {
    const form = new FormData(this.element);
    const options = readOptions(this.element);
    const timed = options.scoring === "timed";
    if (timed) options.scoring = "standard";
    const winnable = form.has("winnable");
    const grade = (winnable && Number(form.get("grade"))) || null;
    return { options, timed, winnable, grade };
  }
}
