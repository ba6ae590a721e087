"""
>>> [round(mean, 3) for mean in means(0.9)]
[0.9, 0.9]
>>> [round(mean, 3) for mean in means(0.1)]
[0.5, 0.18]
"""

from modeljudge.figures import (
    ACCENT,
    MUTED,
    Axis,
    Chart,
    Label,
    Line,
    Points,
    Rule,
    Slider,
    Text,
    Value,
)
from modeljudge.metrics import Confusion

PRECISION = 0.9
# With no true positive, precision could not be 0.9, so recall stops short of zero.
RECALLS = [percent / 100 for percent in range(1, 101)]

control = Slider("Recall", RECALLS, start=0.6, shown="{value:2}")


def means(recall):
    # Among 900 spam, with one false alarm for every nine caught.
    fp = round(100 * recall)
    counts = Confusion(tp=9 * fp, fp=fp, fn=900 - 9 * fp, tn=0)
    return (counts.precision + counts.recall) / 2, counts.f1


plain_line = [(recall, means(recall)[0]) for recall in RECALLS]
harmonic_line = [(recall, means(recall)[1]) for recall in RECALLS]


def figure(recall):
    plain, harmonic = means(recall)
    chart = Chart(
        Axis("Recall", 0, 1),
        Axis("Mean of precision and recall", 0, 1),
        [
            Line([(0, PRECISION), (1, PRECISION)], MUTED, dashed=True),
            Line(plain_line, MUTED),
            Line(harmonic_line, ACCENT),
            Rule(recall),
            Points([(recall, plain), (recall, harmonic)], [MUTED, ACCENT], size=5),
            Label((0, PRECISION), Text("Precision: {p}", p=PRECISION), MUTED, toward=(1, 1)),
            Label((0, 0.64), "Plain mean", MUTED, toward=(1, 1)),
            Label((0.2, 0.32), "F1 (harmonic mean)", ACCENT, toward=(1, -1)),
        ],
        height=210,
    )
    return [chart, Value("Plain mean", plain, MUTED), Value("F1", harmonic, ACCENT)], Text(
        "With a precision of {precision} and a recall of {recall}, "
        "the plain mean is {plain} and F1 is {harmonic}.",
        precision=PRECISION,
        recall=recall,
        plain=plain,
        harmonic=harmonic,
    )
