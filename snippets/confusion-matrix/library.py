"""
>>> matrix.tp, matrix.fp, matrix.fn, matrix.tn
(14, 2, 6, 78)
>>> matrix.accuracy
0.92
"""

from modeljudge.metrics import Confusion

truth = ["spam"] * 20 + ["normal"] * 80
predicted = ["spam"] * 14 + ["normal"] * 6
predicted += ["spam"] * 2 + ["normal"] * 78

matrix = Confusion.from_labels(truth, predicted, positive="spam")
print("accuracy", matrix.accuracy)
matrix
