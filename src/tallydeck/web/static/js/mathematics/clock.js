/** Walking round a clock of thirteen hours, or of twelve. */

import { rankLabel } from "../cards/art.js";
import { drawing, fillForm, find, onActions } from "../dom.js";

/** @type {HTMLFormElement} */
const form = find("#walk");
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
  if (!met.length) return `You are on the ${hours === 13 ? "King" : "Queen"}, which is home.`;
  const from = met.at(-2) ?? 0;
  const wrap = from + step > hours ? `, and ${from + step} − ${hours} = ${met.at(-1)}` : "";
  const route = met.map(rankLabel).join(", ");
  if (!isHome()) return `${from} + ${step} = ${from + step}${wrap}. So far: ${route}.`;
  const missed = hours - met.length;
  return `${route}. Home in ${met.length} steps: ${missed ? `${missed} cards were never met` : "every card was met once"}.`;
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
  find("#face").replaceChildren(
    drawing(`<svg viewBox="-120 -120 240 240" role="img" aria-label="A clock of ${hours} hours">
      <polyline points="${path}"/>${marks.join("")}</svg>`),
  );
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
