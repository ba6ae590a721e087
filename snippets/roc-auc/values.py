"""
>>> half.tp, half.fp, half.recall, half.false_positive_rate
(3, 2, 0.75, 0.4)
>>> reversed_auc
0.225
"""

from modeljudge.metrics import Confusion, roc_auc

truth = [1, 1, 1, 1, 0, 0, 0, 0, 0]
scores = [0.9, 0.8, 0.5, 0.4, 0.7, 0.6, 0.4, 0.2, 0.1]
half = Confusion.from_scores(truth, scores, 0.5)
reversed_auc = roc_auc(truth, scores, positive=0)
