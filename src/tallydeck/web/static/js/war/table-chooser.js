/** A row of numbers from which to choose tables, for a War, one of its seats, or a lesson. */

import { make } from "../dom.js";
import { _, listed } from "../language.js";

/** @import {Variant} from "./types.js" */

export const TABLES = Array.from({ length: 12 }, (_table, n) => n + 1);

/** @param {Variant} variant */
const isOfTimes = ({ form }) => form === "product" || form === "quotient";

/** @param {Variant} variant @param {number[]} tables */
export function nameOfTables(variant, tables) {
  const numbers = listed(tables.map(String));
  return isOfTimes(variant)
    ? _("Tables: {numbers}", { numbers })
    : _("With {numbers}", { numbers });
}

/** @param {number[]} tables */
function promise(tables) {
  if (!tables.length) return "";
  const numbers = listed(tables.map(String), "disjunction");
  const always = _("One card of every hand will be {numbers}.", { numbers });
  const courts = _("Jacks are 11, and Queens 12. A highest card of 10 becomes 12.");
  return Math.max(...tables) > 10 ? `${always} ${courts}` : always;
}

/**
 * @param {Variant} variant
 * @param {number[]} chosen None stands for all.
 * @param {(tables: number[]) => void} onChange
 */
export function tableChooser(variant, chosen, onChange) {
  const [all, ...boxes] = ["", ...TABLES].map((value) =>
    make("input", { type: "checkbox", value: `${value}` }),
  );
  const labels = [all, ...boxes].map((box) =>
    make("label", {}, box, make("span", {}, box.value || _("All"))),
  );
  const note = make("p", { class: "note", "aria-live": "polite" });
  const show = (/** @type {number[]} */ tables) => {
    all.checked = !tables.length;
    for (const box of boxes) box.checked = tables.includes(Number(box.value));
    note.textContent = promise(tables);
  };
  const row = make("div", { class: "choices numbers" }, ...labels);
  row.addEventListener("change", ({ target }) => {
    const tables = target === all ? [] : TABLES.filter((table) => boxes[table - 1].checked);
    show(tables);
    onChange(tables);
  });
  show(chosen);
  const legend = isOfTimes(variant) ? _("Which times tables?") : _("Which numbers?");
  return make("fieldset", {}, make("legend", {}, legend), row, note);
}
