/** The collection's companions and card backs. A tap on one that has been earned uses it. */

import { find, findAll, icon, make } from "../dom.js";
import { _, ngettext } from "../language.js";
import { speak } from "../speech.js";
import { prizePicture } from "./art.js";
import { starCount } from "./collecting.js";
import { cheer } from "./companion.js";

/** @import {Collection, PrizeView, RewardChoice} from "tallydeck/api" */

/**
 * @param {PrizeView["kind"]} kind
 * @param {Collection} collection
 * @param {Element} plain The picture for using none of them.
 * @param {(choice: RewardChoice) => void} use
 */
export function fillShelf(kind, { prizes }, plain, use) {
  /** @param {string} id @param {string} title @param {Element} picture */
  function choice(id, title, picture, isNew = false) {
    const face = [make("span", {}, picture), title, icon("check")];
    if (isNew) face.push(make("em", {}, _("New!")));
    const button = make("button", { type: "button", "data-prize": id }, ...face);
    button.addEventListener("click", () => {
      cheer(picture);
      speak(title);
      use({ [kind]: id });
    });
    return button;
  }
  const tiles = prizes
    .filter((prize) => prize.kind === kind)
    .map((p) => (p.earned ? choice(p.id, p.title, prizePicture(p), p.is_new) : waiting(p)));
  const none = choice("", kind === "companion" ? _("Just me") : _("Plain back"), plain);
  find(`#${kind}`).replaceChildren(...[none, ...tiles].map((tile) => make("li", {}, tile)));
}

/** @param {PrizeView} prize */
function waiting(prize) {
  const { title, stars } = prize;
  const label = ngettext(
    "{title}: yours at {count} star",
    "{title}: yours at {count} stars",
    stars,
    { title },
  );
  const shadow = make("span", { class: "unearned" }, prizePicture(prize));
  return make("div", { role: "img", "aria-label": label }, shadow, starCount(stars));
}

/** @param {Collection} collection
 * @param {boolean} hasFreeBack One of those that a solitaire's Settings offer, and this page does not. */
export function markInUse({ prizes }, hasFreeBack) {
  for (const shelf of findAll(".shelf")) {
    const none = hasFreeBack && shelf.id === "card_back" ? undefined : "";
    const used = prizes.find(({ kind, in_use }) => in_use && kind === shelf.id)?.id ?? none;
    for (const button of findAll("button", shelf))
      button.setAttribute("aria-pressed", `${button.dataset.prize === used}`);
  }
}
