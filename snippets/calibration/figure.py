"""
>>> [round(brier(truth, warp(power)), 3) for power in (1, 2)]
[0.077, 0.095]
>>> {round(roc_auc(truth, warp(power)), 3) for power in (0.2, 1, 5)}
{0.958}
"""

import csv

from modeljudge.figures import ACCENT, MUTED, Axis, Chart, Line, Slider, Text, Value
from modeljudge.metrics import brier, reliability_curve, roc_auc

POWERS = [0.2, 0.25, 0.33, 0.4, 0.5, 0.65, 0.8, 1, 1.25, 1.5, 2, 2.5, 3, 4, 5]
# Closer together near zero, where a small power is steepest.
SAMPLES = [(step / 30) ** 2 for step in range(31)]

with open("mail.csv") as file:
    rows = list(csv.DictReader(file))
truth = [int(row["spam"]) for row in rows]
scores = [float(row["logistic"]) for row in rows]

control = Slider("Probabilities to the power", POWERS, start=1)


def warp(power):
    return [score**power for score in scores]


def figure(power):
    warped = warp(power)
    auc, penalty = roc_auc(truth, warped), brier(truth, warped)
    shape = Chart(
        Axis("Original probability", 0, 1),
        Axis("New probability", 0, 1),
        [Line([(0, 0), (1, 1)], MUTED, dashed=True), Line([(x, x**power) for x in SAMPLES])],
        title="The warp",
    )
    left = [shape, Value("AUC", auc)]
    right = [reliability_curve(truth, warped), Value("Brier", penalty, ACCENT, most=0.3)]
    return [left, right], Text(
        "At the power {power}, the Brier score is {penalty:3} (lower is better). "
        "The order of the emails is the same, so the AUC stays at {auc}.",
        power=power,
        penalty=penalty,
        auc=auc,
    )
