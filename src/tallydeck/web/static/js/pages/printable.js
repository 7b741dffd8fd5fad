/** A page that is meant for paper. */

import { onActions } from "../dom.js";

onActions({ print: () => print() });
