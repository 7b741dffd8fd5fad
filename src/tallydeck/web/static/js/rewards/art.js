/** The drawings of what can be earned, and their styles. Each is fetched when it is first shown. */

import { drawing, make } from "../dom.js";

/** @import {PrizeView} from "tallydeck/api" */

/** @param {string} path */
const staticFile = (path) => new URL(`../../${path}`, import.meta.url).href;

/** Whether its file came. @param {HTMLElement} element @returns {Promise<boolean>} */
export function arrival(element) {
  return new Promise((resolve) => {
    element.addEventListener("load", () => resolve(true));
    element.addEventListener("error", () => resolve(false));
  });
}

/** @type {Promise<boolean> | undefined} */
let styles;

export function loadStyles() {
  if (!styles) {
    const link = make("link", { rel: "stylesheet", href: staticFile("css/rewards.css") });
    styles = arrival(link);
    document.head.append(link);
  }
  return styles;
}

/** @param {Pick<PrizeView, "kind" | "id">} prize */
export function prizePicture({ kind, id }) {
  const folder = kind === "companion" ? "companions" : "backs";
  const src = staticFile(`art/${folder}/${encodeURIComponent(id)}.svg`);
  return make("img", { class: `drawn-${kind}`, src, alt: "", draggable: "false" });
}

/** @param {string} map @param {string} symbol A landmark's id, or `ground`. */
export function mapPicture(map, symbol) {
  const address = staticFile(`art/maps/${map}.svg#${symbol}`);
  return drawing(`<svg class="drawn-landmark" aria-hidden="true"><use href="${address}"/></svg>`);
}
