"""
>>> emails.confusion(0.5), round(auc, 3)
(Confusion(tp=333, fp=127, fn=67, tn=473), 0.893)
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
spam = [NormalDist(0.62, 0.125).inv_cdf((rank + 0.5) / 400) for rank in range(400)]
normal = [NormalDist(0.4, 0.125).inv_cdf((rank + 0.5) / 600) for rank in range(600)]
emails = Ranking([1] * 400 + [0] * 600, spam + normal)
curve, auc = emails.roc_curve(), emails.roc_auc()

# The threshold stops between two bars, never inside one.
EDGES = [step / 50 for step in range(51)]
spam_bars, normal_bars = [], []
for low, high in zip(EDGES, EDGES[1:]):
    middle = (low + high) / 2
    spam_bars.append((middle, 0, sum(low <= score < high for score in spam)))
    normal_bars.append((middle, 0, -sum(low <= score < high for score in normal)))

control = Slider("Threshold", EDGES, start=0.5, shown="{value:2}")


def figure(threshold):
    counts = emails.confusion(threshold)
    flagged = [low >= threshold for low in EDGES[:-1]]
    scores = Chart(
        Axis("Score given by the filter", 0, 1),
        Axis("", -42, 28, ticks=[(0, "")]),
        [
            Bars(spam_bars, 0.014, [outcome(True, flag) for flag in flagged]),
            Bars(normal_bars, 0.014, [outcome(False, flag) for flag in flagged]),
            Rule(threshold, "Let through", "Flagged"),
            Label((0, 3), "Spam", toward=(1, 1)),
            Label((1, -3), "Normal", toward=(-1, -1)),
        ],
        height=110,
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
