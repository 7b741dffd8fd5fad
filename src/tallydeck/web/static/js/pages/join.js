/** Typing a short code. */

import { onSubmit, request } from "../api.js";
import { fillForm, find } from "../dom.js";
import { goTo } from "../root.js";

/** @type {HTMLFormElement} */
const form = find("main form");
fillForm(form, { code: location.hash.slice(1) });
onSubmit(form, async (fields) => {
  goTo((await request("POST", "/api/codes", { code: `${fields.get("code")}` })).page);
});
