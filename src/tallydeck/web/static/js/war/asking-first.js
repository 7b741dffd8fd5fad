/** The question that comes before a game is given up, stopped or started again. */

import { closeDialogs, find, onActions, openDialog } from "../dom.js";
import { _ } from "../language.js";

/** @import {Table} from "./types.js" */

let agreed = () => {};

onActions({
  agree() {
    const act = agreed;
    agreed = () => {};
    closeDialogs();
    act();
  },
});

/** @param {string} question @param {string} outcome @param {string} verb @param {() => void} act */
function ask(question, outcome, verb, act) {
  find("#sure-title").textContent = question;
  find("#sure-outcome").textContent = outcome;
  find("[data-do=agree]").textContent = verb;
  agreed = act;
  openDialog("sure");
}

/** @param {Table} table @param {number} seat @param {() => void} act */
export function askToConcede({ seats }, seat, act) {
  const player = { name: seats[seat - 1].name };
  const outcome = _("{name} leaves this game for good, and their cards count for nobody.", player);
  ask(_("Does {name} concede?", player), outcome, _("Concede"), act);
}

/** @param {() => void} act */
export function askToStop(act) {
  const outcome = _("The game ends now for everybody, and the cards are counted.");
  ask(_("Stop and count?"), outcome, _("Stop and count"), act);
}

/** @param {Table} table @param {() => void} act */
export function askToStartAgain({ shared }, act) {
  const outcome = shared
    ? _("This game ends now for everybody, by a count. Your friends can then join the rematch.")
    : _("You leave this game, and new cards are dealt.");
  ask(_("Start again?"), outcome, _("Start again"), act);
}
