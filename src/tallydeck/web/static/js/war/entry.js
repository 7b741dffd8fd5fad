/** What a player has keyed in so far: a number, or an expression made of their cards. */

const LONGEST_NUMBER = 12;
const MOST_KEYS = 60;

export class NumberEntry {
  text = "";

  /** @param {string} key */
  press(key) {
    if (key === "erase") this.text = this.text.slice(0, -1);
    else if (key === "-") this.text = this.text[0] === "-" ? this.text.slice(1) : `-${this.text}`;
    else if (this.text.length >= LONGEST_NUMBER) return;
    else if (key === "/" ? /^[^/]*\d$/.test(this.text) : /^[\d. ]$/.test(key)) this.text += key;
  }

  get move() {
    return /\d/.test(this.text) ? `answer ${this.text}` : null;
  }
}

export class ExpressionEntry {
  /** @type {{text: string, card?: number}[]} */
  #keys = [];
  #numbers;

  /** @param {number[]} numbers */
  constructor(numbers) {
    this.#numbers = numbers;
  }

  get text() {
    return this.#keys.map((key) => key.text).join("");
  }

  /** @param {number} card Its place in the hand. */
  uses(card) {
    return this.#keys.some((key) => key.card === card);
  }

  /** @param {string} key `card2` for a card, `erase`, or a sign as the notation writes it. */
  press(key) {
    if (key === "erase") this.#keys.pop();
    else if (this.#keys.length >= MOST_KEYS) return;
    else if (key.startsWith("card")) this.#play(Number(key.slice(4)));
    else if (/^\d$/.test(key)) this.#type(Number(key));
    else if (/^([-+*/^()|!]|sqrt\()$/.test(key)) this.#keys.push({ text: key });
  }

  /** Brackets left open close by themselves. */
  get move() {
    const open = this.text.split("(").length - this.text.split(")").length;
    return this.text ? `build ${this.text}${")".repeat(Math.max(0, open))}` : null;
  }

  /** @param {number} card */
  #play(card) {
    const number = this.#numbers[card];
    if (card < 0 || this.uses(card)) return;
    this.#keys.push({ text: number < 0 ? `(${number})` : String(number), card });
  }

  /** A digit plays an unused card of that size, with its sign. A 1 and a 0 play the ten.
   * @param {number} digit */
  #type(digit) {
    const unused = (/** @type {number} */ size) =>
      this.#numbers.findIndex((number, card) => Math.abs(number) === size && !this.uses(card));
    const before = Math.abs(this.#numbers[this.#keys.at(-1)?.card ?? -1]);
    if (digit === 0 && (before === 10 || unused(10) < 0)) return;
    if (digit === 0 && before === 1) this.#keys.pop();
    this.#play(digit === 0 || (digit === 1 && unused(1) < 0) ? unused(10) : unused(digit));
  }
}
