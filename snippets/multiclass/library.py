"""
>>> round(matrix.macro_f1 * 35, 9)
17.0
"""

from modeljudge.metrics import Matrix

truth = ["A", "A", "A", "A", "A", "B"]
predicted = ["A", "A", "B", "B", "B", "B"]
matrix = Matrix.from_labels(truth, predicted)

print("macro", round(matrix.macro_f1, 3))
print("weighted", round(matrix.weighted_f1, 3))
print("micro", round(matrix.micro_f1, 3))
matrix
