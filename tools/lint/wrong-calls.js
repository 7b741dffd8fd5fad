/** The generated types' own test. `tsc` fails on a needless `@ts-expect-error`. */

import { request } from "../../src/tallydeck/web/static/js/api.js";

const id = String(Math.random());
const table = await request("GET", `/api/wars/${id}`);
const misspelt = { id, action: "stop", round: table.view.round, spent: 1 };

// @ts-expect-error: no such field in the reply
table.view.rounds;
// @ts-expect-error: nor in the reply of a route that /openapi.json leaves out
(await request("GET", `/api/classes/${id}`)).pupil;
// @ts-expect-error: nor in a reply of one field
(await request("POST", `/api/wars/${id}/code`)).cod;
// @ts-expect-error: no such path
request("GET", `/api/wars/${id}/foresight`);
// @ts-expect-error: no such method there
request("DELETE", `/api/wars/${id}`);
// @ts-expect-error: a path that could be anything
request("GET", id);
// @ts-expect-error: no body
request("POST", `/api/wars/${id}/commands`);
// @ts-expect-error: a field is missing
request("POST", `/api/wars/${id}/commands`, { id, action: "stop" });
// @ts-expect-error: a field too many
request("POST", `/api/wars/${id}/commands`, misspelt);
// @ts-expect-error: a value that the field does not take
request("POST", `/api/classes/${id}/signals`, { signal: "dance" });
// @ts-expect-error: a body for a route that takes none
request("POST", "/api/wars/resume", { id });
