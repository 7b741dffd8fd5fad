/** What the whole class sees. No mark, and no name beside a mistake, ever shows here. */

import { complain, request } from "../api.js";
import { find, findAll, make, onActions } from "../dom.js";
import { invite } from "../invitation.js";
import { _, ngettext } from "../language.js";
import { factPicture } from "../war/drawings.js";
import { formOf } from "../war/forms.js";
import { board, keepFresh, nameOf, path, pause, project, variants, watchBoard } from "./board.js";

let shown = "";

async function drawStumble() {
  const stumble = board.in_play.game === "war" ? await request("GET", `${path}/stumble`) : null;
  find("#stumble").hidden = !stumble?.mistake && !stumble?.numbers.length;
  if (!stumble) return;
  const variant = variants[stumble.variant];
  const { layout, sign } = formOf(variant);
  const numbers = sign ? stumble.numbers : [];
  if (layout !== "equation") numbers.reverse();
  const terms = numbers.map((number) => (number < 0 ? `(−${-number})` : `${number}`));
  const [shown, hidden] = numbers;
  find("#stumble .question").textContent =
    layout === "equation" && numbers.length
      ? `${shown} ${sign} ? = ${sign === "+" ? shown + hidden : shown * hidden}`
      : terms.join(` ${sign} `);
  find("#stumble .drawn").replaceChildren(numbers.length ? factPicture(variant, numbers) : "");
  find("#stumble .watch").textContent =
    stumble.mistake && _("Watch out for {mistake}.", { mistake: stumble.mistake });
}

function draw() {
  const { lesson, in_play, pupils } = board;
  const atWar = in_play.game === "war";
  const total = atWar ? board.total : board.cards_home;
  const scene = lesson.paused ? "paused" : lesson.stage;
  for (const part of findAll("[data-scenes]")) part.hidden = !part.dataset.scenes?.includes(scene);
  const missing = pupils.filter((pupil) => pupil.status === "missing").map(({ label }) => label);
  find("#here").textContent = _("{here} here", { here: pupils.length - missing.length });
  find("#awaited").hidden = !missing.length;
  find("#missing").replaceChildren(...missing.sort().map((label) => make("li", {}, label)));
  find("#game").textContent = nameOf(in_play);
  find("#total span").textContent = atWar
    ? _("Together we have worked out")
    : _("Together we have brought home");
  find("#total b").textContent = atWar
    ? ngettext("{count} question", "{count} questions", total)
    : ngettext("{count} card", "{count} cards", total);
  const goal = Math.max(1, Math.ceil((total + 1) / 100)) * 100;
  find("#together progress").setAttribute("max", `${goal}`);
  find("#together progress").setAttribute("value", `${total}`);
  find("#goal").textContent = scene === "playing" ? _("Can we reach {goal}?", { goal }) : "";
  find("#pause").textContent = lesson.paused ? _("Carry on") : _("Eyes on me");
  if (shown === `${scene} ${board.room}`) return;
  shown = `${scene} ${board.room}`;
  if (scene === "paused") drawStumble();
  else invite(document, `/room/${board.room}`, board.code, scene !== "closed");
}

onActions({
  demonstrate: () => project(true).catch(complain),
  teams: () => project(false).catch(complain),
  pause,
});
watchBoard(draw);
keepFresh();
