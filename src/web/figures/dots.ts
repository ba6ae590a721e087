/** Cases as dots. */

import { element } from "../dom";
import { formatNumber } from "../language";
import type { Dots, Outcome } from "./types";

/** The truly positive first, as in the matrix. */
export const OUTCOMES: Outcome[] = ["tp", "fn", "fp", "tn"];

export function dot(tone: Outcome, attributes: Record<string, string> = {}): HTMLElement {
  return element("i", { class: "mj-dot", "data-tone": tone, ...attributes });
}

export function dots(part: Dots): HTMLElement {
  const cases = OUTCOMES.flatMap((tone) => Array.from({ length: part[tone] }, () => dot(tone)));
  const key = OUTCOMES.map((tone) =>
    element(
      "div",
      { "data-tone": tone },
      dot(tone),
      element("b", { "data-count": tone }, formatNumber(part[tone])),
      " ",
      element("span", {}, part.names[tone]),
    ),
  );
  return element(
    "div",
    { class: "mj-dots" },
    element("div", { class: "mj-title" }, part.title),
    element("div", { class: "mj-cases" }, ...cases),
    element("div", { class: "mj-key" }, ...key),
  );
}
