/** What stands around the cards: the heading, the buttons, the notices and the dialogs. */

import { reasonOf, request } from "../api.js";
import { copy, find, findAll, onActions, openDialog } from "../dom.js";
import "../keyboard-options.js";
import { _ } from "../language.js";
import { goTo, setLink } from "../root.js";
import { settings } from "../settings.js";
import "../sound.js";
import { linkTo } from "./address.js";

/** @import {Game, Table} from "./types.js" */

/** False for a command whose button is dimmed or gone, as it may be by the second of two presses.
 * @param {Table} table @param {string} action */
export function isPossible({ can_undo, can_redo, can_finish, outcome }, action) {
  const possible = { undo: can_undo, redo: can_redo, finish: can_finish, hint: outcome !== "won" };
  return /** @type {Record<string, boolean>} */ (possible)[action] ?? true;
}

/** @param {Game} game @param {Table} table */
export function drawMenus(game, table) {
  const subtitle = [titleOf(table), game.describe(table.options)];
  find("#subtitle").textContent = subtitle.filter(Boolean).join(" · ");
  find("#moves output").textContent = String(table.moves);
  find("#score output").textContent = String(table.score).replace("-", "−");
  find("#moves").hidden = !settings.score;
  find("#score").hidden = !settings.score || table.score === null;
  const next = table.next_card;
  find("#next-card").hidden = !settings.next_card || !next?.unseen;
  find("#next-card output").textContent = next ? _("{helpful} in {unseen}", next) : "";
  find("#clock").hidden = !settings.clock;
  placeMute();
  for (const action of ["undo", "redo", "hint"]) {
    const enabled = isPossible(table, action);
    // Not `disabled`: that would drop the keyboard's focus, and lose a tap made ahead of the server.
    find(`.toolbar [data-do=${action}]`).setAttribute("aria-disabled", String(!enabled));
  }
  find("#finish").hidden = !table.can_finish;
  for (const link of findAll("a.results")) {
    link.hidden = !table.challenge;
    if (table.challenge) setLink(link, `/challenge/${table.challenge}`);
  }
  drawNotices(table);
}

/** A narrow heading has no room for it beside three gauges, so it then heads the menu. */
function placeMute() {
  const isCrowded = innerWidth < 768 && findAll(".gauge:not([hidden])").length > 2;
  const [mute, after] = [find("[data-do=mute]"), find(isCrowded ? "#menu-title" : "#clock")];
  if (mute.previousElementSibling !== after) after.after(mute);
}

/** @param {Table} table */
function titleOf({ cards, daily, grade, guided, number, winnable }) {
  if (guided) return _("Guided game");
  if (daily) return _("Deal of the day");
  if (cards) return _("Your own deal");
  const kind = grade ? _("grade {grade}", { grade }) : winnable && _("winnable");
  return [_("Deal {number}", { number: `${number}` }), kind].filter(Boolean).join(" · ");
}

/** @param {Table} table */
function drawNotices(table) {
  const guiding = table.guided && table.outcome !== "won";
  find("#stuck").hidden = !table.stuck;
  find("#guide").hidden = !guiding || table.stuck;
  setText(
    "#stuck strong",
    table.outcome === "lost" ? _("No move is left.") : _("No useful move is left."),
  );
  setText("#guide strong", table.advice?.reason ?? "");
  setText("#guide span", table.lesson ?? "");
}

/** Rewriting the same words would make a screen reader repeat them.
 * @param {string} selector @param {string} text */
function setText(selector, text) {
  if (find(selector).textContent !== text) find(selector).textContent = text;
}

/** @param {Table} table */
export function openShare(table) {
  /** @type {HTMLInputElement} */
  const field = find("#share input");
  field.value = linkTo({ ...table, guided: false });
  find("#share b").textContent = String(table.number);
  find("#share-number").hidden = table.number === null;
  find("#share [role=status]").textContent = "";
  openDialog("share");
  field.select();
}

export async function copyLink() {
  find("#share [role=status]").textContent = await copy(find("#share input"));
}

/** @param {Table} table */
export async function challengeFriends(table) {
  try {
    const { id } = await request("POST", `/api/solitaires/${table.id}/challenge`);
    goTo(`/challenge/${id}`);
  } catch (error) {
    find("#share [role=status]").textContent = reasonOf(error);
  }
}

onActions({ settings: () => openDialog("settings-dialog") });
