/** The companion who sits with a player. */

import { wantsMotion } from "../dom.js";
import { arrival, loadStyles, prizePicture } from "./art.js";

/** @import {Settings} from "tallydeck/api" */

const HOP = [
  { transform: "none" },
  { transform: "scale(1.08, 0.9)", offset: 0.15 },
  { transform: "translateY(-18%) rotate(-7deg) scale(0.96, 1.05)", offset: 0.42 },
  { transform: "scale(1.05, 0.95)", offset: 0.68 },
  { transform: "translateY(-5%) rotate(3deg)", offset: 0.84 },
  { transform: "none" },
];

/**
 * A picture that fills its parent. Null if none is chosen, or if this release has no drawing of it.
 * @param {Pick<Settings, "companion">} settings @returns {Promise<HTMLElement | null>}
 */
export async function companionOf({ companion }) {
  if (!companion) return null;
  const picture = prizePicture({ kind: "companion", id: companion });
  picture.classList.add("companion");
  const [isDrawn] = await Promise.all([arrival(picture), loadStyles()]);
  return isDrawn ? picture : null;
}

/** A hop for joy. @param {Element | null | undefined} companion */
export function cheer(companion) {
  if (wantsMotion()) companion?.animate(HOP, { duration: 650, easing: "ease-in-out" });
}
