/** The sheet at the end of a game: each person's own work, what it has earned, and last the cards. */

import { complain, request } from "../api.js";
import { confetti } from "../confetti.js";
import { avatar, find, icon, make, sleep } from "../dom.js";
import { _, listed, ngettext } from "../language.js";
import { earnedView } from "../rewards/earned.js";
import { household } from "../settings.js";
import { countOf, tookMost } from "./count.js";
import { narrator } from "./narrator.js";

/** @import {NewlyLearned} from "tallydeck/api" */
/** @import {Player, Table} from "./types.js" */
/** @typedef {Awaited<ReturnType<typeof earnedView>> & {seat: number}} Earned */

/** Fewer answers than this, all right, are no perfect game. */
const FEWEST_FOR_PERFECT = 5;
/** How many facts each person is shown, where one, two, three or four share the sheet. */
const MOST_CHIPS = [6, 3, 3, 2];
/** The sheet waits this long for Python, and then opens with what the table itself says. */
const PATIENCE_MS = 1500;

/** Counts the fillings, so that a late reply does not fill a later game's sheet. */
let filling = 0;

/** @param {Player} player */
const isPerfect = ({ asked, right_first, status }) =>
  status !== "conceded" && (asked ?? 0) >= FEWEST_FOR_PERFECT && right_first === asked;

/** Those whose marks this screen is shown, in the order of their seats. @param {Table} table */
const workers = ({ view }) => view.seats.filter((player) => player.asked);

/** @param {Player} player */
const marksOf = ({ asked, right_first }) =>
  _("{right} of {asked} right first time", { right: right_first ?? 0, asked: asked ?? 0 });

/** Fill the sheet, and give what it says. @param {Table} table @returns {Promise<string>} */
export async function prepareEnding(table) {
  const turn = ++filling;
  const people = workers(table);
  let words = draw(table, [], []);
  const learned = people.length ? request("GET", `/api/wars/${table.id}/learned`) : [];
  const filled = Promise.all([learned, earnedBy(table)]).then(([facts, earned]) => {
    if (turn === filling) words = draw(table, facts, earned);
  }, complain);
  await Promise.race([filled, sleep(PATIENCE_MS)]);
  return words;
}

/** Confetti is for the people at this screen: for a perfect game, or for taking the most cards.
 * @param {Table} table @param {string} words */
export function celebrate(table, words) {
  const { mine, seats, view } = table;
  const won = mine.some((seat) => view.winners.includes(seat) && !seats[seat - 1].away);
  if (won || workers(table).some(isPerfect)) confetti();
  narrator.finish(words);
}

/** Guests and pupils have no collection. @param {Table} table @returns {Promise<Earned[]>} */
function earnedBy(table) {
  const views = workers(table).flatMap(({ seat }) => {
    const profile = household.profiles.find(({ id }) => id === table.seats[seat - 1].profile);
    return profile ? earnedView(profile.id).then((view) => ({ ...view, seat })) : [];
  });
  return Promise.all(views);
}

/** @param {Table} table @param {NewlyLearned[]} learned @param {Earned[]} earned */
function draw(table, learned, earned) {
  const people = workers(table);
  const alone = people.length === 1;
  const title = headline(table, people);
  const factsOf = (/** @type {Player} */ { seat }) => learned.find((each) => each.seat === seat);
  find("#ended").dataset.people = people.length > MOST_CHIPS.length ? "many" : `${people.length}`;
  find("#ended-title").textContent = title;
  find("#portrait").replaceChildren(...(alone ? [portrait(table, people[0])] : []));
  const items = people.map((player) => workOf(table, player, factsOf(player), people.length));
  find("#work").replaceChildren(...items);
  const crowd = people.length > 2;
  find("#earnings").replaceChildren(
    ...(crowd ? [] : earned.map((each) => earnings(table, each, alone))),
  );
  for (const { element, seat } of crowd ? earned : [])
    items[people.findIndex((player) => player.seat === seat)].append(linkToGift(element));
  find("#count").replaceChildren(...countOf(table));
  const own = alone
    ? [`${marksOf(people[0])}.`, inWords(factsOf(people[0])), earned[0]?.words]
    : [];
  return [title, ...own, tookMost(table)].filter(Boolean).join(" ");
}

/** @param {Table} table @param {Player[]} people */
function headline({ mine, seats }, people) {
  const names = listed(people.map(({ seat }) => seats[seat - 1].name));
  if (people.length > 2 || (!people.length && mine.length > 1)) return _("Well played, everyone!");
  if (!people.length) return _("The count");
  return people.every(isPerfect)
    ? _("Perfect, {names}!", { names })
    : _("Well played, {names}!", { names });
}

/** @param {Table} table @param {Player} player */
function portrait({ seats }, player) {
  const face = make("span", { class: "portrait" }, avatar(seats[player.seat - 1].picture));
  if (isPerfect(player)) face.append(icon("star", "icon perfect"));
  return face;
}

/** @param {Table} table @param {Player} player @param {NewlyLearned | undefined} learned
 * @param {number} people */
function workOf(table, player, learned, people) {
  const { name } = table.seats[player.seat - 1];
  const who = make("b", { class: people === 1 ? "unseen" : "" }, name);
  const marks = make("p", { class: "marks" }, who, make("span", {}, marksOf(player)));
  const item = make("li", {}, people === 1 ? "" : portrait(table, player), marks);
  const facts = [...(learned?.by_heart ?? []), ...(learned?.worked_out ?? [])];
  if (!learned || !facts.length) return item;
  const most = MOST_CHIPS[people - 1] ?? 0;
  const chips = facts.slice(0, most).map((fact, n) => chip(fact, n < learned.by_heart.length));
  if (most && facts.length > most) chips.push(make("small", {}, `+${facts.length - most}`));
  const count = ngettext("{count} new fact", "{count} new facts", facts.length);
  if (people === 1) item.append(make("p", { class: "learned" }, inWords(learned)));
  item.append(make("p", { class: "chips" }, ...(most ? chips : [make("small", {}, count)])));
  return item;
}

/** @param {string} fact @param {boolean} byHeart */
function chip(fact, byHeart) {
  const mark = byHeart
    ? [icon("star"), make("span", { class: "unseen" }, _("By heart:"), " ")]
    : [];
  return make("span", { class: byHeart ? "chip by-heart" : "chip" }, ...mark, fact);
}

/** @param {NewlyLearned | undefined} learned */
function inWords(learned) {
  const [known, reached] = [learned?.by_heart.length ?? 0, learned?.worked_out.length ?? 0];
  const sentences = [
    known && ngettext("You know {count} more by heart", "You know {count} more by heart", known),
    reached && ngettext("You can work out {count} more", "You can work out {count} more", reached),
  ];
  return sentences.flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(" ");
}

/** @param {Table} table @param {Earned} earned @param {boolean} alone */
function earnings({ seats }, { element, seat }, alone) {
  const { name, picture } = seats[seat - 1];
  const about = { role: "group", "aria-label": name };
  return make("div", about, alone ? "" : avatar(picture), element);
}

/** A crowd leaves room only for a new prize's picture, which leads to the collection.
 * @param {HTMLElement} earned */
function linkToGift(earned) {
  const prize = earned.querySelector(".gift img");
  if (!prize) return "";
  const href = find("a", earned).getAttribute("href") ?? "";
  return make("a", { class: "to-gift", href, "aria-label": _("A new prize!") }, prize.cloneNode());
}
