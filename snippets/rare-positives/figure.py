"""At the file's own prevalence, the weighted numbers are the library's.

>>> round(own, 3), round(auc, 3)
(0.314, 0.958)
>>> round(average_precision_at(own), 9) == round(emails.average_precision(), 9)
True
>>> round(precision_at(own, *usual), 9) == round(counts.precision, 9)
True
>>> round(precision_at(0.01, *usual), 3), round(average_precision_at(0.01), 3)
(0.133, 0.363)
"""

import csv

from modeljudge.figures import ACCENT, MUTED, Label, Line, Plot, Points, Slider, Text, Value
from modeljudge.metrics import Curve, Ranking

with open("mail.csv") as file:
    rows = list(csv.DictReader(file))
emails = Ranking([int(row["spam"]) for row in rows], [float(row["logistic"]) for row in rows])
counts = emails.confusion(0.5)
usual, own = (counts.false_positive_rate, counts.recall), counts.prevalence
auc, roc, every_point = emails.roc_auc(), emails.roc_curve(160), emails.roc_curve().points

PERCENTS = [0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 7, 10, 15, 20, 25, 40, 50]
prevalences = sorted([own] + [percent / 100 for percent in PERCENTS])
control = Slider("Prevalence of spam", prevalences, start=own, shown="{value:1%}")


# Each class keeps its scores, and only its weight changes.
def precision_at(prevalence, false_positive_rate, recall):
    caught = prevalence * recall
    return caught / (caught + (1 - prevalence) * false_positive_rate)


def average_precision_at(prevalence):
    steps = zip(every_point, every_point[1:])
    return sum((y - before) * precision_at(prevalence, x, y) for (_, before), (x, y) in steps)


def figure(prevalence):
    pr = Curve("pr", [(y, precision_at(prevalence, x, y)) for x, y in roc.points[1:]])
    precision, area = precision_at(prevalence, *usual), average_precision_at(prevalence)
    chance = Line([(0, prevalence), (1, prevalence)], MUTED, dashed=True)
    name = Label((0, prevalence), "Chance" if prevalence >= 0.01 else "", MUTED, toward=(1, 1))
    left = [
        Plot(roc, [Points([usual], size=6)]),
        Value("AUC", auc, ACCENT),
        Value("Recall ●", counts.recall),
    ]
    right = [
        Plot(pr, [chance, name, Points([(counts.recall, precision)], size=6)]),
        Value("AP", area, ACCENT),
        Value("Precision ●", precision),
    ]
    return [left, right], Text(
        "With {prevalence:1%} spam, precision at the threshold of 0.5 (the dot) is {precision} "
        "and average precision (AP) is {area}. The AUC stays at {auc}.",
        prevalence=prevalence,
        precision=precision,
        area=area,
        auc=auc,
    )
