"""
>>> [tuple(point) for point in roc_curve(truth, scores).points]
[(0.0, 0.0), (0.0, 0.25), (0.0, 0.5), (0.2, 0.5), (0.4, 0.5), (0.4, 0.75),
 (0.6, 1.0), (0.8, 1.0), (1.0, 1.0)]
"""

from modeljudge.metrics import roc_curve

# 1 is spam, 0 is normal.
truth = [1, 1, 1, 1, 0, 0, 0, 0, 0]
scores = [0.9, 0.8, 0.5, 0.4, 0.7, 0.6, 0.4, 0.2, 0.1]

roc_curve(truth, scores)
