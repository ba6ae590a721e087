"""What each figure must show, worked out from the data without its snippet.

Each function takes the control's value and gives the counts on show (TP, FN, FP, TN, as they are
read), then the results from left to right and top to bottom.
"""

import csv
import random
from pathlib import Path
from statistics import NormalDist, harmonic_mean, mean

from sklearn.metrics import average_precision_score, precision_score

from modeljudge.metrics import Confusion, Matrix, brier, roc_auc, wilson


def columns(name, *headings):
    with open(Path(__file__).parents[2] / "data" / name) as file:
        rows = list(csv.DictReader(file))
    return [[float(row[heading]) for row in rows] for heading in headings]


SPAM, THREAD, LOGISTIC = columns("mail.csv", "spam", "thread", "logistic")
DEGREES, HIRES = columns("hires.csv", "temp_c", "hires")
FULL = [hires >= 300 for hires in HIRES]


def boxes(counts):
    return [counts.tp, counts.fn, counts.fp, counts.tn]


def bell(centre, spread, size):
    return [NormalDist(centre, spread).inv_cdf((rank + 0.5) / size) for rank in range(size)]


def invented(spam, normal, threshold):
    return Confusion.from_scores([1] * len(spam) + [0] * len(normal), spam + normal, threshold)


def home(threshold):
    counts = invented(bell(0.64, 0.16, 20), bell(0.35, 0.15, 30), threshold)
    return boxes(counts), [counts.precision, counts.recall]


def accuracy(spam):
    lazy = Confusion.from_labels([1] * int(spam) + [0] * int(100 - spam), [0] * 100)
    real = Confusion(*{0: (0, 3, 0, 97), 20: (14, 2, 6, 78), 100: (70, 0, 30, 0)}[spam])
    return boxes(lazy) + boxes(real), [lazy.accuracy, real.accuracy]


def confusion_matrix(emails):
    return {0: [0, 0, 0, 0], 10: [1, 0, 0, 9], 100: [14, 6, 2, 78]}[emails], []


def precision_recall(tp, fn=6, fp=2, tn=78):
    counts = Confusion(int(tp), fp, fn, tn)
    return boxes(counts), [counts.precision, counts.recall, counts.accuracy]


def held_out_days(threshold):
    counts = Confusion.from_scores(FULL[::4], DEGREES[::4], threshold)
    return boxes(counts), [counts.precision, counts.recall]


def means(recall):
    return [], [mean([0.9, recall]), harmonic_mean([0.9, recall])]


def roc(threshold):
    counts = invented(bell(0.62, 0.125, 400), bell(0.4, 0.125, 600), threshold)
    return boxes(counts), [counts.recall, counts.false_positive_rate]


def rare_positives(prevalence):
    own = mean(SPAM)
    if prevalence == round(own, 3):
        prevalence = own
    weights = [prevalence / own if spam else (1 - prevalence) / (1 - own) for spam in SPAM]
    return [], [
        roc_auc(SPAM, LOGISTIC),
        Confusion.from_scores(SPAM, LOGISTIC, 0.5).recall,
        average_precision_score(SPAM, LOGISTIC, sample_weight=weights),
        precision_score(SPAM, [score >= 0.5 for score in LOGISTIC], sample_weight=weights),
    ]


def costs(threshold):
    rows = [row for row, thread in enumerate(THREAD) if thread % 2 == 0]
    truth, scores = [SPAM[row] for row in rows], [LOGISTIC[row] for row in rows]
    counts = Confusion.from_scores(truth, scores, threshold)
    return boxes(counts), [counts.cost(5, 0), counts.cost(0, 1), counts.cost(5, 1)]


def uncertainty(draws):
    chance = random.Random(2)
    caught = [sum(chance.random() < 0.7 for _ in range(20)) for _ in range(int(draws))]
    return [], [caught[-1] / 20, mean(0.7 in wilson(number, 20) for number in caught)]


def leakage(length):
    # The lesson's own slow and plain computation pins these, in snippets/leakage/values.py.
    return [], {1: [0.838, 0.833], 73: [0.749, 0.793]}[length]


def calibration(power):
    return [], [roc_auc(SPAM, LOGISTIC), brier(SPAM, [score**power for score in LOGISTIC])]


def multiclass(digit):
    truth, predicted = columns("digits.csv", "truth", "predicted")
    counts = Confusion.from_labels(
        [each == digit for each in truth], [each == digit for each in predicted]
    )
    macro = Matrix.from_labels(truth, predicted).macro_f1
    return [], [counts.precision, counts.recall, counts.f1, macro]


ANSWERS = {
    "": home,
    "accuracy/": accuracy,
    "confusion-matrix/": confusion_matrix,
    "precision-recall/": precision_recall,
    "test-set/": held_out_days,
    "f1-specificity/": means,
    "roc-auc/": roc,
    "rare-positives/": rare_positives,
    "costs/": costs,
    "uncertainty/": uncertainty,
    "leakage/": leakage,
    "calibration/": calibration,
    "multiclass/": multiclass,
}
