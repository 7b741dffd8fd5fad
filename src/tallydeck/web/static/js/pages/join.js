/** Typing a short code. */

import { onSubmit, request } from "../api.js";
import { fillForm, findForm } from "../dom.js";
import { goTo } from "../root.js";

const form = findForm("main form");
fillForm(form, { code: location.hash.slice(1) });
onSubmit(form, async (fields) => {
  goTo((await request("POST", "/api/codes", { code: `${fields.get("code")}` })).page);
});
