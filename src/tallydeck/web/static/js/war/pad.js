/** One keypad: the question, what has been keyed in, and help after a miss. */

import { avatar, findAll, icon, make, wantsMotion } from "../dom.js";
import { _, ngettext } from "../language.js";
import { ExpressionEntry, NumberEntry } from "./entry.js";
import { FirstKey, isFirstShowing } from "./first-key.js";
import { fitTable } from "./fit.js";
import { formOf } from "./forms.js";
import { helpFor } from "./help.js";
import { expressionKeys, heldKeys, numberKeys, pointingKeys, restingKeys } from "./keys.js";
import { DOUBLE_TAP_MS, onKeyPressed } from "./taps.js";
import { asked, asTyped, expression } from "./typeset.js";

/** @import {Table} from "./types.js" */
/** @typedef {"number" | "extra" | "build" | "point" | "call" | "choose" | "rest"} Mode */

/** @type {Record<string, string>} */
const QUESTIONS = {
  greatest: _("Which is the most?"),
  least: _("Which is the least?"),
  "nearest-zero": _("Which is nearest to 0?"),
};

/** What a seat that is to act is being asked.
 * @param {Table} table @param {number} seat @param {boolean} rebuilding @returns {Mode} */
function modeFor({ pointing, seats, view }, seat, rebuilding) {
  if (view.phase === "call" || view.phase === "choose") return view.phase;
  if (seats[seat - 1].extra_question) return "extra";
  if (pointing) return "point";
  const unbuilt = !view.seats[seat - 1].hand.expression || rebuilding;
  return unbuilt ? formOf(seats[seat - 1].variant).answer : "number";
}

/** Note that a seat's question is on show, and say whether that is for the first time.
 * @param {Table} table @param {number} seat */
export function noteAsShown(table, seat, mode = modeFor(table, seat, false)) {
  const { id, view } = table;
  const question = `${seat} ${mode} ${view.seats[seat - 1].hand.expression}`;
  return view.to_act.includes(seat) && isFirstShowing(`${id} ${view.round}`, question);
}

export class Pad {
  /** @type {Mode} */
  mode = "rest";
  seat = 0;
  /** The move on its way, which tells whether it led straight to another question of its round.
   * @type {Promise<boolean> | null} */
  sending = null;
  #help = make("div", { class: "help", role: "status" });
  #display = make("div", { class: "display", tabindex: "-1" });
  #keys = make("div");
  #ask = make(
    "button",
    { type: "button", class: "round ask", "data-key": "?", "aria-label": _("Show a picture") },
    icon("hint"),
  );
  #spoken = make("p", { class: "unseen", role: "status" });
  element = make(
    "section",
    { class: "pad" },
    ...[this.#help, this.#display, this.#spoken, this.#ask, this.#keys],
  );
  /** @type {Table | undefined} */
  #table;
  #task = "";
  #helped = "";
  #pictureAsked = false;
  #number = new NumberEntry();
  #expression = new ExpressionEntry([]);
  /** The player has gone back from giving a value to change their expression. */
  #rebuilding = false;
  #firstKey = new FirstKey(false);
  /** When a number last went without the tick. */
  #wentAt = Number.NEGATIVE_INFINITY;
  #send;
  #isWhole;

  /** @param {(seat: number, move: string, firstKeyMs?: number) => Promise<string | null>} send
   * Gives any refusal.
   * @param {(typed: string) => boolean} isWhole Whether these digits can go without the tick. */
  constructor(send, isWhole = () => false) {
    this.#send = send;
    this.#isWhole = isWhole;
    onKeyPressed(this.element, (key) => this.#tapped(key));
  }

  get takesNumber() {
    return this.mode === "number" || this.mode === "extra";
  }

  /** @param {Table} table @param {number} seat @param {boolean} active */
  show(table, seat, active) {
    const { hand } = table.view.seats[seat - 1];
    const turn = `${table.id} ${table.view.round} ${seat}`;
    if (!this.#task.startsWith(`${turn} `)) {
      this.#expression = new ExpressionEntry(hand.numbers);
      this.#rebuilding = false;
    }
    this.mode = active ? modeFor(table, seat, this.#rebuilding) : "rest";
    this.#table = table;
    this.seat = seat;
    const task = `${turn} ${this.mode} ${table.view.seats.map((player) => player.status)}`;
    const fresh = task !== this.#task;
    if (fresh) this.#layOut(table);
    this.#task = task;
    this.#drawEntry(table);
    if (fresh) this.#spoken.textContent = this.mode === "rest" ? "" : this.#inWords(table);
    this.#drawHelp(table);
  }

  focus() {
    this.#display.focus();
  }

  /** @param {string} key */
  press(key) {
    const table = this.#table;
    if (!table || this.sending || this.mode === "rest") return;
    const entry = this.mode === "build" ? this.#expression : this.#number;
    const builds = formOf(table.variant).answer === "build";
    if (this.mode === "call" || this.mode === "choose") this.#decide(table, key);
    else if (key === "?") {
      this.#pictureAsked = !this.#pictureAsked;
      this.#drawHelp(table);
      fitTable();
    } else if (this.mode === "point") {
      if (!this.#keys.querySelector(`[data-key="${CSS.escape(key)}"]`)) return;
      this.#firstKey.pressed();
      this.#submit(`point ${key}`);
    } else if (key === "enter") {
      if (entry.move) this.#submit(this.mode === "extra" ? `extra ${entry.text}` : entry.move);
    } else if (key === "erase" && !entry.text && builds && this.mode !== "extra") {
      this.#rebuilding = true;
      this.show(table, this.seat, true);
      fitTable();
    } else this.#type(table, entry, key);
  }

  /** A digit that follows at once on a number that has gone was part of it, and is no second try.
   * @param {Table} table @param {NumberEntry | ExpressionEntry} entry @param {string} key */
  #type(table, entry, key) {
    if (performance.now() - this.#wentAt < DOUBLE_TAP_MS) return;
    if (this.takesNumber && key !== "erase") this.#firstKey.pressed();
    entry.press(key);
    this.#drawEntry(table);
    if (this.mode !== "number" || !/^\d+$/.test(entry.text) || !this.#isWhole(entry.text)) return;
    this.#wentAt = performance.now();
    this.#submit(`answer ${entry.text}`);
  }

  /** A call goes at once, and so do cards, when enough are chosen.
   * @param {Table} table @param {string} key */
  #decide({ calls, view }, key) {
    const button = this.#keys.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (!button) return;
    if (this.mode === "call") return this.#submit(`call ${calls.find((call) => call[0] === key)}`);
    button.ariaPressed = String(button.ariaPressed !== "true");
    const chosen = findAll("[aria-pressed=true]", this.#keys).map(({ dataset }) => dataset.key);
    if (chosen.length === view.hand_size) this.#submit(`play ${chosen.join(" ")}`);
  }

  /** The next player may begin on the same keys before the last one's answer is marked.
   * @param {string} key */
  async #tapped(key) {
    if (!this.sending) this.press(this.takesNumber && key === "-" ? "sign" : key);
    else if (this.takesNumber && (await this.sending) && this.takesNumber) this.#tapped(key);
  }

  /** @param {string} move */
  #submit(move) {
    const [task, wasRebuilding] = [this.#task, this.#rebuilding];
    const round = this.#table?.view.round;
    this.element.ariaBusy = "true";
    this.#rebuilding = false;
    if (this.#help.querySelector(".refusal")) this.#helped = "";
    this.sending = this.#send(this.seat, move, this.#firstKey.ms).then((refusal) => {
      this.element.ariaBusy = "false";
      this.sending = null;
      if (task !== this.#task) return !refusal && round === this.#table?.view.round;
      if (refusal) this.#rebuilding = wasRebuilding;
      this.#askAgain(refusal);
      return false;
    });
  }

  /** The question still stands, so this was a miss or could not be read.
   * @param {string | null} refusal */
  #askAgain(refusal) {
    if (!this.#table) return;
    if (refusal) {
      this.#help.replaceChildren(make("p", { class: "refusal" }, refusal));
    } else {
      this.#number = new NumberEntry();
      this.#firstKey = new FirstKey(true);
    }
    this.#drawEntry(this.#table);
    fitTable();
    if (wantsMotion()) this.#display.animate({ translate: ["0", "-6px", "6px", "-3px", "0"] }, 280);
  }

  /** @param {Table} table */
  #layOut(table) {
    const { name, picture } = table.seats[this.seat - 1];
    const { hand } = table.view.seats[this.seat - 1];
    const focused = this.#keys.contains(document.activeElement);
    this.#number = new NumberEntry();
    this.#wentAt = Number.NEGATIVE_INFINITY;
    this.#firstKey = new FirstKey(this.mode !== "rest" && noteAsShown(table, this.seat, this.mode));
    this.#helped = "";
    this.#pictureAsked = !!table.seats[this.seat - 1].pictures;
    this.element.className = `pad tint-${picture}`;
    Object.assign(this.element.dataset, { mode: this.mode, seat: String(this.seat) });
    this.element.setAttribute("aria-label", _("{name}’s keypad", { name }));
    this.#display.style.setProperty("--prompt", JSON.stringify(_("Tap cards and signs")));
    const keys = {
      number: () => numberKeys(table, this.seat),
      extra: () => numberKeys(table, this.seat),
      call: () => heldKeys(table, this.seat),
      choose: () => heldKeys(table, this.seat),
      build: () => expressionKeys(table, hand),
      point: () => pointingKeys(table),
      rest: () => restingKeys(table, this.seat),
    }[this.mode]();
    this.#keys.replaceChildren(keys);
    if (focused) this.focus();
  }

  /** @param {Table} table */
  #drawEntry({ seats, view }) {
    const { variant } = seats[this.seat - 1];
    const { hand } = view.seats[this.seat - 1];
    const blank = (/** @type {Node} */ typed) => make("output", { class: "blank" }, typed);
    const extra = seats[this.seat - 1].extra_question?.expression ?? "";
    const line = {
      number: () => asked(variant, hand, blank(asTyped(this.#number.text))),
      extra: () => [icon("star"), " ", expression(extra), " = ", blank(asTyped(this.#number.text))],
      call: () => [make("small", {}, _("What should win?"))],
      choose: () => [
        make("small", {}, ngettext("Play {count} card", "Play {count} cards", view.hand_size)),
      ],
      build: () => [blank(expression(this.#expression.text))],
      point: () => [icon("crown"), make("small", {}, QUESTIONS[view.call ?? variant.goal])],
      rest: () => [make("small", {}, seats[this.seat - 1].name)],
    }[this.mode]();
    const written = make("div", { class: "line" }, ...line);
    written.classList.toggle("long", written.textContent.length > 15 && this.mode !== "point");
    this.element.classList.toggle("waiting", this.takesNumber && /\d/.test(this.#number.text));
    this.#display.replaceChildren(avatar(seats[this.seat - 1].picture), written);
    for (const [card, button] of findAll(".card-keys button", this.#keys).entries()) {
      button.setAttribute("aria-disabled", String(this.#expression.uses(card)));
    }
  }

  /** Whose turn it is, what is asked, and any cards to choose from. @param {Table} table */
  #inWords({ seats }) {
    const cards = findAll(".card-keys .value", this.#keys).map((card) => card.textContent);
    const task = this.mode === "build" ? _("Build an expression") : this.#display.textContent;
    const question = _("{name}’s turn: {question}", {
      name: seats[this.seat - 1].name,
      question: task ?? "",
    });
    return cards.length ? `${question} (${cards.join(", ")})` : question;
  }

  /** @param {Table} table */
  #drawHelp(table) {
    const asking = this.mode === "number" || this.mode === "point";
    const { help: own, extra_question } = table.seats[this.seat - 1];
    const help = (this.mode === "extra" ? extra_question?.help : asking && own) || null;
    this.#ask.hidden = !asking || !!help?.pictured;
    this.element.classList.toggle("with-bulb", !this.#ask.hidden);
    this.#ask.ariaPressed = String(this.#pictureAsked);
    const state = JSON.stringify([help, this.#pictureAsked]);
    if (state === this.#helped) return;
    this.#helped = state;
    this.#help.replaceChildren(...helpFor(table, this.seat, help, asking && this.#pictureAsked));
    if (help?.answer && this.mode === "point") {
      this.#keys.querySelector(`[data-key="${help.answer}"]`)?.classList.add("shown");
    }
  }
}
