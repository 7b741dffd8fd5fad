/** Counting the unseen cards that Calculation's foundations could take. */

import { rankLabel } from "../cards/art.js";
import { find, make, onActions } from "../dom.js";
import { _, ngettext, writeNumber } from "../language.js";
import { RANKS, shuffled } from "./pack.js";

const STEPS = [1, 2, 3, 4];
/** @type {number[]} */
let stock = [];
/** @type {number[]} */
let heights = [];
let expected = 0;

/** What each foundation takes next, or 0 when it is complete. */
const needs = () =>
  STEPS.map((step, n) => (heights[n] < 13 ? ((step * (heights[n] + 1) - 1) % 13) + 1 : 0));
const helpful = () => stock.filter((rank) => needs().includes(rank)).length;

/** @param {string} news */
function draw(news) {
  const wanted = needs();
  const cells = [0, 1, 2, 3].flatMap((copy) =>
    RANKS.map((rank) => {
      const unseen = copy < stock.filter((other) => other === rank).length;
      return make("span", {
        class: !unseen ? "seen" : wanted.includes(rank) ? "lit" : "",
        "data-rank": rankLabel(rank),
      });
    }),
  );
  find("#pack").replaceChildren(...cells);
  const counts = { unseen: stock.length, helpful: helpful() };
  find("#pack").ariaLabel = _("{unseen} cards are unseen, and {helpful} of them would fit", counts);
  const ranks = wanted.filter(Boolean).map(rankLabel).join(", ");
  find("#needs").textContent = _("The foundations need {ranks}.", { ranks });
  const percent = Math.round((100 * helpful()) / stock.length);
  const chance = stock.length
    ? _("{helpful} of the {unseen} unseen cards would fit: {percent}%.", { ...counts, percent })
    : _("Every card has been seen.");
  find("#chance").textContent = `${news} ${chance}`;
  const built = heights.reduce((sum, height) => sum + height) - STEPS.length;
  find("#score").textContent = [
    ngettext("{count} card turned.", "{count} cards turned.", 48 - stock.length),
    _("Adding up the chances, about {expected} should have fitted, and {built} did.", {
      expected: writeNumber(expected, 1),
      built,
    }),
  ].join(" ");
}

function shuffle() {
  stock = shuffled(RANKS.flatMap((rank) => Array(STEPS.includes(rank) ? 3 : 4).fill(rank)));
  [heights, expected] = [[1, 1, 1, 1], 0];
  draw("");
}

onActions({
  shuffle,
  turn() {
    if (!stock.length) return shuffle();
    expected += helpful() / stock.length;
    const rank = stock.pop() ?? 0;
    const foundation = needs().indexOf(rank);
    if (foundation >= 0) heights[foundation]++;
    const named = { card: rankLabel(rank) };
    draw(foundation >= 0 ? _("The {card} fitted.", named) : _("The {card} did not fit.", named));
  },
});
shuffle();
