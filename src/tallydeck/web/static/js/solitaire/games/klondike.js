/** How Klondike lies on the table, and what a tap means there. */

import { suitMark, suitName, theCard } from "../../cards/art.js";
import { icon, make } from "../../dom.js";
import { _, capital, ngettext } from "../../language.js";
import { clamp, heaped, STRIP, squared, TALL } from "../geometry.js";
import { movesFrom, pickUp, play, playNamed } from "../plans.js";

/** @import {Game, Layout, Place, Point} from "../types.js" */

const COLUMNS = ["t1", "t2", "t3", "t4", "t5", "t6", "t7"];
const FOUNDATIONS = ["fC", "fD", "fS", "fH"];
const THINNEST_BACK = 0.06;
const BIG_STRIP = 0.46;

/** @param {string} pile */
const isFoundation = (pile) => pile.startsWith("f");

/** @param {(string | null)[]} cards */
function coveredIn(cards) {
  const down = cards.slice(0, -1).filter((card) => !card).length;
  return { down, up: Math.max(0, cards.length - 1 - down) };
}

/** @type {Game["layout"]} */
function layout(piles, room, options) {
  const gap = clamp(3, room.width * 0.012, 20);
  const margin = clamp(6, room.height * 0.02, 18);
  // Cards shrink only when a column would otherwise hide a rank.
  const lengths = COLUMNS.map((name) => coveredIn(piles[name])).map(
    ({ down, up }) => down * THINNEST_BACK + up * STRIP,
  );
  const tallest = 2 * TALL + Math.max(room.height < 400 ? 1.9 : 2.9, ...lengths);
  const width = Math.floor(
    Math.min((room.width - 8 * gap) / 7, (room.height - 3 * margin) / tallest, 150),
  );
  const height = width * TALL;
  const pitch = Math.min((room.width - gap) / 7, width * 1.24);
  const left = (room.width - 6 * pitch - width) / 2;
  const at = (/** @type {number} */ lane, y = margin) => ({ x: left + lane * pitch, y });
  const second = height + 2 * margin;
  const zone = (/** @type {Point} */ { x, y }, lanes = 1) => ({
    x: x - (pitch - width) / 2,
    y: y - margin / 2,
    width: pitch * lanes,
    height: y === second ? room.height - second : height + margin,
  });

  /** @type {Layout["piles"]} */
  const laid = {
    stock: { base: at(0), zone: zone(at(0)), places: heaped(at(0), piles.stock.length, width) },
    w: {
      base: at(1),
      zone: zone(at(1), 2),
      places: fan(at(1), piles.w.length, Number(options.draw), Math.min(pitch / 2, width * 0.6)),
    },
  };
  FOUNDATIONS.forEach((name, n) => {
    const base = at(3 + n);
    laid[name] = { base, zone: zone(base), places: squared(base, piles[name].length) };
  });
  COLUMNS.forEach((name, n) => {
    const base = at(n, second);
    const spare = room.height - margin - second - height;
    laid[name] = { base, zone: zone(base), places: column(base, piles[name], width, spare) };
  });
  // An upright phone has small cards and height to spare, which it spends on larger ranks.
  const longest = 2 * TALL + 6 * THINNEST_BACK + 12 * BIG_STRIP;
  const bigCorners = width < 64 && longest * width <= room.height - 3 * margin;
  return { width, height, piles: laid, bigCorners };
}

/** The waste, with its last `shown` cards spread out.
 * @param {Point} base @param {number} count @param {number} shown @param {number} step
 * @returns {Place[]} */
function fan(base, count, shown, step) {
  const first = Math.max(0, count - shown);
  return Array.from({ length: count }, (_, n) => ({
    x: base.x + Math.max(0, n - first) * step,
    y: base.y,
    fanned: n >= first && n < count - 1,
  }));
}

/** @param {Point} base @param {(string | null)[]} cards @param {number} width
 * @param {number} spare @returns {Place[]} */
function column(base, cards, width, spare) {
  const { down, up } = coveredIn(cards);
  const roomy = width < 64 ? 0.6 : 0.39; // a finger needs more than a mouse
  const back = clamp(
    THINNEST_BACK * width,
    (spare - up * roomy * width) / (down || 1),
    width * 0.15,
  );
  const face = Math.min(roomy * width, (spare - down * back) / (up || 1));
  return cards.map((_, n) => ({
    x: base.x,
    y: base.y + Math.min(n, down) * back + Math.max(0, n - down) * face,
  }));
}

/** @type {Game["caption"]} */
function caption(pile, { view }, piles) {
  if (isFoundation(pile)) return { slot: [suitMark(pile[1])] };
  if (pile.startsWith("t")) return { slot: [make("span", { class: "letter" })] };
  if (pile !== "stock") return { slot: [] };
  const left = ("turnovers_left" in view ? view.turnovers_left : null) ?? Infinity;
  if (left === 0) return { slot: [icon("close")], spoken: _("This is the last pass.") };
  if (!piles.w.length && !piles.stock.length) return { slot: [] };
  if (left === Infinity) return { slot: [icon("again")] };
  const slot = [icon("again"), make("small", {}, _("{left} left", { left }))];
  return { slot, spoken: _("Passes left after this one: {left}.", { left }) };
}

/** @type {Game["tap"]} */
function tap(table, spot) {
  if (spot.pile === "stock") return playNamed(table, "d");
  if (spot.card === null) return { remark: _("That card turns up once it is bare."), about: spot };
  const card = spot.card ?? table.view.piles[spot.pile].at(-1);
  if (!card) return { select: null };
  const top = { pile: spot.pile, card: table.view.piles[spot.pile].at(-1) };
  const from = spot.pile.startsWith("t") ? { pile: spot.pile, card } : top;
  const moves = movesFrom(table, from);
  if (!moves.length) {
    const remark = _("{the_card} has nowhere to go yet.", { the_card: theCard(from.card ?? card) });
    return { remark: capital(remark), about: from };
  }
  const home = moves.find((move) => isFoundation(move.target));
  const onlyGaps = moves.every((move) => !table.view.piles[move.target].length);
  // A card comes down from a foundation only on purpose.
  const plain = !isFoundation(spot.pile) && (home || moves.length === 1 || onlyGaps);
  return plain ? play(home ?? moves[0]) : { select: from };
}

/** @type {Game} */
const klondike = {
  look: "plain",
  layout,
  caption,
  tap,
  press: (table, pile) => (pile === "stock" ? playNamed(table, "d") : pickUp(table, pile)),
  carriesRuns: (pile) => pile.startsWith("t"),
  standsFor: (target, other) => target === other || (isFoundation(target) && isFoundation(other)),
  forgivesDrops: true,
  reasonsBeginWithMove: true,
  showsTargets: () => true,
  keys: {
    d: "stock",
    w: "w",
    f: FOUNDATIONS[0],
    ...Object.fromEntries(COLUMNS.map((name) => [name[1], name])),
  },
  names(pile) {
    const named = { number: pile[1], suit: suitName(pile[1]) };
    if (pile === "stock") return [_("Stock"), _("the stock")];
    if (pile === "w") return [_("Waste"), _("the waste")];
    if (!isFoundation(pile)) return [_("Pile {number}", named), _("pile {number}", named)];
    return [_("Foundation of {suit}", named), _("the foundation of {suit}", named)];
  },
  describe({ draw, passes, scoring }) {
    const parts = [
      draw === 1 ? _("Draw 1") : _("Draw 3"),
      typeof passes === "number" && ngettext("{count} pass", "{count} passes", passes),
      scoring === "vegas" && _("Vegas"),
    ];
    return parts.filter(Boolean).join(" · ");
  },
};
export default klondike;
