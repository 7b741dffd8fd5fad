/** How Calculation and Sir Tommy lie on the table, and what a tap means there. */

import { rankLabel } from "../../cards/art.js";
import { icon, make } from "../../dom.js";
import { _ } from "../../language.js";
import { settings } from "../../settings.js";
import { clamp, heaped, STRIP, squared, TALL } from "../geometry.js";
import { carry, movesFrom, pickUp, play } from "../plans.js";

/** @import {Box, Game, Layout, Piles, Place, Point} from "../types.js" */

const FOUNDATIONS = ["f1", "f2", "f3", "f4"];
/** How far a pile too long for one column steps to the right: enough to show a 10. */
const SIDESTEP = 0.44;
/** Kept free under each waste pile, as a place to tap. */
const LANDING = 40;
const SMALLEST = 20;

/** @param {string} pile */
const isWaste = (pile) => pile.startsWith("w");

/** Whether each sequence stands beside its foundation, and not below it.
 * @param {{width: number, height: number}} room */
const isWide = (room) => room.width > 560 && room.width > 1.2 * room.height;

/** The largest cards with which every waste card shows its rank. @type {Game["layout"]} */
function layout(piles, room) {
  const across = isWide(room) ? room.width / 11.2 : room.width / 5 - 9;
  const widest = Math.floor(Math.min(across, room.height / (isWide(room) ? 6.3 : 7), 132));
  // A pile in one column is easier to read, so cards shrink a little before it winds.
  for (let width = widest; ; width--) {
    const { fits, winds, laid } = layoutWith(width, piles, room);
    if (width <= SMALLEST || (fits && (!winds || width <= 0.8 * widest))) {
      return { width, height: width * TALL, piles: laid };
    }
  }
}

/** @param {number} width @param {Piles} piles @param {{width: number, height: number}} room */
function layoutWith(width, piles, room) {
  const height = width * TALL;
  const margin = clamp(6, room.height * 0.02, 18);
  const beside = isWide(room);
  const stockLane = width * (beside ? 1.5 : 1) + 8;
  const lane = Math.min((room.width - stockLane - 4) / 4, width * (beside ? 2.6 : 1.6));
  const left = (room.width - stockLane - 4 * lane) / 2;
  const start = left + stockLane;
  const panelHeight = beside ? height : settings.sequences ? clamp(66, lane * 0.66, 100) : 26;
  const second = height + 2 * margin + (beside ? margin : panelHeight + 6);

  const inset = beside ? 14 : 4;
  const stock = { x: left + inset, y: margin };
  // On a narrow screen five or six piles need the whole width, so the turned card moves up.
  const packed = !beside && "w5" in piles;
  const turned = { x: left + inset, y: packed ? second - height - margin : second };
  const zone = (/** @type {Point} */ { y }, tall = height + margin) => ({
    x: left,
    y: y - margin / 2,
    width: stockLane - 4,
    height: tall,
  });
  /** @type {Layout["piles"]} */
  const laid = {
    stock: {
      base: stock,
      zone: zone(stock, turned.y - stock.y),
      places: heaped(stock, piles.stock.length, width),
      panel: {
        x: stock.x,
        y: packed ? margin + 4 : margin + height - (beside ? 30 : -3),
        width,
        height: 24,
      },
    },
    s: {
      base: turned,
      zone: zone(turned),
      places: squared({ ...turned, raised: true }, piles.s.length),
    },
  };
  FOUNDATIONS.forEach((name, n) => {
    const x = start + n * lane;
    const base = { x: x + (beside ? 4 : (lane - width) / 2), y: margin };
    laid[name] = {
      base,
      zone: { x, y: margin / 2, width: lane, height: second - margin },
      places: squared(base, piles[name].length),
      panel: beside
        ? { x: base.x + width + 6, y: margin, width: lane - width - 20, height }
        : { x: x + 1, y: margin + height + 3, width: lane - 2, height: panelHeight },
    };
  });
  const x = packed ? left : start;
  const area = { x, y: second, width: start + 4 * lane - x, height: room.height - second };
  const wastes = layWastes(piles, area, width, beside);
  return { ...wastes, laid: { ...laid, ...wastes.laid } };
}

/** @param {Piles} piles @param {Box} area @param {number} width @param {boolean} flushLeft */
function layWastes(piles, area, width, flushLeft) {
  const names = Object.keys(piles).filter(isWaste);
  const spare = area.height - width * TALL - LANDING;
  const rows = Math.max(1, Math.floor(spare / (STRIP * width)) + 1);
  const extra = names.map(
    (name) => Math.max(0, Math.ceil(piles[name].length / rows) - 1) * SIDESTEP * width,
  );
  // Piles keep their even lanes until one outgrows its own.
  const even = area.width / names.length;
  const shared = (area.width - extra.reduce((a, b) => a + b)) / names.length;
  const crowded = Math.max(...extra) + width + 4 > even;
  /** @type {Layout["piles"]} */
  const laid = {};
  let x = area.x;
  names.forEach((name, n) => {
    const lane = crowded ? shared + extra[n] : even;
    const slack = (lane - width - extra[n]) / 2;
    const base = { x: x + (flushLeft ? Math.min(4, slack) : slack), y: area.y };
    const places = winding(base, piles[name].length, rows, width, spare);
    const lowest = Math.max(area.y, ...places.map((place) => place.y)) + width * TALL;
    laid[name] = {
      base,
      places,
      zone: { x, y: area.y - 3, width: lane, height: area.height },
      panel: { x: base.x, y: lowest + 4, width: width + extra[n], height: LANDING - 8 },
    };
    x += lane;
  });
  return { fits: spare > 0 && shared >= width + 3, winds: extra.some(Boolean), laid };
}

/** A pile that runs down, and goes on a step to the right when it reaches the bottom.
 * @param {Point} base @param {number} count @param {number} rows @param {number} width
 * @param {number} spare @returns {Place[]} */
function winding(base, count, rows, width, spare) {
  const step = Math.min(width * 0.4, spare / Math.max(1, Math.min(count, rows) - 1));
  const lastColumn = Math.floor((count - 1) / rows);
  return Array.from({ length: count }, (_, n) => ({
    x: base.x + Math.floor(n / rows) * SIDESTEP * width,
    y: base.y + (n % rows) * step,
    covered: Math.floor(n / rows) < lastColumn,
  }));
}

/** @type {Game["caption"]} */
function caption(pile, { view }, piles) {
  if (isWaste(pile)) {
    const open = view.moves.some((move) => move.target === pile);
    const slot = [icon("down"), make("small", {}, _("Waste"))];
    return {
      slot,
      panel: open && piles[pile].length ? [make("div", { class: "landing" }, icon("down"))] : [],
    };
  }
  const count = piles[pile].length;
  const sequence = "sequences" in view && view.sequences[pile];
  if (!sequence) {
    const tally = pile === "stock" && count ? [make("div", { class: "count" }, `${count}`)] : [];
    return { slot: [], panel: tally };
  }
  const step = make("b", {}, `+${sequence[0]}`);
  const next = count < sequence.length ? rankLabel(sequence[count]) : null;
  if (!settings.sequences) return { slot: [], panel: [make("div", { class: "step" }, step)] };
  const ranks = sequence.map((rank, n) =>
    make("span", { class: n < count ? "done" : n === count ? "next" : "" }, rankLabel(rank)),
  );
  const heading = make("div", { class: "step" }, step, make("i", {}, next ?? icon("check")));
  return {
    slot: [],
    panel: [heading, make("div", { class: "sequence" }, ...ranks)],
    spoken: next
      ? _("Needs {ranks}.", { ranks: sequence.slice(count).map(rankLabel).join(", ") })
      : _("Complete."),
  };
}

/** A pile's key, or a tap on its place, sends the turned card there. @type {Game["press"]} */
function press(table, pile) {
  if (pile === "s" || pile === "stock") return pickUp(table, "s");
  if (table.view.piles.s.length) return carry(calculation, table, { pile: "s" }, pile);
  if (isWaste(pile)) return pickUp(table, pile);
  const fitting = table.view.moves.filter((move) => move.target === pile);
  if (fitting.length === 1 && settings.sequences) return play(fitting[0]);
  return { remark: _("Choose a waste card first, and then its foundation."), about: { pile } };
}

/** @type {Game["tap"]} */
function tap(table, spot) {
  const { piles } = table.view;
  const onTop = spot.card && spot.card === piles[spot.pile].at(-1);
  if (!onTop || FOUNDATIONS.includes(spot.pile)) return press(table, spot.pile);
  // With the sequences hidden, working out where a card goes is the player's job.
  if (!settings.sequences) return { select: spot };
  const upward = movesFrom(table, spot).filter((move) => !isWaste(move.target));
  const sequences = "sequences" in table.view ? table.view.sequences : null;
  const alike = upward.every((m) => sequences?.[m.target][0] === sequences?.[upward[0].target][0]);
  if (upward.length && alike) return play(upward[0]);
  if (upward.length || spot.pile === "s") return { select: spot };
  if (piles.s.length) return press(table, spot.pile);
  return { remark: _("No foundation needs that card yet."), about: spot };
}

/** @type {Game} */
const calculation = {
  look: "counting",
  layout,
  caption,
  tap,
  press,
  carriesRuns: () => false,
  standsFor: (target, other) => target === other,
  forgivesDrops: false, // a near miss of a foundation must not park the card
  reasonsBeginWithMove: false,
  showsTargets: () => settings.sequences,
  keys: {
    ...Object.fromEntries([..."qwer"].map((key, n) => [key, FOUNDATIONS[n]])),
    ...Object.fromEntries([..."123456"].map((key) => [key, `w${key}`])),
  },
  names(pile) {
    const named = { number: pile[1] };
    if (pile === "stock") return [_("Stock"), _("the stock")];
    if (pile === "s") return [_("Turned card"), _("the turned card")];
    if (isWaste(pile)) return [_("Waste pile {number}", named), _("waste pile {number}", named)];
    return [
      _("Foundation counting in {number}s", named),
      _("the foundation counting in {number}s", named),
    ];
  },
  describe({ must_play, starters }) {
    const rule = must_play ? _("Play it if it fits") : _("Free choice");
    return starters ? rule : [rule, _("no starters")].join(" · ");
  },
};
export default calculation;
