/** Tallydeck may be served under a sub-path. Scripts write every path as if it were not. */

const ROOT = new URL("../..", import.meta.url).pathname.slice(0, -1);

/** @param {string} path */
export const underRoot = (path) => ROOT + path;

/** @param {string} path */
export const goTo = (path) => location.assign(ROOT + path);

/** Leave no way back to this page. @param {string} path */
export const leaveFor = (path) => location.replace(ROOT + path);

/** @param {Element} link @param {string} path */
export const setLink = (link, path) => link.setAttribute("href", ROOT + path);
