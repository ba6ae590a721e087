"""
>>> matrix.total, round(matrix.prevalence, 3), round(matrix.precision, 3)
(6046, 0.314, 0.874)
>>> round(matrix.recall, 3), round(matrix.false_positive_rate, 3)
(0.775, 0.051)
"""

import csv

from modeljudge.metrics import Confusion

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
truth = [int(email["spam"]) for email in emails]
scores = [float(email["logistic"]) for email in emails]

matrix = Confusion.from_scores(truth, scores, 0.5)
print("recall", round(matrix.recall, 3))
print("false positive rate", round(matrix.false_positive_rate, 3))
print("precision", round(matrix.precision, 3))
matrix
