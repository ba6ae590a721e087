from math import inf, nan

import pytest

from modeljudge import metrics as ours
from modeljudge.metrics import Confusion, Curve, Matrix, Ranking

SCORED = [
    Ranking,
    ours.brier,
    ours.reliability_bins,
    lambda truth, scores, **options: Confusion.from_scores(truth, scores, 0.5, **options),
]
RANKING = Ranking([1, 0], [0.9, 0.1])
COUNTS = Confusion(14, 2, 6, 78)


@pytest.mark.parametrize("metric", SCORED)
@pytest.mark.parametrize(
    ("truth", "scores", "message"),
    [
        ([1, 0], [0.5], "same length, not 2 and 1"),
        ([1, 0], [0.5, nan], r"\[1\] must be a finite number, not nan"),
        ([1, 0], [inf, 0.5], r"\[0\] must be a finite number, not inf"),
        ([1, 0], ["0.5", "0.2"], "finite number, not '0.5'"),
        ([1, 0], [0.5, None], "finite number, not None"),
        (["1", "0"], [0.5, 0.2], "positive=1 is not among the labels '0', '1'"),
        (["spam", "spam"], [0.5, 0.2], "positive=1 is not among the labels 'spam'"),
        ([2, 4], [0.5, 0.2], "positive=1 is not among the labels 2, 4"),
        ([1, "1"], [0.5, 0.2], "mix text and numbers"),
        ([1, None], [0.5, 0.2], "a label is missing"),
        ([1, nan], [0.5, 0.2], "a label is missing"),
        ([1.0, 0.2], [1, 0], "0.2 looks like a score"),
    ],
)
def test_bad_scored_cases(metric, truth, scores, message):
    with pytest.raises(ValueError, match=message):
        metric(truth, scores)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (Confusion, (14, -2, 6, 78), "fp must be a whole number, 0 or more, not -2"),
        (Confusion, (14, 2, 6.5, 78), "fn must be a whole number"),
        (Confusion, (14, 2, 6, "78"), "tn must be a whole number"),
        (Confusion, (nan, 2, 6, 78), "tp must be a whole number"),
        (Confusion.from_labels, ([1, 0], [1]), "same length"),
        (Confusion.from_labels, ([1, 0], [0.9, 0]), "looks like a score"),
        (Confusion.from_labels, ([1, 0], ["1", "0"]), "mix text and numbers"),
        (Confusion.from_labels, (["spam"], ["ok"], "Spam"), "not among the labels 'ok', 'spam'"),
        (Confusion.from_scores, ([1], [0.5], nan), "threshold must be a number"),
        (COUNTS.f_beta, (-1,), "beta must be a number of 0 or more"),
        (COUNTS.cost, (1, inf), "fn_cost must be a number"),
        (RANKING.confusion, ("0.5",), "threshold must be a number"),
        (RANKING.cheapest_threshold, (-1, 1), "fp_cost must be a number of 0 or more"),
        (RANKING.threshold_for_recall, (90,), "floor must be a number from 0 to 1"),
        (RANKING.thresholds, (3,), "limit must be a whole number, 4 or more"),
        (RANKING.delong, (95,), "confidence must be above 0 and below 1"),
        (ours.brier, ([1, 0], [1.01, 0]), "probability must be a number from 0 to 1, not 1.01"),
        (ours.reliability_bins, ([1], [0.5], 0), "bins must be a whole number, 1 or more"),
        (ours.wilson, (16, 14), "cannot exceed"),
        (ours.wilson, (0.875, 16), "successes must be a whole number"),
        (ours.wilson, (14, 16, 1), "confidence must be above 0 and below 1"),
        (ours.mcnemar, (3, -1), "only_b_right must be a whole number"),
        (ours.bootstrap, ([1], sum, 0), "repeats must be a whole number, 1 or more"),
        (ours.bootstrap, ([nan], sum), "statistic must return a finite number or None"),
        (Matrix, ("ab", [[1, 2], [3]]), "2 labels need 2 rows of 2 counts"),
        (Matrix, ("aa", [[1, 2], [3, 4]]), "each label must appear once"),
        (Matrix, ("a", [[-1]]), "whole number"),
        (Matrix.from_labels, ("ab", "a"), "same length"),
        (Matrix.from_labels, ([1, 2], ["1", "2"]), "mix text and numbers"),
        (Matrix.from_labels("12", "12").one_vs_rest, (1,), "1 is not among the labels '1', '2'"),
        (Curve, ("lift", []), "name must be one of"),
        (Curve, ("roc", [(0, None)]), "a point must be two numbers"),
        (Curve, ("roc", [(0, 70)]), "from 0 to 1"),
        (Curve, ("roc", [(0, 0)], [1, 2]), "same length"),
    ],
)
def test_bad_arguments(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


@pytest.mark.parametrize(("label", "positive"), [(0, 1), (False, 1), (-1.0, 1), ("ok", "spam")])
def test_a_sample_with_no_positives_is_valid(label, positive):
    assert Confusion.from_labels([label], [label], positive) == Confusion(0, 0, 0, 1)
    assert ours.roc_auc([label], [0.5], positive) is None
