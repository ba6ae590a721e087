/** What the two kinds of control have in common. */

import { element } from "../dom";
import type { Drawing } from "./types";

/** What a figure shows at one position of its control. */
export interface View {
  columns: Drawing[][];
  sentence: string;
}

export interface Control {
  /** Fires `input` when the reader moves it. */
  element: HTMLElement;
  view(): View;
  /** Enough of the sentences to include the longest. */
  sentences: string[];
}

/** A native range input from 0 to `most`, with its name and its value in words. */
export function range(name: string, most: number, start: number, text: (at: number) => string) {
  // Firefox would otherwise restore the thumb on reload, without the picture.
  const limits = { min: "0", max: String(most), value: String(start), autocomplete: "off" };
  const input = element("input", { type: "range", ...limits });
  const shown = element("b", { "aria-hidden": "true" });
  const update = () => {
    shown.textContent = text(input.valueAsNumber);
    input.setAttribute("aria-valuetext", shown.textContent);
    input.style.setProperty("--share", String(input.valueAsNumber / most));
  };
  update();
  input.addEventListener("input", update);
  const label = element("label", { class: "mj-range" }, element("span", {}, name), shown, input);
  return { label, input };
}
