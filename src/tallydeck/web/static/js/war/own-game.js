/** One seat's own game and facts, in the set-up of a mixed table. */

import { make, option } from "../dom.js";
import { _ } from "../language.js";
import { nameOfTables, tableChooser } from "./table-chooser.js";

/** @import {Offered} from "./table-options.js" */
/** @typedef {{variant: Offered, tables: number[], highest: number}} OwnGame */

const HIGHEST = [5, 7, 10, 12];

/** @param {OwnGame} own */
function factsInShort({ variant, tables, highest }) {
  if (variant.practised && tables.length) return nameOfTables(variant, tables);
  return _("Up to {highest}", { highest });
}

/** @param {OwnGame} own @param {number} number @param {() => void} onChange */
function highestChooser(own, number, onChange) {
  const labels = HIGHEST.map((highest) => {
    const radio = make("input", { type: "radio", name: `highest-${number}` });
    radio.checked = highest === own.highest;
    radio.addEventListener("change", () => {
      own.highest = highest;
      onChange();
    });
    return make("label", {}, radio, make("span", {}, `${highest}`));
  });
  const row = make("div", { class: "choices" }, ...labels);
  return make("fieldset", {}, make("legend", {}, _("Highest card")), row);
}

/** Its controls change `own`. @param {OwnGame} own @param {number} number @param {Offered[]} offered */
export function ownGameChooser(own, number, offered) {
  const games = offered.map(({ id, name }) => option(id, name));
  const game = make("select", { "aria-label": _("Game of seat {number}", { number }) }, ...games);
  const inShort = make("span");
  const whose = make("span", { class: "unseen" }, _("Facts of seat {number}:", { number }), " ");
  const opener = make("button", { type: "button", class: "button" }, whose, inShort);
  const facts = make("div", { class: "own-facts" });
  const describe = () => {
    inShort.textContent = factsInShort(own);
  };
  const open = (/** @type {boolean} */ isOpen) => {
    facts.hidden = !isOpen;
    opener.setAttribute("aria-expanded", `${isOpen}`);
  };
  const drawFacts = () => {
    const tables = tableChooser(own.variant, own.tables, (chosen) => {
      own.tables = chosen;
      describe();
    });
    facts.replaceChildren(
      own.variant.practised ? tables : "",
      highestChooser(own, number, describe),
    );
    describe();
  };
  game.value = own.variant.id;
  game.addEventListener("change", () => {
    own.variant = offered[game.selectedIndex];
    own.tables = [];
    drawFacts();
  });
  opener.addEventListener("click", () => open(!!facts.hidden));
  open(false);
  drawFacts();
  return make("div", { class: "own-game" }, game, opener, facts);
}
