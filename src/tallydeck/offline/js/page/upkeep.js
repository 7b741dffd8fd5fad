/** What every page of the static edition does besides asking: it keeps Python awake, the site
 * whole on the device, and the player told. */

import { call, sleep } from "./calls.js";
import { connection } from "./connection.js";
import { downloadPrintouts } from "./printouts.js";
import { recall, remember } from "./remembered.js";
import { warmUp } from "./searches.js";
import { takeUpdate } from "./updates.js";

/** @import {Part, Reply, Request} from "../messages.js" */

/** Browsers stop a service worker that has had no message for 30 seconds. */
const SECONDS_BETWEEN_NUDGES = 10;
/** The cards are dealt first, and a glance at a page starts no second Python. */
const MS_BEFORE_WARMING_UP = 700;

/** @type {string | undefined} */
let lastTable;
let hasAskedToPersist = false;

/** @param {Request} request @param {Reply} reply */
export function noteReply({ method, path }, { status, body }) {
  if (status !== 200 || method !== "POST") return;
  if (path.startsWith("/api/solitaires")) lastTable = `${body}`;
  if (path.endsWith("/commands") && !hasAskedToPersist) askToPersist();
}

/** Otherwise a browser may clear the records when it is short of room. Firefox asks the player. */
function askToPersist() {
  hasAskedToPersist = true;
  const today = new Date().toDateString();
  if (recall("asked to persist") !== today) navigator.storage?.persist?.().catch(() => {});
  remember("asked to persist", today);
}

function rememberTheTable() {
  if (!lastTable) return;
  const table = JSON.parse(lastTable);
  const player = recall("household")?.present.id;
  remember(table.game, { table, player, query: location.search });
}

function rememberThePlayer() {
  const { present } = JSON.parse(document.querySelector("#household")?.textContent ?? "null") ?? {};
  if (present) remember("household", { present: { id: present.id, settings: present.settings } });
  remember("dark when", document.querySelector("#dark")?.getAttribute("media"));
}

/** @param {string} selector */
function reveal(selector) {
  for (const element of document.querySelectorAll(selector)) element.removeAttribute("hidden");
}

/** @param {ServiceWorker} worker */
async function keepAwake(worker) {
  async function nudge() {
    if (document.hidden) return;
    await call(worker, "wake").catch(console.warn);
    if (await call(worker, "complete")) reveal(".works-offline");
  }
  document.addEventListener("visibilitychange", nudge);
  setInterval(nudge, 1000 * SECONDS_BETWEEN_NUDGES);
  await sleep(MS_BEFORE_WARMING_UP);
  nudge();
}

/** Call it once the page is Python's own, and no longer a shell. */
export async function whenStarted() {
  rememberThePlayer();
  addEventListener("settings", rememberThePlayer);
  remember("language", document.documentElement.lang);
  const { shared, canSave } = await connection;
  if (!canSave) reveal("#not-saving");
  for (const warning of document.querySelectorAll(".warning")) {
    warning
      .querySelector("button")
      ?.addEventListener("click", () => warning.setAttribute("hidden", ""));
  }
  if (shared) keepAwake(shared);
  else reveal(".needs-network");
  // An installed app has no Back button to leave a PDF by.
  if (!shared || matchMedia("(display-mode: standalone)").matches) downloadPrintouts();
  if (!document.body.matches(".table")) return takeUpdate();
  await sleep(MS_BEFORE_WARMING_UP);
  /** @type {[Part, string][]} */
  const parts = [
    ["coach", "[data-coached]"],
    ["solver", "[data-solved]"],
  ];
  warmUp(parts.filter(([, sign]) => document.querySelector(sign)).map(([part]) => part));
}

addEventListener("pagehide", rememberTheTable);
document.addEventListener("visibilitychange", rememberTheTable);
// A page that comes back from the browser's history would show old records.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
if (!document.querySelector("#starting")) whenStarted();
