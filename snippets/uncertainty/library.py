"""
>>> [round(end, 3) for end in bootstrap(emails, f1)]
[0.6, 0.919]
"""

from modeljudge.metrics import Confusion, bootstrap

emails = ["tp"] * 14 + ["fp"] * 2 + ["fn"] * 6 + ["tn"] * 78


def f1(sample):
    tp, fp = sample.count("tp"), sample.count("fp")
    fn, tn = sample.count("fn"), sample.count("tn")
    return Confusion(tp, fp, fn, tn).f1


low, high = bootstrap(emails, f1)
print("F1 from", round(low, 3), "to", round(high, 3))
