/** A War's options in a form, for a table of one's own and for a lesson. */

import { find } from "../dom.js";
import { formOf } from "./forms.js";

/** @typedef {import("./types.js").Variant & {practised: boolean}} Offered */

/** Choosing two cards of three would undo the choice of facts.
 * @param {Offered} variant @param {boolean} hasChosenFacts */
const offersTrumps = (variant, hasChosenFacts) =>
  formOf(variant).choices.includes("trumps") && !hasChosenFacts;

/** @param {Offered} variant @param {boolean} hasChosenFacts */
export function showOptionsOf(variant, hasChosenFacts) {
  find("#how-wild").hidden = !formOf(variant).choices.includes("ops");
  find("#trumps-switch").hidden = !offersTrumps(variant, hasChosenFacts);
  find("#tables").hidden = !variant.practised;
  find("#practice-switch").hidden = !variant.practised;
}

/** @param {Offered} variant @param {FormData} fields @param {boolean} hasChosenFacts */
export function readTable(variant, fields, hasChosenFacts) {
  const options = {
    variant: variant.id,
    compare: fields.has("compare"),
    trumps: fields.has("trumps") && offersTrumps(variant, hasChosenFacts),
    ...Object.fromEntries(
      ["ops", "ending", "answers"].map((name) => [name, `${fields.get(name)}`]),
    ),
  };
  const practice = fields.has("practice") && variant.practised;
  return { options, highest: Number(fields.get("highest")), practice };
}
