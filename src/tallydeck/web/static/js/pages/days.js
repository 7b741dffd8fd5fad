/** The calendar: a month of deals of the day, and those of the day that is chosen. */

import { complain } from "../api.js";
import { calendarOf, markDeal, streakText, whenStale } from "../daily.js";
import { writeDay, writeMoment } from "../dates.js";
import { actionButton, find, findAll, icon, make, onActions } from "../dom.js";
import { _, capital, ngettext } from "../language.js";
import { underRoot } from "../root.js";
import { today } from "../today.js";

/** @import {Calendar, Day} from "tallydeck/api" */

/** @type {Record<string, string>} */
const TITLES = JSON.parse(find("#calendar").dataset.titles ?? "");
/** @type {Record<string, number>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const A_SUNDAY = "2026-01-04";
const FIRST_WEEKDAY = firstWeekday();

/** @type {Calendar | undefined} */
let calendar;
/** With none, the page follows today. */
let chosen = new URLSearchParams(location.search).get("day");
let requests = 0;

/** 0 is Sunday. Browsers say it in two ways, or not at all.
 * `navigator.language` will not do: on Linux it can be "C", which `Intl` refuses. */
function firstWeekday() {
  /** @typedef {{firstDay: number}} Week */
  /** @type {{getWeekInfo?: () => Week, weekInfo?: Week, language: string}} */
  const region = new Intl.Locale(Intl.DateTimeFormat().resolvedOptions().locale);
  return ((region.getWeekInfo?.() ?? region.weekInfo)?.firstDay ?? 1) % 7;
}

/** @param {string} day @param {number} days */
function after(day, days) {
  return new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
}

/** @param {string | null} day */
async function load(day) {
  const mine = ++requests;
  try {
    const month = await calendarOf(day ?? today());
    if (mine !== requests) return;
    calendar = month;
    drawMonth(month);
    choose(day ?? today());
  } catch (error) {
    complain(error);
    if (day && mine === requests) await load(null);
  }
}

/** @param {Calendar} calendar */
function drawMonth({ streak, best_streak, days, earlier, later }) {
  find("#streak b").textContent = streak ? streakText(streak) : _("Win today to start a streak.");
  find("#streak span").textContent =
    best_streak > streak ? _("Best: {count}", { count: best_streak }) : "";
  const won = days.filter((day) => day.won).length;
  find("#month-title").textContent = capital(
    writeDay(days[0].day, { month: "long", year: "numeric" }),
  );
  find("#month-won").textContent = ngettext("{count} day won", "{count} days won", won);
  // Not `disabled`: that would drop the keyboard's focus.
  find("[data-do=earlier]").setAttribute("aria-disabled", String(!earlier));
  find("[data-do=later]").setAttribute("aria-disabled", String(!later));
  const focused = find("#month tbody").contains(document.activeElement) && chosenButton()?.id;
  find("#month tbody").replaceChildren(...weeksOf(days));
  if (focused) document.getElementById(focused)?.focus();
  find("#calendar").setAttribute("aria-busy", "false");
}

/** @param {Day[]} days */
function weeksOf(days) {
  const first = days[0].day;
  const blanks = (new Date(first).getUTCDay() - FIRST_WEEKDAY + 7) % 7;
  const cells = Array.from({ length: blanks }, () => make("td"));
  for (let n = 0; after(first, n).startsWith(first.slice(0, 7)); n++)
    cells.push(days[n] ? dayCell(days[n], n + 1) : make("td", {}, `${n + 1}`));
  while (cells.length % 7) cells.push(make("td"));
  return Array.from({ length: cells.length / 7 }, (_row, week) =>
    make("tr", {}, ...cells.slice(7 * week, 7 * week + 7)),
  );
}

/** @param {Day} day @param {number} number */
function dayCell({ day, won, complete, on_time }, number) {
  const states = [
    writeDay(day, { day: "numeric", month: "long" }),
    won && (on_time ? _("Won on the day") : _("Won on another day")),
    complete && _("Both deals won"),
  ];
  const attributes = {
    id: `day-${day}`,
    class: [won && "won", on_time && "on-time", complete && "complete"].filter(Boolean).join(" "),
    "data-day": day,
    "aria-label": states.filter(Boolean).join(". "),
  };
  const button = actionButton("day", attributes, `${number}`);
  if (day === today()) button.setAttribute("aria-current", "date");
  return make("td", {}, button, won ? icon(complete ? "crown" : "check") : "");
}

const chosenButton = () => findAll("#month [aria-pressed=true]").at(0);

/** The address keeps the day, so that Back from its game comes here. @param {string} date */
function choose(date) {
  const day = calendar?.days.find((each) => each.day === date);
  if (!day) return;
  chosen = date === today() ? null : date;
  history.replaceState(history.state, "", underRoot(chosen ? `/days?day=${chosen}` : "/days"));
  for (const button of findAll("#month [data-day]")) {
    button.setAttribute("aria-pressed", String(button.dataset.day === date));
    button.tabIndex = button.dataset.day === date ? 0 : -1;
  }
  find("#day h2").textContent = chosen
    ? capital(writeDay(date, { weekday: "long", day: "numeric", month: "long" }))
    : _("Today");
  const links = day.deals.map((deal) => {
    const words = make("span", {}, make("b", {}, TITLES[deal.game]), " ", make("small"));
    const link = make("a", { class: "daily-deal" }, icon("check", "icon tick"), words);
    markDeal(link, deal, date);
    return link;
  });
  find("#day .daily-deals").replaceChildren(...links);
  find("#day .note").textContent = chosen ? noteOn(day) : "";
}

/** @param {Day} day */
function noteOn({ won, counts_until }) {
  if (counts_until)
    return _("A win still counts for your streak until {time}.", {
      time: writeMoment(counts_until),
    });
  return won ? "" : _("A win ticks this day, but is too late for a streak.");
}

/** @param {KeyboardEvent} event */
async function moveByKey(event) {
  const days = DAYS_BY_KEY[event.key];
  if (!calendar || !days || event.altKey) return;
  event.preventDefault();
  const day = after(chosen ?? today(), days);
  if (day > today() || (day < calendar.days[0].day && !calendar.earlier)) return;
  if (calendar.days.some((each) => each.day === day)) choose(day);
  else await load(day);
  chosenButton()?.focus();
}

function drawWeekdays() {
  const names = Array.from({ length: 7 }, (_name, n) => {
    const day = after(A_SUNDAY, FIRST_WEEKDAY + n);
    const abbr = writeDay(day, { weekday: "long" });
    return make("th", { scope: "col", abbr }, writeDay(day, { weekday: "short" }));
  });
  find("#month thead").replaceChildren(make("tr", {}, ...names));
}

onActions({
  day: (button) => choose(button.dataset.day ?? ""),
  earlier: () => calendar?.earlier && load(calendar.earlier),
  later() {
    const next = calendar?.later;
    if (next) load(today().startsWith(next.slice(0, 7)) ? null : next);
  },
});
find("#month tbody").addEventListener("keydown", moveByKey);
drawWeekdays();
load(chosen);
whenStale(() => load(chosen));
