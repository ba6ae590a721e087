/** Draws the report that an HTML file carries. */

import { embedded, find } from "../dom";
import { render } from "./render";
import "./standalone.css";
import type { View } from "./types";

const main = find(document, "main");
const { view, site } = embedded<{ view: View; site: string | null }>(main);
if (matchMedia("(prefers-color-scheme: dark)").matches) {
  document.body.dataset.mdColorScheme = "slate";
}
main.append(render(view, site).element);
