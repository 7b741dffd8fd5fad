/** Choosing a War: the variant, its facts, and the table's options. */

import { reasonOf, request } from "../api.js";
import { fillForm, find, findAll, findForm, onActions, openDialog } from "../dom.js";
import { _ } from "../language.js";
import { goTo, isServed, setLink } from "../root.js";
import { formOf } from "./forms.js";
import { ownGameChooser } from "./own-game.js";
import { drawSeats, seating, seats } from "./setup-seats.js";
import { TABLES, tableChooser } from "./table-chooser.js";
import { readTable, showOptionsOf } from "./table-options.js";

/** @import {SeatBody} from "tallydeck/api" */
/** @import {OwnGame} from "./own-game.js" */
/** @import {Offered} from "./table-options.js" */

/** `options`, `deck` and `last` are of the last table.
 * @type {{variants: Record<string, Offered>, options: {variant: string},
 *   deck: object, last: {mixed: boolean, tables: number[]}}} */
const { variants, options, deck, last } = JSON.parse(find("#setup-data").textContent ?? "");
const form = findForm("#setup form");
const mixable = findAll(".tile")
  .map((tile) => variants[tile.dataset.variant ?? ""])
  .filter(({ hands }) => hands[0] === 2);
const lastGames = new Map(
  last.mixed ? seats.filter((seat) => !seat.computer).map((seat) => [seat, lastGameOf(seat)]) : [],
);
/** @type {Map<SeatBody, OwnGame>} */
let ownGames = new Map();
let variant = variants.addition;
/** @type {number[]} */
let tables = [];

/** @param {SeatBody} seat @returns {OwnGame} */
function lastGameOf(seat) {
  const played = variants[seat.variant ?? options.variant];
  return { variant: played, tables: seat.tables ?? [], highest: seat.highest ?? 10 };
}

const people = () => seats.filter((seat) => !seat.computer);
const canMix = () => mixable.includes(variant) && people().length > 1;
const isMixed = () => canMix() && new FormData(form).has("mixed");

/** A seat starts with what has been chosen for the table. @param {SeatBody} seat */
function ownGameOf(seat) {
  const highest = Number(new FormData(form).get("highest"));
  const own = ownGames.get(seat) ?? { variant, tables, highest };
  ownGames.set(seat, own);
  return own;
}

/** At a mixed table, the computer has the first person's game. @param {SeatBody} seat */
function withItsFacts(seat) {
  if (!isMixed())
    return { ...seat, variant: null, highest: null, tables: tables.length ? tables : null };
  const own = ownGameOf(seat.computer ? people()[0] : seat);
  return { ...seat, ...own, variant: /** @type {SeatBody["variant"]} */ (own.variant.id) };
}

/** @param {boolean} mixed */
function showHeading(mixed) {
  const rule = find(`.tile[data-variant="${variant.id}"] .rule`).textContent;
  find("#setup h2").textContent = mixed ? _("A mixed table") : variant.name;
  find("#setup-rule").textContent = mixed ? _("Each hand fills a meter. The fullest wins.") : rule;
  setLink(find("#setup-link"), mixed ? "/learn/war#mixed" : `/learn/war/${variant.id}`);
}

function showWhatApplies() {
  const mixed = isMixed();
  showHeading(mixed);
  showOptionsOf(variant, mixed || tables.length > 0);
  find("#mixed-switch").hidden = !canMix();
  find("#compare-switch").hidden = mixed || !formOf(variant).choices.includes("compare");
  for (const part of findAll("#deck, #highest")) part.hidden = mixed;
  if (mixed) find("#tables").hidden = true;
  if (mixed) find("#practice-switch").hidden = false;
}

/** The last table's facts are offered again only with its game.
 * @param {string} id @param {number[]} [asked] */
function choose(id, asked) {
  variant = variants[id];
  const again = id === options.variant && !asked;
  tables = variant.practised ? (asked ?? (again ? last.tables : [])) : [];
  ownGames = new Map(again ? lastGames : []);
  find("#tables").replaceChildren(
    tableChooser(variant, tables, (chosen) => {
      tables = chosen;
      useADeckThatFits();
      showWhatApplies();
    }),
  );
  find("#hand-size").hidden = variant.hands.length < 2;
  for (const label of findAll("#hand-size label")) {
    label.hidden = !variant.hands.includes(Number(find("input", label).getAttribute("value")));
  }
  find("#hand-advice").hidden = variant.goal === "greatest";
  find("[role=alert]", form).textContent = "";
  fillForm(form, { hand: variant.hands[0], mixed: again && last.mixed });
  useADeckThatFits();
  drawSeats();
  openDialog("setup");
}

/** The challenge deck runs from 3 to 9. */
function useADeckThatFits() {
  const beyond = tables.some((table) => table < 3 || table > 9);
  if (beyond || new FormData(form).get("highest") === "12") fillForm(form, { deck: "standard" });
}

function chosenTable() {
  const chosen = new FormData(form);
  const table = readTable(variant, chosen, isMixed() || tables.length > 0);
  const hand = variant.hands.length > 1 ? Number(chosen.get("hand")) : null;
  const seated = seats.map(withItsFacts);
  if (!isMixed())
    return {
      ...table,
      options: { ...table.options, hand, deck: `${chosen.get("deck")}` },
      seats: seated,
    };
  const practised = people().some((seat) => ownGameOf(seat).variant.practised);
  const highest = Math.max(...people().map((seat) => ownGameOf(seat).highest));
  return { ...table, highest, practice: practised && chosen.has("practice"), seats: seated };
}

seating.hasLevels = () => formOf(variant).choices.includes("levels");
seating.below = (seat, number) =>
  isMixed() && !seat.computer ? ownGameChooser(ownGameOf(seat), number, mixable) : "";
seating.onDrawn = showWhatApplies;

onActions({ choose: (button) => choose(button.dataset.variant ?? "") });
find("#mixed-switch").addEventListener("change", () => drawSeats());
find("#highest").addEventListener("change", useADeckThatFits);
find("#deck").addEventListener("change", () => {
  if (new FormData(form).get("highest") === "12") fillForm(form, { highest: 10 });
});

// The form stays busy while the page is left, so that a second tap opens no second table.
addEventListener("pageshow", () => form.removeAttribute("aria-busy"));
form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  try {
    goTo(`/war?table=${(await request("POST", "/api/wars", chosenTable())).id}`);
  } catch (error) {
    form.ariaBusy = "false";
    find("[role=alert]", form).textContent = reasonOf(error);
  }
});

find("#grade select").addEventListener("change", ({ target }) => {
  const grade = target instanceof HTMLSelectElement ? target.value : "";
  for (const tile of findAll("[data-grades]")) tile.hidden = !tile.dataset.grades?.includes(grade);
  for (const topic of findAll(".topic")) topic.hidden = !topic.querySelector("li:not([hidden])");
});

fillForm(form, { ...options, ...deck });
const query = new URLSearchParams(location.search);
const asked = query.get("variant") ?? "";
if (isServed && query.has("friend"))
  seats.splice(1, 8, { ...seats[1], profile: null, computer: null, remote: true });
const named = query.getAll("tables").flatMap((list) => list.split(",").map(Number));
if (Object.hasOwn(variants, asked))
  choose(asked, named.length ? TABLES.filter((table) => named.includes(table)) : undefined);
