// @ts-nocheck
/** The linter's own test. It fails on a needless `disable`, so it must catch every one of these. */

[2, 1].toSorted(); // eslint-disable-line browsers/apis
Object.groupBy([1], String); // eslint-disable-line browsers/apis
AbortSignal.timeout(5); // eslint-disable-line browsers/apis
requestIdleCallback(String); // eslint-disable-line browsers/apis
new OffscreenCanvas(1, 1); // eslint-disable-line browsers/apis
document.body.checkVisibility(); // eslint-disable-line browsers/apis
document.querySelector("form")?.requestSubmit(); // eslint-disable-line browsers/apis
document.body.addEventListener("scrollend", String); // eslint-disable-line browsers/apis
export const { userActivation } = navigator; // eslint-disable-line browsers/apis
document.querySelector("p:has(b)"); // eslint-disable-line no-restricted-syntax
document.body.style.width = `${userActivation}cqw`; // eslint-disable-line no-restricted-syntax
/(?<=a)b/.test("ab"); // eslint-disable-line escompat/no-regexp-lookbehind
fetch("/api/statistics"); // eslint-disable-line no-restricted-globals
location.assign("/"); // eslint-disable-line no-restricted-syntax
document.links[0].setAttribute("href", "/"); // eslint-disable-line no-restricted-syntax
