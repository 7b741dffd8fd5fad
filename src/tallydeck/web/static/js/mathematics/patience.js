/** Patience sorting by hand, with the longest rising run lit up. */

import { rankLabel } from "../cards/art.js";
import { actionButton, find, findAll, make, onActions } from "../dom.js";
import { _, ngettext } from "../language.js";
import { card, RANKS, shuffled } from "./pack.js";

/** What the foundation that counts in ones must park while it waits for a 2. */
const WAITING = [9, 3, 12, 5, 4, 7, 13, 6, 10, 8, 11];
let deck = shuffled(RANKS);
let mostPiles = Infinity;
/** @type {number[][]} */
let piles = [];

const dealt = () => piles.flat().length;
const takes = (/** @type {number[]} */ pile) => pile[pile.length - 1] > deck[dealt()];

/** @param {number[]} cards */
function longestRun(cards) {
  /** The longest run that ends on each card. @type {number[][]} */
  const runs = [];
  const longest = (/** @type {number[][]} */ some) =>
    some.reduce((best, run) => (run.length > best.length ? run : best), []);
  for (const rank of cards)
    runs.push([...longest(runs.filter((run) => run[run.length - 1] < rank)), rank]);
  return longest(runs);
}

/** @param {number[]} run @param {boolean} stuck */
function prompt(run, stuck) {
  const [names, whole] = [run.map(rankLabel).join(", "), longestRun(deck)];
  const next = { card: rankLabel(deck[dealt()]), run: whole.map(rankLabel).join(", ") };
  if (stuck)
    return _("The {card} has no pile. The run {run} needs five, so no way of parking wins.", next);
  if (dealt() < deck.length) return _("Where does the {card} go?", next);
  const best =
    piles.length === run.length
      ? _("Nobody could do better.")
      : _("It can be done with {count}.", { count: run.length });
  const count = ngettext("{count} pile.", "{count} piles.", piles.length);
  return [count, _("The longest rising run is {run}.", { run: names }), best].join(" ");
}

function draw() {
  const done = dealt();
  const stuck = done < deck.length && piles.length >= mostPiles && !piles.some(takes);
  const run = longestRun(stuck ? deck : deck.slice(0, done));
  const look = (/** @type {number} */ rank) => (run.includes(rank) ? "lit" : "");
  const focused = findAll("#sorted button").findIndex((each) => each.matches(":focus"));
  find("#deck").replaceChildren(
    ...deck.map((rank, n) => {
      if (n > done && !stuck) return make("playing-card");
      return card(rank, `${look(rank)} ${n === done ? "turned-up" : ""}`);
    }),
  );
  const room = done < deck.length && piles.length < mostPiles ? [[]] : [];
  find("#sorted").replaceChildren(
    ...[...piles, ...room].map((pile, n) => {
      const name = _("Pile {number}", { number: n + 1 });
      const label = pile.length ? `${name}: ${pile.map(rankLabel).join(", ")}` : _("New pile");
      const face = pile.length ? pile.map((rank) => card(rank, look(rank))) : ["+"];
      return actionButton("place", { "data-pile": `${n}`, "aria-label": label }, ...face);
    }),
  );
  findAll("#sorted button")[focused]?.focus();
  find("#prompt").textContent = prompt(run, stuck);
}

/** @param {number} index */
function place(index) {
  if (dealt() === deck.length) return;
  const rank = deck[dealt()];
  if (piles[index] && !takes(piles[index])) {
    find("#prompt").textContent = _("The {card} can go only on a higher card.", {
      card: rankLabel(rank),
    });
    return;
  }
  piles[index] = [...(piles[index] ?? []), rank];
  draw();
}

/** @param {number[]} cards @param {number} most */
function begin(cards, most) {
  [deck, mostPiles, piles] = [cards, most, []];
  draw();
}

onActions({
  place: ({ dataset }) => place(Number(dataset.pile)),
  shuffle: () => begin(shuffled(RANKS), Infinity),
  again: () => begin(deck, mostPiles),
  calculation: () => begin(WAITING, 4),
  best() {
    begin(deck, mostPiles);
    while (dealt() < deck.length && (piles.some(takes) || piles.length < mostPiles)) {
      place(piles.some(takes) ? piles.findIndex(takes) : piles.length);
    }
  },
});
draw();
