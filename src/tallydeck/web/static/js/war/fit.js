/** Sharing the window between the seats and the help, so that neither covers the other.
 * It also gives the styles the sizes of their boxes, since older browsers have no container units. */

import { find, findAll } from "../dom.js";

/**
 * Ways to make room for help, from the gentlest. `tight` puts away all but the cards and their
 * players, and `alone` the seats that are not being helped too. The first that leaves a card
 * `card` rem wide is taken.
 */
const WAYS = [
  { room: "ample", help: 1, card: 4 },
  { room: "tight", help: 1, card: 3.2 },
  { room: "tight", help: 0.85, card: 2.5 },
  { room: "tight", help: 0.72, card: 2.2 },
  { room: "alone", help: 0.85, card: 2.5 },
  { room: "alone", help: 0.72, card: 0.4 },
  { room: "alone", help: 0.55, card: 0 },
];
const NARROW_PAD_REM = 20.1;
const SLIM_SEAT_REM = 8.5;
const PERCH_REM = { least: 2.2, most: 7 };
const WORKING_REM = { point: 4.5, sum: 11.5 };
const NARROWEST_RIVAL_REM = 4.7;
/** The height of a seat's room for cards below which they show only their numbers, and from which
 * a fraction's cards stand one above the other. */
const [NUMBERS_ONLY_REM, STACKED_REM] = [2.6, 10];

const [main, seats, pads] = [find("main"), find("#seats"), find("#pads")];
const rem = () => Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
const visible = (/** @type {string} */ selector) =>
  findAll(selector).filter((each) => each.offsetParent);

/** Call it whenever the seats or the help have been drawn. */
export function fitTable() {
  const padWidth = visible(".pad")[0]?.offsetWidth ?? 0;
  setLength(pads, "--pad-width", padWidth);
  pads.classList.toggle("narrow", padWidth <= NARROW_PAD_REM * rem());
  const helps = visible(".help:not(:empty)");
  main.dataset.helps = String(helps.length);
  const pointing = markSeatsNeeded(helps);
  for (const way of helps.length ? WAYS : WAYS.slice(0, 1)) {
    main.classList.toggle("tight", way.room !== "ample");
    main.classList.toggle("alone", way.room === "alone");
    find("#middle").classList.toggle("unseen", way.room !== "ample"); // Its words are still spoken.
    main.style.setProperty("--help-scale", String(way.help));
    setLength(main, "--pads-height", pads.offsetHeight);
    setLength(main, "--pads-width", pads.offsetWidth);
    setLength(main, "--help-height", Math.max(0, ...helps.map((help) => help.offsetHeight)));
    const facing = !pointing && !!seats.querySelector(".own");
    seats.classList.toggle("facing", facing);
    const card = facing
      ? arrangeFacing()
      : way.room === "ample"
        ? arrange("")
        : arrangeForLargestCards();
    if (card >= way.card * rem()) return;
  }
}

/** To point one needs every hand, and to answer only one's own. It says if the help is for pointing.
 * @param {HTMLElement[]} helps */
function markSeatsNeeded(helps) {
  const asking = visible('.pad:not([data-mode="rest"])');
  const pointing = helps.length > 0 && asking.some((pad) => pad.dataset.mode === "point");
  for (const seat of findAll(".seat")) {
    const asked = asking.some((pad) => pad.dataset.seat === seat.dataset.seat);
    seat.classList.toggle("needed", pointing || asked);
  }
  return pointing;
}

function arrangeForLargestCards() {
  const count = visible(".seat").length;
  const choices = [...new Set([1, 2, 3, 4].map((rows) => Math.ceil(count / rows)))]
    .filter((across) => across <= 2 || seats.offsetWidth / across >= 3.6 * rem())
    .map(String);
  const widths = choices.map(arrange);
  return arrange(choices[widths.indexOf(Math.max(...widths))]);
}

/** The player's own seat takes the room that one or two rows of rivals leave. */
function arrangeFacing() {
  const rivals = findAll(".seat").length - 1;
  const rows = seats.offsetWidth / rivals < NARROWEST_RIVAL_REM * rem() ? 2 : 1;
  seats.style.setProperty("--rival-rows", String(rows));
  return arrange(String(Math.ceil(rivals / rows)));
}

/** Lay the seats out, and give the width of the largest card. One without its pips counts for little.
 * @param {string} across Seats in a row, or nothing for the usual number. */
function arrange(across) {
  seats.style.setProperty("--across", across);
  const shown = visible(".seat");
  if (!shown.length) return 0;
  for (const [seat, width, height] of sizesOf(shown, (seat) => seat)) {
    seat.classList.toggle("slim", !!across && width < SLIM_SEAT_REM * rem());
    setLength(seat, "--seat-width", width);
    setLength(seat, "--seat-height", height);
  }
  for (const [seat, width, height] of sizesOf(shown, (seat) => find(".cards", seat))) {
    setLength(seat, "--cards-width", width);
    setLength(seat, "--cards-height", height);
    const numbersOnly = height <= NUMBERS_ONLY_REM * rem();
    seat.classList.toggle("numbers-only", numbersOnly);
    seat.classList.toggle("upright", !numbersOnly && width < 1.25 * height);
    seat.classList.toggle("tall", height >= STACKED_REM * rem());
  }
  for (const seat of shown) sizePerch(seat);
  const cards = visible(".turned").map((card) =>
    Math.min(card.offsetWidth, card.offsetHeight / 1.4),
  );
  return cards.length ? Math.max(...cards) : Number.POSITIVE_INFINITY;
}

/** A companion has the corner that the cards and the working leave. @param {HTMLElement} seat */
function sizePerch(seat) {
  const perch = findAll(".perch", seat)[0];
  const parts = findAll(".hand > *", seat);
  if (!perch || !parts.length) return;
  const { offsetWidth: width, offsetHeight: height } = seat;
  const beside = Math.min(...parts.map((part) => part.offsetLeft));
  const below = height - find(".cards", seat).offsetTop - Math.max(...parts.map(bottomOf));
  const working = WORKING_REM[perch.dataset.answer === "point" ? "point" : "sum"] * rem();
  const free = Math.max(beside, below);
  const side = Math.min(free, (width - working) / 2, height / 2, PERCH_REM.most * rem());
  perch.hidden = side < PERCH_REM.least * rem();
  setLength(perch, "--side", side);
}

/** @param {HTMLElement} element */
const bottomOf = (element) => element.offsetTop + element.offsetHeight;

/** All are measured before any is changed, so that the browser lays them out once.
 * @param {HTMLElement[]} shown @param {(seat: HTMLElement) => HTMLElement} partOf
 * @returns {[HTMLElement, number, number][]} */
function sizesOf(shown, partOf) {
  return shown.map((seat) => [seat, partOf(seat).offsetWidth, partOf(seat).offsetHeight]);
}

/** @param {HTMLElement} element @param {string} name @param {number} pixels */
function setLength(element, name, pixels) {
  element.style.setProperty(name, `${pixels}px`);
}

new ResizeObserver(fitTable).observe(main);
