/** Counting the unseen cards that Calculation's foundations could take. */

import { rankLabel } from "../cards/art.js";
import { counted, find, make, onActions } from "../dom.js";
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
  find("#pack").ariaLabel = `${stock.length} cards are unseen, and ${helpful()} of them would fit`;
  find("#needs").textContent =
    `The foundations need ${wanted.filter(Boolean).map(rankLabel).join(", ")}.`;
  const percent = Math.round((100 * helpful()) / stock.length);
  const chance = `${helpful()} of the ${stock.length} unseen cards would fit: ${percent}%.`;
  find("#chance").textContent = `${news} ${stock.length ? chance : "Every card has been seen."}`;
  const built = heights.reduce((sum, height) => sum + height) - STEPS.length;
  find("#score").textContent =
    `${counted(48 - stock.length, "card")} turned. Adding up the chances, about ${expected.toFixed(1)} should have fitted, and ${built} did.`;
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
    draw(`The ${rankLabel(rank)} ${foundation >= 0 ? "fitted" : "did not fit"}.`);
  },
});
shuffle();
