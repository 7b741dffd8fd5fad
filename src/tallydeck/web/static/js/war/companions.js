/** The companion who sits by a player's cards, and cheers their right answers. */

import { make } from "../dom.js";
import { household } from "../settings.js";
import { fitTable } from "./fit.js";
import { formOf } from "./forms.js";

/** @import {Seat} from "./types.js" */

/** Seat one if the player has chosen any. A wild hand's working leaves it no room.
 * It listens for the event `right` on the seat. @param {HTMLElement} element @param {Seat} seat */
export async function seatCompanion(element, { profile, variant }) {
  const settings = household.profiles.find(({ id }) => id === profile)?.settings;
  const { answer } = formOf(variant);
  if (!settings?.companion || answer === "build") return;
  // The game goes on as well without one that cannot be fetched.
  const art = await import("../rewards/companion.js").catch(() => null);
  const companion = await art?.companionOf(settings);
  if (!companion) return;
  element.append(make("span", { class: "perch", "data-answer": answer }, companion));
  element.addEventListener("right", () => art?.cheer(companion));
  fitTable();
}
