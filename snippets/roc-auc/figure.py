"""
>>> emails.confusion(0.5), round(auc, 3)
(Confusion(tp=394, fp=106, fn=106, tn=394), 0.871)
"""

from statistics import NormalDist

from modeljudge.figures import (
    ACCENT,
    FN,
    FP,
    TN,
    TP,
    Axis,
    Bars,
    Boxes,
    Chart,
    Label,
    Plot,
    Points,
    Ratio,
    Rule,
    Slider,
    Text,
    outcome,
)
from modeljudge.metrics import Ranking

# Invented scores, spread evenly under two bell curves.
spam = [NormalDist(0.6, 0.125).inv_cdf((rank + 0.5) / 500) for rank in range(500)]
normal = [NormalDist(0.4, 0.125).inv_cdf((rank + 0.5) / 500) for rank in range(500)]
emails = Ranking([1] * 500 + [0] * 500, spam + normal)
curve, auc = emails.roc_curve(), emails.roc_auc()

# The threshold stops between two bars, never inside one.
EDGES = [step / 50 for step in range(51)]
spam_bars, normal_bars = [], []
for low, high in zip(EDGES, EDGES[1:]):
    middle = (low + high) / 2
    spam_bars.append((middle, 1, 1 + sum(low <= score < high for score in spam)))
    normal_bars.append((middle, -1, -1 - sum(low <= score < high for score in normal)))

control = Slider("Threshold", EDGES, start=0.5, shown="{value:2}")


def figure(threshold):
    counts = emails.confusion(threshold)
    flagged = [low >= threshold for low in EDGES[:-1]]
    scores = Chart(
        Axis("Score given by the filter", 0, 1),
        Axis("", -36, 36, ticks=[]),
        [
            Bars(spam_bars, 0.014, [outcome(True, flag) for flag in flagged]),
            Bars(normal_bars, 0.014, [outcome(False, flag) for flag in flagged]),
            Rule(threshold, "Let through", "Flagged"),
            Label((0, 8), "Spam", toward=(1, 1)),
            Label((1, -8), "Normal", toward=(-1, -1)),
        ],
        height=120,
    )
    numbers = [
        Boxes(counts, ("Spam", "Normal"), ("Flagged", "Let through")),
        Ratio("True positive rate", counts, [TP], [TP, FN]),
        Ratio("False positive rate", counts, [FP], [FP, TN]),
    ]
    point = (counts.false_positive_rate, counts.recall)
    area = Label((1, 0.05), Text("AUC {auc}", auc=auc), ACCENT, toward=(-1, 1))
    return [scores, Plot(curve, [Points([point], size=6), area]), numbers], Text(
        "At {threshold:2}, the true positive rate is {y} and the false positive rate is {x}. "
        "The AUC is {auc}, whatever the threshold.",
        threshold=threshold,
        x=point[0],
        y=point[1],
        auc=auc,
    )
