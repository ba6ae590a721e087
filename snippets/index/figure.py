"""
>>> emails.confusion(0.5)
Confusion(tp=16, fp=5, fn=4, tn=25)
"""

from statistics import NormalDist

from modeljudge.figures import (
    FN,
    FP,
    TP,
    Axis,
    Boxes,
    Chart,
    Points,
    Ratio,
    Rule,
    Slider,
    Text,
    outcome,
)
from modeljudge.metrics import Ranking

# Invented scores, spread evenly under two bell curves.
spam = [NormalDist(0.64, 0.16).inv_cdf((rank + 0.5) / 20) for rank in range(20)]
normal = [NormalDist(0.35, 0.15).inv_cdf((rank + 0.5) / 30) for rank in range(30)]
truth, scores = [1] * 20 + [0] * 30, spam + normal
emails = Ranking(truth, scores)
# Steps of the golden ratio keep neighbours apart.
heights = [real + 0.2 + 0.6 * (rank * 0.618 % 1) for rank, real in enumerate(truth)]

control = Slider("Threshold", [step / 50 for step in range(51)], start=0.5, shown="{value:2}")


def figure(threshold):
    counts = emails.confusion(threshold)
    tones = [outcome(real, score >= threshold) for real, score in zip(truth, scores)]
    line = Chart(
        Axis("Score given by the filter", 0, 1),
        Axis("", 0, 2, ticks=[(1.5, "Spam"), (0.5, "Normal")]),
        [Points(list(zip(scores, heights)), tones, 5), Rule(threshold, "Let through", "Flagged")],
        height=96,
    )
    boxes = Boxes(counts, ("Spam", "Normal"), ("Flagged", "Let through"))
    precision = Ratio("Precision", counts, [TP], [TP, FP])
    recall = Ratio("Recall", counts, [TP], [TP, FN])
    return [line, boxes, [precision, recall]], Text(
        "Spam caught: {tp} of {spam}. Normal emails flagged by mistake: {fp} of {normal}.",
        tp=counts.tp,
        spam=len(spam),
        fp=counts.fp,
        normal=len(normal),
    )
