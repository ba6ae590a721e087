"""Whether a predicted probability of 0.8 comes true eight times in ten."""

from bisect import bisect_right
from collections.abc import Collection, Hashable
from dataclasses import dataclass
from itertools import repeat
from math import fsum
from operator import sub

from ._checks import check_between, count, positive_flags
from .confusion import ratio
from .curve import Curve


@dataclass(frozen=True)
class Bin:
    """The `count` cases whose probability is at least `low` and below `high`, or is 1.

    `predicted` is their mean probability, and `observed` the share of them that are positive.
    """

    low: float
    high: float
    count: int
    predicted: float
    observed: float


def brier(
    truth: Collection[Hashable], probabilities: Collection[float], positive: Hashable = 1
) -> float | None:
    """Mean squared gap between probability and outcome (1 or 0); None if there are no cases.

    0 is perfect, and always answering 0.5 gets 0.25.

    >>> brier([1, 0], [0.75, 0.5])
    0.15625
    """
    gaps = map(sub, map(float, probabilities), outcomes(truth, probabilities, positive))
    return ratio(fsum(map(pow, gaps, repeat(2.0))), len(truth))


def reliability_bins(
    truth: Collection[Hashable],
    probabilities: Collection[float],
    bins: int = 10,
    positive: Hashable = 1,
) -> list[Bin]:
    """Group the cases into `bins` equal ranges of probability. Empty bins are left out.

    A probability on an edge goes to the bin above, and 1 goes to the last.

    >>> reliability_bins([0, 0, 1, 1], [0, 0.5, 0.75, 1], bins=2)[0]
    Bin(low=0.0, high=0.5, count=1, predicted=0.0, observed=0.0)
    """
    bins = count("bins", bins, least=1)
    flags = outcomes(truth, probabilities, positive)
    # Not int(probability * bins): 0.29 * 100 is a little under 29.
    edges = [index / bins for index in range(1, bins)]
    groups: list[list[float]] = [[] for _ in range(bins)]
    positives = [0] * bins
    for flag, probability in zip(flags, probabilities, strict=True):
        index = bisect_right(edges, probability)
        groups[index].append(probability)
        positives[index] += flag
    return [
        Bin(index / bins, (index + 1) / bins, size, fsum(group) / size, positives[index] / size)
        for index, group in enumerate(groups)
        if (size := len(group))
    ]


def reliability_curve(
    truth: Collection[Hashable],
    probabilities: Collection[float],
    bins: int = 10,
    positive: Hashable = 1,
) -> Curve:
    """A point (predicted, observed) for each bin. A calibrated model follows the diagonal.

    >>> reliability_curve([0, 0, 1, 1], [0, 0.5, 0.75, 1], bins=2)
    <Curve reliability: (0, 0), (0.75, 0.667)>
    """
    groups = reliability_bins(truth, probabilities, bins, positive)
    return Curve("reliability", [(group.predicted, group.observed) for group in groups])


def outcomes(
    truth: Collection[Hashable], probabilities: Collection[float], positive: Hashable
) -> bytes:
    flags = positive_flags(truth, "probabilities", probabilities, positive)
    for extreme in min(probabilities, default=0), max(probabilities, default=0):
        check_between("a probability", extreme, 0, 1)
    return flags
