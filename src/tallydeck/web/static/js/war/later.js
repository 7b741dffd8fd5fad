/** The parts of the table that its first view does not need. They are fetched at the player's first
 * touch or key, so that they are at hand if the network fails later. */

import { make, sleep } from "../dom.js";

const RETRY_MS = 1500;

/** A browser remembers that an address has failed, so each new try has one of its own.
 * @template T @param {string} path @param {(address: string) => Promise<T>} get */
async function untilFetched(path, get) {
  for (let tries = 0; ; tries++) {
    try {
      return await get(new URL(tries ? `${path}?try=${tries}` : path, import.meta.url).href);
    } catch (error) {
      if (!(error instanceof TypeError)) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** It fails as `import()` does. @param {string} href */
function addStyles(href) {
  const link = make("link", { rel: "stylesheet", href });
  // Forced colours must keep the last word.
  document.querySelector("link[media*=forced]")?.before(link);
  return new Promise((resolve, reject) => {
    link.addEventListener("load", resolve);
    link.addEventListener("error", () => {
      link.remove();
      reject(new TypeError(`${href} did not load`));
    });
  });
}

/** A function that fetches `name.js` and its styles, `war-name.css`, once.
 * @template Part @param {string} name @returns {() => Promise<Part>} */
export function part(name) {
  /** @type {Promise<Part> | undefined} */
  let fetched;
  const fetchBoth = async () => {
    const script = untilFetched(`./${name}.js`, (address) => import(address));
    await untilFetched(`../../css/war-${name}.css`, addStyles);
    return script;
  };
  return () => (fetched ??= fetchBoth());
}

/** @param {() => unknown} load */
export function atFirstTouch(load) {
  for (const type of ["pointerdown", "keydown"])
    addEventListener(type, load, { once: true, capture: true });
}
