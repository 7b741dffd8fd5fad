/** The sheets around the table: the school year, a game's introduction, and the day's end.
 * Each says itself aloud, and has one large button to go on with, for a child who cannot read. */

import { complain, request } from "../api.js";
import { confetti } from "../confetti.js";
import { closeDialogs, dialog, find, make, onActions, openDialog } from "../dom.js";
import { _, ngettext } from "../language.js";
import { companionOf } from "../rewards/companion.js";
import { earnedView } from "../rewards/earned.js";
import { household, settings } from "../settings.js";
import { play } from "../sound.js";
import { hush, readAloud, speak, speakOnTouch } from "../speech.js";
import { formOf } from "../war/forms.js";
import { termsOf } from "../war/typeset.js";

/** @import {DaysWork, Game, LegAtTable, Practice} from "tallydeck/api" */

/** Up to this school year, questions are read aloud unless a grown-up turns that off. */
const LAST_YEAR_SPOKEN = 1;
const MOST_FACTS_SHOWN = 6;

/** What the open sheet says. */
let words = "";
let closed = () => {};

/** @param {string} name @param {(string | false)[]} sentences @returns {Promise<void>} */
function open(name, ...sentences) {
  words = sentences.filter(Boolean).join(" ");
  find("[data-do=say]", dialog(name)).dataset.say = words;
  document.body.classList.add("between-games");
  openDialog(name);
  return new Promise((resolve) => {
    closed = resolve;
  });
}

function close() {
  words = "";
  hush();
  closeDialogs();
  document.body.classList.remove("between-games");
  closed();
}

export function askYear() {
  const chosen = open("year", _("How old are you?"), _("Tap your number."));
  if (settings.sound) readAloud(words); // Nobody knows yet whether this child can read.
  return chosen;
}

/** @param {HTMLElement} button */
async function chooseYear({ dataset }) {
  const sheet = dialog("year");
  if (sheet.ariaBusy === "true") return;
  sheet.ariaBusy = "true";
  const school_year = Number(dataset.year);
  const change = { school_year, speak: settings.speak || school_year <= LAST_YEAR_SPOKEN };
  await request("PATCH", `/api/profiles/${household.present.id}`, { settings: change }).then(() => {
    Object.assign(settings, change);
    close();
  }, complain);
  sheet.ariaBusy = "false";
}

/** @param {Practice} practice @param {LegAtTable} leg @param {Practice} [before] */
export async function introduce(practice, leg, before) {
  const { variant, rule } = leg.game;
  const leadIn = leadInTo(practice, leg, before);
  const companion = await companionOf(settings);
  find("#start .example").replaceChildren(...(companion ? [companion] : []), ...example(leg.game));
  find("#start .lead-in").textContent = leadIn;
  find("#start h2").textContent = variant.name;
  find("#start .rule").textContent = rule;
  const begun = open("start", leadIn, `${variant.name}.`, rule, _("Tap the yellow button."));
  speak(words);
  await begun;
}

/** @param {Practice} practice @param {LegAtTable} leg @param {Practice} [before] */
function leadInTo({ is_placing, legs_finished }, { is_review, table }, before) {
  if (is_placing) return before ? _("Now try this one.") : _("Let’s find the right game for you.");
  if (before?.is_placing) return _("We have found your game!");
  if (is_review) return _("A quick look back.");
  if (before) return _("On to your game.");
  return legs_finished || table.view.round > 1 ? _("Let’s carry on.") : _("Today’s game.");
}

/** A hand as it will lie on the table, but in one row. @param {Game} game */
function example({ example: cards, expression, variant }) {
  const { layout, sign } = formOf(variant);
  const look = variant.signed ? "signed" : "war";
  const between = layout === "stacked" ? "/" : sign;
  const row = cards.flatMap((card, n) => [
    ...(n && between ? [make("b", {}, between)] : []),
    make("playing-card", card === "?" ? { look } : { card, look }),
  ]);
  if (layout === "equation") row.push(make("b", {}, `=\u00a0${termsOf({ expression }).total}`));
  return row;
}

/** @param {DaysWork} work @param {boolean} isFresh The day has only now been finished. */
export async function showWork({ right, asked, by_heart, worked_out, next_game }, isFresh) {
  const earned = await earnedView(household.present.id);
  const marks = _("{right} of {asked} right first time", { right, asked });
  const next = next_game
    ? _("Next time, a new game: {game}.", { game: next_game.variant.name })
    : _("See you next time.");
  const [known, reached] = [by_heart.length, worked_out.length];
  const learned = known
    ? ngettext("You know {count} more by heart", "You know {count} more by heart", known)
    : reached > 0 &&
      ngettext("You can work out {count} more", "You can work out {count} more", reached);
  const all = known ? by_heart : worked_out;
  const facts = all.slice(0, MOST_FACTS_SHOWN);
  if (all.length > facts.length) facts.splice(-1, 1, `+${all.length - facts.length + 1}`);
  const chips = make("ul", { class: "bare-list" }, ...facts.map((fact) => make("li", {}, fact)));
  find("#done .marks").textContent = marks;
  find("#done .learned").replaceChildren(...(learned ? [make("h3", {}, learned), chips] : []));
  find("#done .rewards").replaceChildren(earned.element);
  find("#done .next").textContent = next;
  open("done", _("Done for today!"), `${marks}.`, learned && `${learned}.`, earned.words, next);
  if (isFresh) {
    confetti();
    play("flourish");
  }
  speak(words);
}

onActions({ year: chooseYear, go: close });
speakOnTouch(document);
// Escape closes any dialog. For the introduction that means "go", and the others must stay.
for (const sheet of document.querySelectorAll("dialog"))
  sheet.addEventListener("close", () => {
    if (!words || document.querySelector("dialog[open]")) return;
    if (sheet.id === "start") close();
    else sheet.showModal();
  });
