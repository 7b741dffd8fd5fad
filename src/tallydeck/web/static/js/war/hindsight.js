/** After a wild skirmish: how close each person came, with a nudge and the best answer on request. */

import { request } from "../api.js";
import { avatar, find, icon, make } from "../dom.js";
import { _ } from "../language.js";
import { expression, unfolded, value } from "./typeset.js";

/** @import {Hindsight, Table} from "./types.js" */

let asked = "";

/** It is asked for beside the moves, and never holds one up. @param {Table} table */
export async function lookBack(table) {
  const { last } = table.view;
  const round = `${table.id} ${last?.round}`;
  if (round === asked) return;
  asked = round;
  const button = find("#hindsight-button");
  button.hidden = true;
  if (!last) return;
  const hands = await request("GET", `/api/wars/${table.id}/hindsight`).catch(() => []);
  if (round !== asked || !hands.length) return;
  const better = hands.some(({ beaten }) => beaten);
  const proved = hands.every((hand) => hand.proved);
  const praise = proved ? _("Last hand: the best!") : _("Last hand: nothing better found");
  button.replaceChildren(
    icon(better ? "hint" : "star"),
    better ? _("Last hand: could be better") : praise,
  );
  button.hidden = false;
  find("#hindsight ul").replaceChildren(...hands.map((hand) => item(table, hand)));
}

/** @param {Table} table @param {Hindsight} hand */
function item({ seats, variant }, hand) {
  const { name, picture } = seats[hand.seat - 1];
  const mine = make(
    "p",
    { class: "mine" },
    avatar(picture),
    make("span", { class: "unseen" }, `${name}: `),
    make("span", {}, expression(hand.expression), " = ", make("b", {}, value(hand.value))),
  );
  if (!hand.beaten) {
    const praise = hand.proved ? _("Nothing beats that.") : _("Tallydeck found nothing better.");
    return make("li", {}, mine, make("p", {}, praise));
  }
  const percent = Math.min(99, Math.round(100 * (hand.share ?? 0)));
  const opening =
    variant.goal === "greatest" ? _("These cards can make") : _("These cards can get to");
  const closeness = percent ? _("You made {percent}% of that.", { percent }) : "";
  const fold = (/** @type {string} */ title, /** @type {Node} */ content) =>
    make("details", {}, make("summary", {}, title), content);
  return make(
    "li",
    {},
    mine,
    make("p", {}, `${opening} `, make("b", {}, value(hand.best)), `. ${closeness}`),
    fold(_("A nudge"), make("p", {}, hand.nudge)),
    fold(
      hand.proved ? _("The best answer") : _("The best answer found"),
      unfolded(hand.steps, hand.best),
    ),
  );
}
