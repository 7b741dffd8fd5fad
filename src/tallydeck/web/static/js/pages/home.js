/** The home page: opening Tallydeck to phones and tablets, and a word for a child who cannot read. */

import { request } from "../api.js";
import { closeDialogs, dialog, find, onActions, openDialog } from "../dom.js";
import { invite } from "../invitation.js";
import { _ } from "../language.js";
import { say } from "../messages.js";
import { settings } from "../settings.js";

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

if (settings.speak && !find("#practice-door").matches(".done")) {
  const { speak } = await import("../speech.js");
  speak(_("Tap the yellow button for today’s practice."));
}
