/** Walking round a clock of thirteen hours, or of twelve. */

import { rankLabel, theCard } from "../cards/art.js";
import { drawing, fillForm, find, findForm, onActions } from "../dom.js";
import { _ } from "../language.js";

const form = findForm("#walk");
/** The hours landed on. @type {number[]} */
let met = [];

function clock() {
  const fields = new FormData(form);
  return { hours: Number(fields.get("hours")), step: Number(fields.get("step")) };
}

const isHome = () => met.at(-1) === clock().hours;

function takeStep() {
  const { hours, step } = clock();
  if (isHome()) met = [];
  met.push((((met.at(-1) ?? 0) + step - 1) % hours) + 1);
}

function story() {
  const { hours, step } = clock();
  if (!met.length) {
    return _("You are on {the_card}, which is home.", {
      the_card: theCard(hours === 13 ? "KS" : "QS", "counting"),
    });
  }
  const from = met.at(-2) ?? 0;
  const [adding, wrapping] = [
    `${from} + ${step} = ${from + step}`,
    `${from + step} − ${hours} = ${met.at(-1)}`,
  ];
  const sum = from + step > hours ? _("{adding}, and {wrapping}", { adding, wrapping }) : adding;
  const route = met.map(rankLabel).join(", ");
  if (!isHome()) return _("{sum}. So far: {route}.", { sum, route });
  const missed = hours - met.length;
  const facts = { route, steps: met.length, missed };
  return missed
    ? _("{route}. Home in {steps} steps: {missed} cards were never met.", facts)
    : _("{route}. Home in {steps} steps: every card was met once.", facts);
}

function draw() {
  const { hours } = clock();
  const at = (/** @type {number} */ hour, /** @type {number} */ radius) =>
    [Math.sin, (/** @type {number} */ a) => -Math.cos(a)].map(
      (f) => radius * f((2 * Math.PI * hour) / hours),
    );
  const marks = Array.from({ length: hours }, (_, n) => {
    const [x, y] = at(n + 1, 100);
    const state = n + 1 === (met.at(-1) ?? hours) ? "here" : met.includes(n + 1) ? "met" : "";
    return `<g class="${state}"><circle cx="${x}" cy="${y}" r="15"/>
      <text x="${x}" y="${y + 5}">${rankLabel(n + 1)}</text></g>`;
  });
  const path = [hours, ...met].map((hour) => at(hour, 84)).join(" ");
  const face = drawing(`<svg viewBox="-120 -120 240 240" role="img">
    <polyline points="${path}"/>${marks.join("")}</svg>`);
  face.ariaLabel = _("A clock of {hours} hours", { hours });
  find("#face").replaceChildren(face);
  find("#walked").textContent = story();
}

onActions({
  step() {
    takeStep();
    draw();
  },
  walk() {
    do takeStep();
    while (!isHome());
    draw();
  },
});
form.addEventListener("change", () => {
  met = [];
  draw();
});
fillForm(form, { hours: 13, step: 3 });
draw();
