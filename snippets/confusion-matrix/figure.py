"""
>>> sorted_so_far(100)
Confusion(tp=14, fp=2, fn=6, tn=78)
>>> sorted_so_far(control.start)
Confusion(tp=1, fp=0, fn=0, tn=9)
"""

import random

from modeljudge.figures import FN, FP, TN, TP, Boxes, Slider, Text
from modeljudge.metrics import Confusion

pile = [TP] * 14 + [FP] * 2 + [FN] * 6 + [TN] * 78
random.Random(4).shuffle(pile)

control = Slider("Emails sorted", range(101), start=10)


def sorted_so_far(number):
    return Confusion(*[pile[:number].count(box) for box in (TP, FP, FN, TN)])


def figure(number):
    counts = sorted_so_far(number)
    boxes = Boxes(counts, ("Spam", "Normal"), ("Flagged", "Let through"), room=78, pile=pile)
    return [boxes], Text(
        "Spam caught (TP): {tp}. Spam missed (FN): {fn}. "
        "Normal emails flagged (FP): {fp}. Normal emails let through (TN): {tn}.",
        tp=counts.tp,
        fn=counts.fn,
        fp=counts.fp,
        tn=counts.tn,
    )
