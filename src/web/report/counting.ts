/** Counts at any threshold, without waiting for Python. A browser test holds them to `Ranking`. */

import type { Counts } from "../figures/draw";
import type { Scores } from "./types";

export function countsAt({ positives, negatives }: Scores, threshold: number): Counts {
  const [fn, tn] = [below(positives, threshold), below(negatives, threshold)];
  return { tp: positives.length - fn, fp: negatives.length - tn, fn, tn };
}

/** The highest of the thresholds that cost least. Infinity flags nothing. */
export function cheapest({ positives, negatives }: Scores, fpCost: number, fnCost: number): number {
  let [best, least] = [Infinity, positives.length * fnCost];
  let tn = negatives.length;
  for (let fn = positives.length - 1; fn >= 0; fn--) {
    if (positives[fn - 1] === positives[fn]) continue;
    while (negatives[tn - 1] >= positives[fn]) tn--;
    const cost = (negatives.length - tn) * fpCost + fn * fnCost;
    // Three mistakes at 0.1 must tie with one at 0.3.
    if (cost * (1 + 1e-12) < least) [best, least] = [positives[fn], cost];
  }
  return best;
}

/** The threshold with as few digits, from four up, as flag the very same cases. */
export function shortened(scores: Scores, threshold: number): number {
  const { tp, fp } = countsAt(scores, threshold);
  for (let digits = 4; digits < 16; digits++) {
    const unit = 10 ** (Math.floor(Math.log10(Math.abs(threshold))) - digits + 1);
    for (const near of [threshold, threshold - unit / 2]) {
      const short = Number(near.toPrecision(digits));
      const counts = countsAt(scores, short);
      if (Number.isFinite(short) && counts.tp === tp && counts.fp === fp) return short;
    }
  }
  return threshold;
}

function below(ordered: number[], threshold: number): number {
  let [low, high] = [0, ordered.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ordered[middle] < threshold) low = middle + 1;
    else high = middle;
  }
  return low;
}
