/**
 * The entries of a browser that refuses all storage, on their way from one page to the next.
 *
 * Only a window's name crosses to another page. Chromium lets the next site read it, so there it is
 * set only when going to a page of ours, and the history keeps the entries over a reload. Browsers
 * with no `navigation` to tell where they are going hide the name from other sites.
 *
 * A page plays on until the next one arrives, so one that changes its address must keep `history.state`.
 */

import { ROOT } from "./calls.js";

const MARK = `tallydeck ${ROOT.pathname} `;
/** @type {EventTarget | undefined} */
const navigation = Reflect.get(window, "navigation");
const isNamed = window.name.startsWith(MARK);

/** As JSON, or empty. @type {string} */
export let carried = isNamed ? window.name.slice(MARK.length) : (history.state?.carried ?? "");
if (isNamed && navigation) window.name = "";

/** @param {string} entries */
export function carry(entries) {
  carried = entries;
  if (!navigation) window.name = MARK + carried;
}

navigation?.addEventListener("navigate", (event) => {
  const { url, sameDocument } = Reflect.get(event, "destination");
  if (carried && !sameDocument && url.startsWith(ROOT.href)) window.name = MARK + carried;
});
for (const leaving of ["beforeunload", "pagehide"]) {
  addEventListener(
    leaving,
    () => carried && history.replaceState({ ...history.state, carried }, ""),
  );
}
