"""
>>> real.tp, real.fp, real.fn, real.tn
(14, 2, 6, 78)
>>> real.precision, real.recall
(0.875, 0.7)
>>> lazy.accuracy, lazy.precision, lazy.recall
(0.8, None, 0.0)
"""

from modeljudge.metrics import Confusion

real = Confusion(tp=14, fp=2, fn=6, tn=78)
print("our filter")
print("precision", real.precision, "recall", real.recall)

lazy = Confusion(tp=0, fp=0, fn=20, tn=80)
print("lazy filter")
print("precision", lazy.precision, "recall", lazy.recall)
