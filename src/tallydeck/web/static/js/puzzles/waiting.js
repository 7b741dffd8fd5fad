/** The list of puzzles. Games that no table stayed open to rate are rated here. */

import { find } from "../dom.js";
import { _ } from "../language.js";
import { rate } from "../solitaire/rating.js";
import { send } from "../transport.js";

const SLOW_MS = 800;

async function redraw() {
  const response = await send("/puzzles", {}).catch(() => null);
  if (!response?.ok) return;
  const fresh = find(
    "#waiting",
    new DOMParser().parseFromString(await response.text(), "text/html"),
  );
  const shown = find("#waiting");
  if (fresh.isEqualNode(shown)) return;
  const focused = [...shown.querySelectorAll("a")].find((link) => link === document.activeElement);
  shown.replaceWith(fresh);
  [...fresh.querySelectorAll("a")].find((link) => link.href === focused?.href)?.focus();
}

const looking = find("#looking");
const tellOfTheWait = setTimeout(() => {
  looking.textContent = _("The coach is looking through your games…");
}, SLOW_MS);
while ((await rate({ catch_up: true }))?.rated) await redraw();
clearTimeout(tellOfTheWait);
looking.textContent = "";
