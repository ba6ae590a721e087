/** The reader's own prices for the two mistakes, and the threshold at which they cost least. */

import { element } from "../dom";
import type { Counts } from "../figures/draw";
import { formatNumber } from "../language";
import { cheapest, countsAt, shortened } from "./counting";
import { button, exactly, field, numberInput, typed } from "./parts";
import type { Scores } from "./types";
import { words } from "./words";

// Shared by every report, so that the prices outlive a change of column or file.
const inputs = [numberInput(1), numberInput(1)];

export function costs(scores: Scores, start: Counts, choose: (threshold: number) => void) {
  const advice = element("p", { role: "status", "data-cheapest": "" });
  const now = element("p", { "data-cost": "" });
  const use = button(words.useCheapest, () => choose(best));
  let [counts, best] = [start, Infinity];
  let total: ((counts: Counts) => string) | undefined;

  function show(latest: Counts): void {
    counts = latest;
    now.textContent = total ? words.costNow(total(counts)) : "";
  }

  function price(): void {
    const [fpCost, fnCost] = inputs.map((input) => typed(input, (value) => value >= 0));
    if (fpCost === undefined || fnCost === undefined) {
      [best, total] = [Infinity, undefined];
      advice.textContent = words.badCost;
    } else {
      best = shortened(scores, cheapest(scores, fpCost, fnCost));
      total = ({ fp, fn }) => formatNumber(fp * fpCost + fn * fnCost);
      const least = total(countsAt(scores, best));
      advice.textContent =
        best === Infinity ? words.flagNothing(least) : words.cheapest(exactly(best), least);
    }
    use.disabled = best === Infinity;
    show(counts);
  }

  for (const input of inputs) input.oninput = price;
  price();
  const fields = [field(words.fpCost, inputs[0]), field(words.fnCost, inputs[1])];
  const parts = [element("div", { class: "mj-fields" }, ...fields), now, advice, use];
  return { element: element("div", {}, element("h3", {}, words.costs), ...parts), show };
}
