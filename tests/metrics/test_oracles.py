"""The library against scikit-learn and SciPy, or against the definition where they have none."""

from fractions import Fraction
from math import inf, isnan, nan, sqrt
from random import Random
from statistics import fmean, variance

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics as sk
from sklearn.calibration import calibration_curve

from modeljudge import metrics as ours
from modeljudge.metrics import Confusion, Matrix, Ranking

# scikit-learn warns about the one-class samples that are here on purpose.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=80)

label = st.integers(0, 1)
tied = st.sampled_from([0, 0.1, 0.25, 0.5, 0.7, 1])
probability = tied | st.floats(0, 1)
confidences = st.sampled_from([0.5, 0.9, 0.95, 0.999])


def columns(first, second):
    cases = st.lists(st.tuples(first, second), min_size=1, max_size=40)
    return cases.map(lambda rows: tuple(map(list, zip(*rows, strict=True))))


scored = columns(label, tied) | columns(label, probability | st.floats(-1e6, 1e6))


def close(expected):
    return pytest.approx(expected, abs=1e-9, rel=0)


def agrees(value, expected):
    return value is None if isnan(expected) else value == close(expected)


@seeded
@given(columns(label, label), st.sampled_from([0.5, 2, 3]))
@example(([0, 0], [0, 0]), 2)
@example(([1, 1], [1, 1]), 2)
@example(([1, 0], [0, 0]), 2)
@example(([0, 0], [1, 0]), 2)
def test_confusion(cases, beta):
    truth, predicted = cases
    counts = Confusion.from_labels(*cases)
    tn, fp, fn, tp = sk.confusion_matrix(*cases, labels=[0, 1]).ravel()
    assert counts == Confusion(tp, fp, fn, tn)
    assert counts.swapped() == Confusion.from_labels(*cases, positive=0)
    precision, recall, f1, _ = sk.precision_recall_fscore_support(
        *cases, labels=[0, 1], average=None, zero_division=nan
    )
    assert agrees(counts.precision, precision[1])
    assert agrees(counts.recall, recall[1])
    assert agrees(counts.specificity, recall[0])
    assert agrees(counts.false_positive_rate, 1 - recall[0])
    assert agrees(counts.f1, f1[1])
    assert agrees(counts.f_beta(beta), sk.fbeta_score(*cases, beta=beta, zero_division=nan))
    assert agrees(counts.accuracy, sk.accuracy_score(*cases))
    assert agrees(counts.prevalence, fmean(truth))
    assert agrees(counts.baseline, max(fmean(truth), 1 - fmean(truth)))
    both = len(set(truth)) == 2
    assert agrees(counts.balanced_accuracy, sk.balanced_accuracy_score(*cases) if both else nan)
    varied = both and len(set(predicted)) == 2
    assert agrees(counts.mcc, sk.matthews_corrcoef(*cases) if varied else nan)


@seeded
@given(columns(st.sampled_from("abcd"), st.sampled_from("bcde")))
@example((["a", "a"], ["a", "a"]))
def test_matrix(cases):
    matrix = Matrix.from_labels(*cases)
    assert matrix.drawing()["rows"] == sk.confusion_matrix(*cases).tolist()
    assert matrix.accuracy == close(sk.accuracy_score(*cases))
    assert matrix.baseline == close(max(map(cases[0].count, "abcd")) / len(cases[0]))
    for average in "macro", "micro", "weighted":
        assert getattr(matrix, f"{average}_f1") == close(sk.f1_score(*cases, average=average))
    varied = all(len(set(column)) > 1 for column in cases)
    assert agrees(matrix.mcc, sk.matthews_corrcoef(*cases) if varied else nan)
    tables = sk.multilabel_confusion_matrix(*cases)
    for name, ((tn, fp), (fn, tp)) in zip(matrix.labels, tables, strict=True):
        assert matrix.one_vs_rest(name) == Confusion(tp, fp, fn, tn)


@seeded
@given(scored)
def test_roc(cases):
    curve, auc = ours.roc_curve(*cases), ours.roc_auc(*cases)
    if len(set(cases[0])) == 1:
        assert (curve, auc) == (None, None)
        return
    x, y, thresholds = sk.roc_curve(*cases, drop_intermediate=False)
    assert np.array(curve.points) == close(np.c_[x, y])
    assert list(curve.thresholds) == thresholds.tolist()
    assert auc == close(sk.roc_auc_score(*cases))


@seeded
@given(scored)
@example(([1, 1], [0.2, 0.7]))
def test_precision_recall(cases):
    curve, area = ours.pr_curve(*cases), ours.average_precision(*cases)
    if 1 not in cases[0]:
        assert (curve, area) == (None, None)
        return
    precision, recall, thresholds = sk.precision_recall_curve(*cases)
    # scikit-learn runs the other way, and ends on (0, 1), which no threshold gives.
    assert np.array(curve.points) == close(np.c_[recall, precision][-2::-1])
    assert list(curve.thresholds) == thresholds[::-1].tolist()
    assert area == close(sk.average_precision_score(*cases))


def every_outcome(truth, scores):
    """The counts at each threshold worth trying, highest first."""
    thresholds = sorted({inf, *scores}, reverse=True)
    return {cut: Confusion.from_labels(truth, [s >= cut for s in scores]) for cut in thresholds}


@seeded
@given(scored)
def test_counts_at_each_threshold(cases):
    ranking = Ranking(*cases)
    for threshold, counts in every_outcome(*cases).items():
        assert ranking.confusion(threshold) == Confusion.from_scores(*cases, threshold) == counts


@seeded
@given(scored, st.integers(0, 6), st.integers(0, 6))
@example(([0, 0, 0, 1], [0.5] * 4), 3, 9)
@example(([0, 1, 1, 1], [0.5] * 4), 3, 1)
@example(([0, 1, 1, 1, 1], [0.5] * 4 + [0.9]), 3, 1)
def test_cheapest_threshold(cases, fp_tenths, fn_tenths):
    outcomes = every_outcome(*cases)
    expected = min(outcomes, key=lambda cut: outcomes[cut].cost(fp_tenths, fn_tenths))
    assert ours.cheapest_threshold(*cases, fp_tenths / 10, fn_tenths / 10) == expected


@seeded
@given(scored, probability)
@example(([1] * 100, list(range(100))), 0.07)
def test_threshold_for_recall(cases, floor):
    outcomes = every_outcome(*cases) if 1 in cases[0] else {}
    enough = [cut for cut, counts in outcomes.items() if counts.recall >= floor]
    assert ours.threshold_for_recall(*cases, floor) == max(enough, default=None)


@seeded
@given(scored, confidences)
def test_delong_against_every_pair(cases, confidence):
    positives = [score for real, score in zip(*cases, strict=True) if real]
    negatives = [score for real, score in zip(*cases, strict=True) if not real]
    interval = ours.delong(*cases, confidence=confidence)
    if min(len(positives), len(negatives)) < 2:
        assert interval is None
        return
    wins = np.array([[(p > n) + (p == n) / 2 for n in negatives] for p in positives])
    spread = sum(variance(means.tolist()) / len(means) for means in (wins.mean(0), wins.mean(1)))
    margin = stats.norm.ppf((1 + confidence) / 2) * sqrt(spread)
    assert list(interval) == close([max(0, wins.mean() - margin), min(1, wins.mean() + margin)])


@seeded
@given(columns(label, probability))
def test_brier(cases):
    assert ours.brier(*cases) == close(sk.brier_score_loss(*cases, labels=[0, 1]))


# Off the bins' edges, where the two libraries differ on purpose.
@seeded
@given(columns(label, st.integers(0, 101).map(lambda step: step / 101)), st.integers(1, 20))
def test_reliability_curve(cases, bins):
    observed, predicted = calibration_curve(*cases, n_bins=bins, pos_label=1, strategy="uniform")
    points = ours.reliability_curve(*cases, bins).points
    assert np.array(points) == close(np.c_[predicted, observed])


@seeded
@given(st.lists(st.integers(0, 100), max_size=40), st.sampled_from([1, 3, 10, 100]))
@example([0, 29, 57, 100], 100)
def test_bins_against_exact_fractions(percents, bins):
    found = ours.reliability_bins([1] * len(percents), [p / 100 for p in percents], bins)
    homes = [min(int(Fraction(p, 100) * bins), bins - 1) for p in percents]
    expected = [(home / bins, (home + 1) / bins, homes.count(home)) for home in sorted(set(homes))]
    assert [(group.low, group.high, group.count) for group in found] == expected


@seeded
@given(st.integers(0, 10_000), st.integers(0, 300), confidences)
@example(10, 0, 0.95)
def test_wilson(successes, failures, confidence):
    trials = successes + failures
    interval = ours.wilson(successes, trials, confidence)
    if trials == 0:
        assert interval is None
        return
    expected = stats.binomtest(successes, trials).proportion_ci(confidence, method="wilson")
    assert list(interval) == close(list(expected))
    assert successes / trials in interval


@seeded
@given(st.integers(0, 60), st.integers(1, 60))
@example(10_000, 10_300)
@example(3, 700)
def test_mcnemar(a, b):
    expected = pytest.approx(stats.binomtest(a, a + b).pvalue, rel=1e-9, abs=0)
    assert ours.mcnemar(a, b) == ours.mcnemar(b, a) == expected


@seeded
@given(st.lists(probability, min_size=1, max_size=9), st.integers(1, 50), confidences)
def test_bootstrap_takes_percentiles_of_the_defined_values(cases, repeats, confidence):
    samples = []

    def statistic(sample):
        samples.append(sample)
        return fmean(sample) if sample[0] else None

    interval = ours.bootstrap(cases, statistic, repeats, confidence=confidence)
    assert [len(sample) for sample in samples] == [len(cases)] * repeats
    if means := [fmean(sample) for sample in samples if sample[0]]:
        tail = (1 - confidence) / 2
        assert list(interval) == close(np.quantile(means, [tail, 1 - tail]).tolist())
    else:
        assert interval is None


def test_bootstrap_nears_scipy_though_it_draws_other_samples():
    random = Random(0)
    cases = [random.expovariate(1) for _ in range(50)]
    expected = stats.bootstrap([cases], np.mean, method="percentile", rng=0).confidence_interval
    assert list(ours.bootstrap(cases, fmean, 5000)) == pytest.approx(list(expected), abs=0.015)


def test_many_cases_lose_no_precision():
    generator = np.random.default_rng(0)
    truth = generator.random(100_000) < 0.1
    scores = (generator.normal(size=truth.size) + truth).round(3)
    ranking = Ranking(truth, scores)
    assert ranking.roc_auc() == close(sk.roc_auc_score(truth, scores))
    assert ranking.average_precision() == close(sk.average_precision_score(truth, scores))
