/** Who sits where at a new War table, and each seat's aids. */

import { actionButton, avatar, find, findAll, icon, make, onActions, option } from "../dom.js";
import { _ } from "../language.js";
import { isServed } from "../root.js";
import { household } from "../settings.js";

/** @import {SeatBody} from "tallydeck/api" */

/** @type {{pictures: [SeatBody["picture"], string][], seats: SeatBody[]}} */
const given = JSON.parse(find("#setup-data").textContent ?? "");
export const { seats } = given;
const names = Object.fromEntries(given.pictures);
const pictures = given.pictures.map(([picture]) => picture);
const LEVELS = {
  easy: _("Computer: easy"),
  medium: _("Computer: medium"),
  top: _("Computer: its best"),
};

/** What the rest of the form adds to the seats.
 * @type {{hasLevels: () => boolean, below: (seat: SeatBody, number: number) => Node | string,
 *   onDrawn: () => void}} */
export const seating = { hasLevels: () => false, below: () => "", onDrawn() {} };

/** The wanted picture if no other seat has it, or else the next that is free.
 * @param {SeatBody | null} seat @param {number} from */
function freePicture(seat, from) {
  const turned = [...pictures.slice(from), ...pictures.slice(0, from)];
  const free = (/** @type {string} */ picture) =>
    seats.every((other) => other === seat || other.picture !== picture);
  return turned.find(free) ?? turned[0];
}

/** @param {SeatBody} seat */
const ownPicture = ({ profile }) => household.profiles.find(({ id }) => id === profile)?.picture;

/** One that no other seat has and, if there is any such, no player of this browser.
 * @param {SeatBody | null} seat */
function sparePicture(seat) {
  const taken = [...seats, ...household.profiles].filter((other) => other !== seat);
  const isSpare = (/** @type {string} */ picture) => taken.every((o) => o.picture !== picture);
  return [seat?.picture, ...pictures].find((each) => each && isSpare(each)) ?? freePicture(seat, 0);
}

/** A child knows their keypad by its picture, so players take their own back from anybody else.
 * @param {SeatBody} seat It has just been given to somebody. */
function seatWithOwnPicture(seat) {
  const own = pictures.find((picture) => picture === ownPicture(seat));
  const holder = seats.find((other) => other !== seat && other.picture === own);
  if (!own || (holder && ownPicture(holder) === own)) seat.picture = sparePicture(seat);
  else {
    seat.picture = own;
    if (holder) seatWithOwnPicture(holder);
  }
}

/** @param {string} action @param {string} name @param {Node} face */
const button = (action, name, face) =>
  actionButton(action, { class: "round", "aria-label": name }, face);

/** @param {SeatBody} seat @param {number} index */
function seatRow(seat, index) {
  const people = household.profiles
    .filter(({ id }) => id === seat.profile || seats.every((other) => other.profile !== id))
    .map(({ id, name }) => option(`profile ${id}`, name));
  const computers = seating.hasLevels()
    ? Object.entries(LEVELS).map(([id, name]) => option(`computer ${id}`, name))
    : [option(`computer ${seat.computer ?? "easy"}`, _("Computer"))];
  const named = { number: index + 1, picture: names[seat.picture].toLowerCase() };
  const label = _("Seat {number}", named);
  const others = [
    option("", _("Guest on this screen")),
    ...(isServed ? [option("remote", _("Friend on another device"))] : []),
  ];
  const who = make("select", { "aria-label": label }, ...people, ...others, ...computers);
  if (seat.profile) who.value = `profile ${seat.profile}`;
  else if (seat.remote) who.value = "remote";
  else who.value = seat.computer ? `computer ${seat.computer}` : "";
  const remove = button("unseat", _("Remove seat {number}", named), icon("close"));
  remove.disabled = seats.length <= 2;
  const picture = button(
    "picture",
    _("Seat {number} is the {picture}. Change", named),
    avatar(seat.picture),
  );
  return make("li", {}, picture, who, remove, seating.below(seat, index + 1));
}

/** @param {SeatBody} seat @param {number} index */
function aidsRow(seat, index) {
  const number = index + 1;
  const aid = button("aid", _("Always show seat {number} a picture", { number }), icon("hint"));
  const extra = button("extra", _("Ask seat {number} extra questions", { number }), icon("star"));
  aid.setAttribute("aria-pressed", `${!!seat.pictures}`);
  extra.setAttribute("aria-pressed", `${!!seat.extra}`);
  const profile = household.profiles.find(({ id }) => id === seat.profile);
  const name = make("span", {}, profile?.name ?? names[seat.picture]);
  const row = make("li", {}, avatar(seat.picture), name, aid, extra);
  row.hidden = !!seat.computer;
  return row;
}

/** @param {string} [focus] What had the keyboard's focus. */
export function drawSeats(focus) {
  find("#seat-list").replaceChildren(...seats.map(seatRow));
  find("#seat-aids ul").replaceChildren(...seats.map(aidsRow));
  find("#seat-aids").hidden = seats.every((seat) => seat.computer);
  find("[data-do=seat]").hidden = seats.length >= pictures.length;
  seating.onDrawn();
  if (focus) findAll(focus).at(-1)?.focus();
}

/** @param {Element} control */
function indexOf(control) {
  const rows = findAll("li", control.closest("ul") ?? control);
  return rows.findIndex((row) => row.contains(control));
}

/** @param {HTMLElement} button @param {"pictures" | "extra"} setting */
function toggle(button, setting) {
  const seat = seats[indexOf(button)];
  seat[setting] = !seat[setting];
  button.setAttribute("aria-pressed", `${seat[setting]}`);
}

onActions({
  seat() {
    seats.push({ picture: sparePicture(null), profile: null, computer: null });
    drawSeats("#seat-list li > select");
  },
  unseat(button) {
    seats.splice(indexOf(button), 1);
    drawSeats("#seat-list li > select");
  },
  aid: (button) => toggle(button, "pictures"),
  extra: (button) => toggle(button, "extra"),
  picture(button) {
    const index = indexOf(button);
    seats[index].picture = freePicture(seats[index], pictures.indexOf(seats[index].picture) + 1);
    drawSeats(`#seat-list li:nth-child(${index + 1}) [data-do=picture]`);
  },
});

find("#seat-list").addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLSelectElement && target.matches("li > select"))) return;
  const index = indexOf(target);
  const seat = seats[index];
  const [kind, id] = target.value.split(" ");
  const profile = household.profiles.find((profile) => profile.id === id);
  seat.profile = profile?.id ?? null;
  seat.computer = kind === "computer" ? /** @type {SeatBody["computer"]} */ (id) : null;
  seat.remote = kind === "remote";
  if (seat.computer) seat.extra = false;
  seatWithOwnPicture(seat);
  drawSeats(`#seat-list li:nth-child(${index + 1}) > select`);
});
