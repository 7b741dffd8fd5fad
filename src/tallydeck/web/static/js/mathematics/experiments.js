/** Guess, run, and watch an estimate settle. */

import { onceWarm, onSubmit, Refusal, request } from "../api.js";
import { drawing, fillForm, find, findForm, onActions, sleep } from "../dom.js";
import { _, writeNumber } from "../language.js";

/** @import {Estimate} from "tallydeck/api" */

const form = findForm("#experiment");
/** @type {HTMLInputElement} */
const slider = find("[name=guess]", form);
const [WIDTH, HEIGHT] = [400, 220];
/** Counts the runs begun and stopped, so that an old one can tell. */
let run = 0;

function chosen() {
  const option = find("option:checked", form);
  const scale = Number(option.dataset.scale);
  return { option, most: Number(option.dataset.most), top: scale || 100, factor: scale ? 1 : 100 };
}

/** @param {number} value On the slider's scale. */
const written = (value) =>
  `${writeNumber(Number(value.toFixed(1)))}${chosen().factor === 1 ? "" : "%"}`;

function stop() {
  run++;
  find("[data-do=stop]").hidden = true;
  slider.disabled = false;
}

function ask() {
  stop();
  slider.max = `${chosen().top}`;
  slider.value = `${chosen().top / 2}`;
  find("#question").textContent = chosen().option.textContent;
  find("#guessed").textContent = written(slider.valueAsNumber);
  find("#so-far").textContent = find("#finding").textContent = "";
  find("#settling").hidden = true;
}

/** @param {Estimate} step */
const estimated = ({ estimate }) => estimate;
/** @param {Estimate} step */
const provedWon = ({ counts, deals }) => (counts.yes ?? 0) / deals;
/** @param {Estimate} step */
const notProvedLost = ({ counts, deals }) => 1 - (counts.no ?? 0) / deals;

/** Unsettled deals part the estimate's line in two. @param {Estimate[]} steps */
function plot(steps) {
  const { most, top, factor } = chosen();
  const y = (/** @type {number} */ value) => HEIGHT * (1 - Math.min(1, Math.max(0, value / top)));
  const points = (/** @type {(step: Estimate) => number} */ value) =>
    steps.map((step) => `${(WIDTH * step.deals) / most},${y(factor * value(step))}`);
  const band = [...points(({ high }) => high), ...points(({ low }) => low).reverse()];
  const lines = (steps.at(-1)?.counts.unknown ? [provedWon, notProvedLost] : [estimated]).map(
    (value) => `<polyline class="estimate" points="${points(value).join(" ")}"/>`,
  );
  const rules = [0, 0.25, 0.5, 0.75, 1].map(
    (part) => `<path class="rule" d="M0 ${y(part * top)}H${WIDTH}"/>
      <text x="-6" y="${y(part * top) + 4}" text-anchor="end">${written(part * top)}</text>`,
  );
  const guess = y(slider.valueAsNumber);
  const [yours, deals] = [_("your guess"), _("{most} deals", { most })];
  const graph = drawing(`<svg viewBox="-44 -18 ${WIDTH + 54} ${HEIGHT + 42}" role="img">
    ${rules.join("")}
    <polygon class="band" points="${band.join(" ")}"/>
    <path class="guess" d="M0 ${guess}H${WIDTH}"/>
    <text x="${WIDTH}" y="${guess - 5}" text-anchor="end">${yours}</text>
    ${lines.join("")}
    <text x="0" y="${HEIGHT + 18}">0</text>
    <text x="${WIDTH}" y="${HEIGHT + 18}" text-anchor="end">${deals}</text></svg>`);
  graph.ariaLabel = _("The estimate and its interval, as the deals mount up");
  return graph;
}

/** @param {Estimate} last */
function describe({ deals, estimate, low, high, counts }) {
  const [middle, from, to] = [estimate, Math.max(0, low), high].map((v) =>
    written(v * chosen().factor),
  );
  const { yes = 0, no = 0, unknown = 0 } = counts;
  const facts = { deals, middle, from, to, settled: yes + no, yes, no, unknown };
  return unknown
    ? _(
        "After {deals} deals the solver has settled {settled}: {yes} won and {no} lost. It could not settle {unknown}, which might go either way. So the answer is very likely from {from} to {to}.",
        facts,
      )
    : _("After {deals} deals: about {middle}, and very likely from {from} to {to}.", facts);
}

/** @param {Estimate} last */
function judge({ low, high }) {
  const guess = slider.valueAsNumber / chosen().factor;
  if (guess >= low && guess <= high) return _("Your guess is inside the interval. Well judged!");
  return guess < low
    ? _("The answer is very likely higher than you guessed.")
    : _("The answer is very likely lower than you guessed.");
}

/** @param {string} name */
async function experiment(name) {
  const [mine, seed] = [++run, Math.floor(Math.random() * 1e9)];
  /** @type {Estimate[]} */
  const steps = [];
  const tell = (/** @type {string} */ text) => find("#so-far").replaceChildren(text);
  const next = () =>
    request("POST", `/api/experiments/${name}`, { seed, counts: steps.at(-1)?.counts ?? {} });
  while ((steps.at(-1)?.deals ?? 0) < chosen().most) {
    const [step] = await Promise.all([
      onceWarm(next, () => mine === run, tell).catch(ifBusy),
      sleep(70),
    ]);
    if (mine !== run) return;
    if (!step) continue;
    steps.push(step);
    find("#settling").replaceChildren(plot(steps));
    find("#settling").hidden = false;
    tell(describe(step));
  }
  find("#finding").textContent = judge(steps[steps.length - 1]);
  stop();
}

/** With a whole class at it, an experiment waits its turn. @param {unknown} error */
function ifBusy(error) {
  if (error instanceof Refusal && ["busy", "warming_up"].includes(error.code)) return sleep(1000);
  stop();
  throw error;
}

onSubmit(form, (fields) => {
  slider.disabled = true;
  find("[data-do=stop]").hidden = false;
  find("#finding").textContent = "";
  return experiment(`${fields.get("name")}`);
});
onActions({ stop });
find("select", form).addEventListener("change", ask);
slider.addEventListener("input", () =>
  find("#guessed").replaceChildren(written(slider.valueAsNumber)),
);
const wanted = new URLSearchParams(location.search).get("name") ?? "";
if (form.querySelector(`option[value="${CSS.escape(wanted)}"]`)) fillForm(form, { name: wanted });
ask();
