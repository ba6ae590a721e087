/** Four sliders, one for each count. They have too many positions to compute beforehand. */

import { element } from "../dom";
import { formatNumber } from "../language";
import { OUTCOMES } from "./dots";
import { ratioInWords } from "./ratio";
import type { Counts, Drawing } from "./types";
import { range, type Control, type View } from "./view";
import { words } from "./words";

export interface FourCounts {
  kind: "counts";
  start: Counts;
  most: number;
  columns: Drawing[][];
}

export function countsControl({ start, most, columns }: FourCounts): Control {
  const counts = { ...start };
  const sliders = OUTCOMES.map((tone) => {
    const { label, input } = range(words.long[tone], most, start[tone], formatNumber);
    label.dataset.tone = tone;
    input.addEventListener("input", () => (counts[tone] = input.valueAsNumber));
    return label;
  });
  const extremes = [0, most].map((tp) => ({ tp, fp: tp && tp - 1, fn: tp && tp - 1, tn: tp }));
  return {
    element: element("div", { class: "mj-control mj-four" }, ...sliders),
    view: () => withCounts(columns, counts),
    sentences: extremes.map((each) => withCounts(columns, each).sentence),
  };
}

function withCounts(start: Drawing[][], counts: Counts): View {
  const columns = start.map((column) => column.map((part) => ({ ...part, ...counts })));
  const ratios = columns.flat().filter((part) => part.kind === "ratio");
  return { columns, sentence: ratios.map(ratioInWords).join(" ") };
}
