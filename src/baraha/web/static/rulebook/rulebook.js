/** The rules pages need a script only for their print button. */

import { find } from "../dom.js";

find("#print").addEventListener("click", () => print());
