/** The list of past games: its dates, its filters, and dealing a game again. */

import { complain, request } from "../api.js";
import { locale, writeDay } from "../dates.js";
import { find, findAll, onActions } from "../dom.js";
import { goTo, underRoot } from "../root.js";
import { send } from "../transport.js";

/** @type {HTMLFormElement | null} */
const filter = document.querySelector("#filter");
/** The address of the list that was last asked for. */
let awaited = "";
let isDealing = false;

/** The device knows its time zone's past, with the summer times in it. Python does not. */
function writeDates() {
  const thisYear = new Date().getFullYear();
  for (const time of findAll("time[data-at]")) {
    const moment = new Date(1000 * Number(time.dataset.at));
    const year = moment.getFullYear() === thisYear ? undefined : "numeric";
    const clock = /** @type {const} */ ({ hour: "numeric", minute: "2-digit" });
    time.textContent = moment.toLocaleString(locale, {
      day: "numeric",
      month: "short",
      year,
      ...clock,
    });
    time.setAttribute("datetime", moment.toISOString());
  }
  for (const time of findAll("time.deal-day"))
    time.textContent = writeDay(`${time.getAttribute("datetime")}`, {
      day: "numeric",
      month: "short",
    });
}

/** @param {HTMLFormElement} form @param {Record<string, string>} changes */
function addressOf(form, changes) {
  const fields = { player: form.dataset.player, ...Object.fromEntries(new FormData(form)) };
  const given = Object.entries({ ...fields, ...changes }).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, `${value}`]));
  return given.length ? `/games?${query}` : "/games";
}

/** The page stays, so that the focus stays in the menu that was changed. @param {string} address */
async function show(address) {
  awaited = address;
  const html = await send(address, {})
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  if (awaited !== address) return;
  const fresh = new DOMParser().parseFromString(html, "text/html");
  // The player has been deleted in another tab, or the server has gone. The page will say which.
  if (!fresh.querySelector("#found")) return goTo(address);
  history.replaceState(history.state, "", underRoot(address));
  find("#found").replaceWith(find("#found", fresh));
  find("#count").textContent = find("#count", fresh).textContent;
  if (!find("#rules-field").contains(document.activeElement)) {
    find("#rules-field").replaceWith(find("#rules-field", fresh));
  }
  writeDates();
}

/** A link to the deal would only show the stored game again. @param {HTMLElement} button */
async function dealAgain({ dataset }) {
  if (isDealing) return;
  isDealing = true;
  try {
    const table = await request("POST", "/api/solitaires", JSON.parse(dataset.deal ?? ""));
    goTo(`/${table.game}?table=${table.id}`);
  } catch (error) {
    isDealing = false;
    complain(error);
  }
}

writeDates();
onActions({ "deal-again": dealAgain });
filter?.addEventListener("change", ({ target }) => {
  if (target === filter.elements.namedItem("game")) {
    /** @type {HTMLSelectElement} */ (find("[name=rules]")).value = "";
  }
  show(addressOf(filter, {}));
});
document.addEventListener("submit", () => {
  const page = document.querySelector("[name=page]");
  if (filter && page instanceof HTMLInputElement) {
    goTo(addressOf(filter, { page: `${page.valueAsNumber}` }));
  }
});
// A browser may bring this page back from memory, as it was before the game that it led to.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
