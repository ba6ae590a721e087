"""
>>> matrix.tp, matrix.fp, matrix.fn, matrix.tn
(14, 2, 6, 78)
>>> matrix.precision, matrix.recall, round(matrix.f1, 3)
(0.875, 0.7, 0.778)
>>> matrix.specificity, matrix.balanced_accuracy, round(matrix.mcc, 4)
(0.975, 0.8375, 0.7365)
"""

from modeljudge.metrics import Confusion

matrix = Confusion(tp=14, fp=2, fn=6, tn=78)

print("F1", matrix.f1)
print("F2", matrix.f_beta(2))
print("specificity", matrix.specificity)
print("balanced accuracy", matrix.balanced_accuracy)
print("MCC", matrix.mcc)
