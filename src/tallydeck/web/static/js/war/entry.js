/** What a player has keyed in so far: a number, or an expression made of their cards.
 * Every character is kept as it was typed, and the server says what it means. */

/** More than the server reads, so an entry that is cut short here is refused, and never marked. */
const LONGEST = 220;

export class NumberEntry {
  text = "";

  /** @param {string} key A character, `erase`, or `sign` for the key that changes the sign. */
  press(key) {
    if (key === "erase") this.text = [...this.text].slice(0, -1).join("");
    else if (key === "sign")
      this.text = /^[-−]/.test(this.text) ? this.text.slice(1) : `-${this.text}`;
    else if (this.text.length < LONGEST) this.text += key;
  }

  get move() {
    return this.text.trim() ? `answer ${this.text}` : null;
  }
}

export class ExpressionEntry {
  /** @type {string[]} */
  #keys = [];
  #numbers;

  /** @param {number[]} numbers */
  constructor(numbers) {
    this.#numbers = numbers;
  }

  get text() {
    return this.#read().text;
  }

  /** @param {number} card Its place in the hand. */
  uses(card) {
    return this.#read().used.includes(card);
  }

  /** @param {string} key `card2` for a card, `erase`, `sqrt(`, or a character. */
  press(key) {
    const spent = key.startsWith("card") && this.uses(Number(key.slice(4)));
    if (key === "erase") this.#keys.pop();
    else if (!spent && this.text.length < LONGEST) this.#keys.push(key);
  }

  /** Brackets left open close by themselves. */
  get move() {
    const { text } = this;
    const closed = text + ")".repeat(Math.max(0, text.split("(").length - text.split(")").length));
    return text.trim() ? `build ${closed.slice(0, LONGEST)}` : null;
  }

  /** A typed number plays an unused card of that size. A red card gets its sign, unless the
   * player has just typed that too. `r` is a root, except in the word `sqrt`. */
  #read() {
    let text = "";
    const used = this.#keys.filter((key) => key.startsWith("card")).map((key) => Number(key[4]));
    const unused = (/** @type {number} */ wanted) =>
      this.#numbers.findIndex((number, card) => number === wanted && !used.includes(card));
    for (let at = 0; at < this.#keys.length; at++) {
      let key = this.#keys[at];
      if (key === "1" && this.#keys[at + 1] === "0") key += this.#keys[++at];
      if (key.startsWith("card")) text += written(this.#numbers[Number(key[4])]);
      else if (/^\d+$/.test(key)) {
        const signed = /(^|[-−+*×/÷^([{|])\s*[-−]\s*$/.test(text);
        const [black, red] = [unused(Number(key)), unused(-Number(key))];
        const card = red >= 0 && (signed || black < 0) ? red : black;
        used.push(card);
        text += card < 0 || signed ? key : written(this.#numbers[card]);
      } else text += key === "r" && !/sq$/i.test(text) ? "sqrt(" : key;
    }
    return { text, used };
  }
}

/** @param {number} card */
const written = (card) => (card < 0 ? `(${card})` : String(card));
