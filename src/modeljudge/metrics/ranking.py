"""Everything that follows from the order of the scores, from one sort.

A million cases must stay quick and small, so passes over them are `map`, `bisect` and `sum`,
which loop in C, and the classes stay in two flat lists.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator
from functools import cached_property
from itertools import compress, repeat
from math import fsum, inf, sqrt
from operator import add, mul, not_, sub, truediv

from ._checks import check_between, check_threshold, count, positive_flags
from .confusion import Confusion, ratio
from .curve import Curve
from .uncertainty import Interval, z_score


class Ranking:
    """Scored cases, sorted once so that many questions about them are cheap.

    `positives` and `negatives` hold each class's scores, lowest first. A method named after a
    function of this library gives the same answer as that function.

    >>> ranking = Ranking([1, 0, 1, 0, 0], [0.8, 0.8, 0.4, 0.4, 0.1])
    >>> ranking.confusion(0.4)
    Confusion(tp=2, fp=2, fn=0, tn=1)
    >>> ranking.average_precision()
    0.5
    """

    def __init__(
        self, truth: Collection[Hashable], scores: Collection[float], positive: Hashable = 1
    ) -> None:
        flags = positive_flags(truth, "scores", scores, positive)
        self.positives = sorted(map(float, compress(scores, flags)))
        self.negatives = sorted(map(float, compress(scores, map(not_, flags))))

    def __repr__(self) -> str:
        return f"<Ranking: {len(self.positives)} positive, {len(self.negatives)} negative>"

    def confusion(self, threshold: float) -> Confusion:
        """The outcomes when every case with `score >= threshold` is flagged."""
        check_threshold(threshold)
        fn, tn = bisect_left(self.positives, threshold), bisect_left(self.negatives, threshold)
        return Confusion(len(self.positives) - fn, len(self.negatives) - tn, fn, tn)

    def thresholds(self, limit: int | None = None) -> list[float]:
        """The distinct scores, highest first.

        If there are more than `limit` (at least 4), a choice of them spread evenly through each
        class, with the highest and the lowest.

        >>> Ranking([0, 0, 0, 1, 1, 1], [1, 2, 3, 4, 5, 6]).thresholds(limit=4)
        [6.0, 4.0, 3.0, 1.0]
        """
        most = inf if limit is None else count("limit", limit, least=4)
        distinct: list[float] = []
        score = min(self.positives[:1] + self.negatives[:1], default=inf)
        # Leaping over ties, and stopping at the limit, spares a set of a million scores.
        while score < inf and len(distinct) <= most:
            distinct.append(score)
            score = min(next_above(self.positives, score), next_above(self.negatives, score))
        if len(distinct) <= most:
            return distinct[::-1]
        each = int(most) // 2
        return sorted({*spread(self.positives, each), *spread(self.negatives, each)}, reverse=True)

    def roc_curve(self, limit: int | None = None) -> Curve | None:
        """The ROC curve: the origin, then a point for each of `thresholds(limit)`."""
        thresholds = [inf, *self.thresholds(limit)]
        if not self.positives or not self.negatives:
            return None
        points = [
            (fp / len(self.negatives), tp / len(self.positives))
            for tp, fp in self._flagged(thresholds)
        ]
        return Curve("roc", points, thresholds)

    def pr_curve(self, limit: int | None = None) -> Curve | None:
        """The precision-recall curve: a point for each of `thresholds(limit)`."""
        thresholds = self.thresholds(limit)
        if not self.positives:
            return None
        points = [
            (tp / len(self.positives), tp / (tp + fp)) for tp, fp in self._flagged(thresholds)
        ]
        return Curve("pr", points, thresholds)

    def roc_auc(self) -> float | None:
        """Share of (positive, negative) pairs that are in the right order."""
        pairs = len(self.positives) * len(self.negatives)
        return ratio(sum(self._beaten) + sum(self._beaten_or_tied), 2 * pairs)

    def average_precision(self) -> float | None:
        """Mean, over the positives, of the precision with the threshold at their score."""
        tp = map(sub, repeat(len(self.positives)), self._missed)
        total = len(self.positives) + len(self.negatives)
        flagged = map(sub, repeat(total), map(add, self._missed, self._beaten))
        return ratio(fsum(map(truediv, tp, flagged)), len(self.positives))

    def delong(self, confidence: float = 0.95) -> Interval | None:
        """DeLong's interval for the AUC."""
        z = z_score(confidence)
        positives, negatives = len(self.positives), len(self.negatives)
        if min(positives, negatives) < 2:
            return None
        # A case earns 2 points for each well-ordered pair it is in, and 1 for each tie.
        points = list(map(add, self._beaten, self._beaten_or_tied))
        total = sum(points)
        positive_squares = sum(map(mul, points, points))
        # The negative at index i earns a point for each edge above i. So its points squared count
        # pairs of edges, and each pair is counted by as many negatives as its lower edge.
        edges = sorted(self._beaten + self._beaten_or_tied, reverse=True)
        negative_squares = sum(map(mul, edges, range(1, 2 * len(edges), 2)))
        deviation = sqrt(
            (positives * positive_squares - total**2) / (positives - 1)
            + (negatives * negative_squares - total**2) / (negatives - 1)
        )
        most = 2 * positives * negatives
        auc, margin = total / most, z * deviation / most
        return Interval(max(0.0, auc - margin), min(1.0, auc + margin))

    def cheapest_threshold(self, fp_cost: float, fn_cost: float) -> float:
        """The highest of the thresholds at which the mistakes cost least."""
        flag_nothing = self.confusion(inf).cost(fp_cost, fn_cost)
        # Stopping at a score that no positive has only adds false positives.
        costs = [
            (len(self.negatives) - tn) * fp_cost + fn * fn_cost
            for fn, tn in zip(self._missed, self._beaten, strict=True)
        ]
        # Three mistakes at 0.1 must tie with one at 0.3.
        least = min(costs, default=0) * (1 + 1e-12)
        if flag_nothing <= least:
            return inf
        return max(compress(self.positives, (cost <= least for cost in costs)))

    def threshold_for_recall(self, floor: float) -> float | None:
        """The highest threshold whose recall is at least `floor`."""
        check_between("floor", floor, 0, 1)
        positives = len(self.positives)
        if not positives:
            return None
        # Not ceil(floor * positives): 0.07 * 100 is a little over 7.
        needed = bisect_left(range(positives + 1), floor, key=lambda tp: tp / positives)
        return self.positives[-needed] if needed else inf

    @cached_property
    def _missed(self) -> list[int]:
        """For each positive, how many positives score lower."""
        return list(map(bisect_left, repeat(self.positives), self.positives))

    @cached_property
    def _beaten(self) -> list[int]:
        """For each positive, how many negatives score lower."""
        return list(map(bisect_left, repeat(self.negatives), self.positives))

    @cached_property
    def _beaten_or_tied(self) -> list[int]:
        return list(map(bisect_right, repeat(self.negatives), self.positives))

    def _flagged(self, thresholds: Iterable[float]) -> Iterator[tuple[int, int]]:
        """True and false positives at each threshold."""
        for threshold in thresholds:
            yield (
                len(self.positives) - bisect_left(self.positives, threshold),
                len(self.negatives) - bisect_left(self.negatives, threshold),
            )


def next_above(ordered: list[float], score: float) -> float:
    index = bisect_right(ordered, score)
    return ordered[index] if index < len(ordered) else inf


def spread(ordered: list[float], size: int) -> list[float]:
    """`size` evenly spaced items, the first and last among them."""
    last = len(ordered) - 1
    return [ordered[step * last // (size - 1)] for step in range(size)] if ordered else []
