"""
>>> control.start.precision, control.start.recall, control.start.accuracy
(0.875, 0.7, 0.92)
"""

from modeljudge.figures import FN, FP, TN, TP, Boxes, FourCounts, Ratio, Text
from modeljudge.metrics import Confusion

control = FourCounts(start=Confusion(tp=14, fp=2, fn=6, tn=78), most=100)


def figure(counts):
    boxes = Boxes(counts, ("Spam", "Normal"), ("Flagged", "Let through"), room=control.most)
    ratios = [
        Ratio("Precision", counts, [TP], [TP, FP]),
        Ratio("Recall", counts, [TP], [TP, FN]),
        Ratio("Accuracy", counts, [TP, TN], [TP, TN, FP, FN]),
    ]
    return [boxes, ratios], Text(
        "TP {tp}, FP {fp}, FN {fn}, TN {tn}. "
        "Precision: {precision}. Recall: {recall}. Accuracy: {accuracy}.",
        tp=counts.tp,
        fp=counts.fp,
        fn=counts.fn,
        tn=counts.tn,
        precision=counts.precision,
        recall=counts.recall,
        accuracy=counts.accuracy,
    )
