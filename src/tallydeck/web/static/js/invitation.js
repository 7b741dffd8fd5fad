/** A QR code, an address and a short code that bring another device to a page. */

import { reasonOf, request } from "./api.js";
import { copy, find } from "./dom.js";
import { _, listed } from "./language.js";
import { underRoot } from "./root.js";

/**
 * @param {ParentNode} within
 * @param {string} path
 * @param {string | null} code
 * @param {boolean} opening Open the network without asking, if this browser may.
 */
export async function invite(within, path, code, opening = false) {
  const box = find(".invitation", within);
  const status = find("[role=status]", box);
  let reach = await request("GET", "/api/network");
  if (opening && reach.can_open) {
    reach = await request("PUT", "/api/network").catch((error) => {
      status.textContent = reasonOf(error);
      return reach;
    });
  }
  find(".shut", box).hidden = reach.origins.length > 0;
  find(".shut button", box).hidden = !reach.can_open;
  find(".shut button", box).onclick = () => invite(within, path, code, true);
  find(".ways", box).hidden = !reach.origins.length;
  if (reach.origins.length) draw(box, reach.origins, path, code);
  return reach;
}

/** @param {HTMLElement} box @param {string[]} origins @param {string} path @param {string | null} code */
function draw(box, origins, path, code) {
  const [address, ...others] = origins.map(
    (o) => o.replace(/^https?:\/\//, "") + (code ? "/join" : ""),
  );
  /** @type {HTMLInputElement} */
  const link = find(".link input", box);
  link.value = origins[0] + path;
  find("img", box).setAttribute("src", underRoot(`/api/qr.svg?${new URLSearchParams({ path })}`));
  find(".address", box).textContent = address;
  find(".others", box).textContent = others.length
    ? _("If that fails: {addresses}", { addresses: listed(others, "disjunction") })
    : "";
  find(".coded", box).hidden = !code;
  find(".code", box).textContent =
    code && `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
  find(".link button", box).onclick = async () => {
    find("[role=status]", box).textContent = await copy(link);
  };
}
