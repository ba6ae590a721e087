"""
>>> flagged, mistakes
(16, 8)
>>> swapped.tp, swapped.fp
(78, 6)
"""

from modeljudge.metrics import Confusion

real = Confusion(tp=14, fp=2, fn=6, tn=78)
flagged = real.tp + real.fp
mistakes = real.fp + real.fn
swapped = real.swapped()
