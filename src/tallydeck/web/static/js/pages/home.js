/** Opening Tallydeck to phones and tablets. */

import { request } from "../api.js";
import { closeDialogs, dialog, find, onActions, openDialog } from "../dom.js";
import { invite } from "../invitation.js";
import { _ } from "../language.js";
import { say } from "../messages.js";

onActions({
  async devices() {
    openDialog("devices");
    const { origins, can_open } = await invite(dialog("devices"), "/", null, true);
    find("[data-do=shut]").hidden = !can_open || !origins.length;
  },
  async shut() {
    await request("DELETE", "/api/network");
    closeDialogs();
    say(_("Only this computer can reach Tallydeck now."));
  },
});
