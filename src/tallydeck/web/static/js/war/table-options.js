/** A War's options in a form, for a table of one's own and for a lesson. */

import { find } from "../dom.js";
import { formOf } from "./forms.js";

/** @typedef {import("./types.js").Variant & {practised: boolean}} Offered */

/** @param {Offered} variant */
export function showOptionsOf(variant) {
  const { choices } = formOf(variant);
  find("#how-wild").hidden = !choices.includes("ops");
  find("#trumps-switch").hidden = !choices.includes("trumps");
  find("#practice-switch").hidden = !variant.practised;
}

/** @param {Offered} variant @param {FormData} fields */
export function readTable(variant, fields) {
  const options = {
    variant: variant.id,
    compare: fields.has("compare"),
    trumps: fields.has("trumps") && formOf(variant).choices.includes("trumps"),
    ...Object.fromEntries(
      ["ops", "ending", "answers"].map((name) => [name, `${fields.get(name)}`]),
    ),
  };
  const practice = fields.has("practice") && variant.practised;
  return { options, highest: Number(fields.get("highest")), practice };
}
