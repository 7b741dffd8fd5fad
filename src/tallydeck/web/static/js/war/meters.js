/** At a mixed table a sum meets a product, so each hand fills a jar, and the fullest wins.
 * The jars stand side by side where the keypads were, all to one scale. */

import { avatar, find, icon, make, wantsMotion } from "../dom.js";
import { _ } from "../language.js";

/** @import {Showdown, Table} from "./types.js" */

const FILLING = { duration: 550, easing: "cubic-bezier(.2, .7, .3, 1)" };

/** @param {Table} table @param {Showdown} showdown */
export function showMeters({ seats }, { hands, best }) {
  const jars = hands.flatMap(({ meter, counts }, n) => {
    if (meter === null) return [];
    const { name, picture } = seats[n];
    const percent = Math.round(100 * meter);
    const filling = make("i");
    filling.style.height = `${100 * meter}%`;
    if (wantsMotion()) filling.animate({ height: ["0%", filling.style.height] }, FILLING);
    const label = _("{name}’s meter is {percent}% full.", { name, percent });
    const mark = counts ? best.includes(n + 1) && "crown" : "close";
    return make(
      "div",
      { class: `meter tint-${picture} ${mark || ""}`, role: "img", "aria-label": label },
      mark ? icon(mark) : make("span"),
      make("span", { class: "jar" }, filling),
      avatar(picture),
    );
  });
  const title = make("p", {}, _("The fullest wins"));
  find("#pads").append(make("div", { id: "meters" }, title, make("div", {}, ...jars)));
  find("#pads").classList.add("metered");
}

export function hideMeters() {
  document.querySelector("#meters")?.remove();
  find("#pads").classList.remove("metered");
}
