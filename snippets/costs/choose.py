"""
>>> threshold, cost, usual_cost
(0.7231, 582, 740)
"""

import csv

from modeljudge.metrics import Confusion, cheapest_threshold

truth, scores = [[], []], [[], []]
with open("mail.csv") as file:
    for email in csv.DictReader(file):
        # Half 0 is the validation set, half 1 the test set.
        half = int(email["thread"]) % 2
        truth[half].append(int(email["spam"]))
        scores[half].append(float(email["logistic"]))

threshold = cheapest_threshold(truth[0], scores[0], 5, 1)
matrix = Confusion.from_scores(truth[1], scores[1], threshold)
usual = Confusion.from_scores(truth[1], scores[1], 0.5)
cost, usual_cost = matrix.cost(5, 1), usual.cost(5, 1)

print("threshold chosen on validation", threshold)
print("test cost at that threshold", cost)
print("test cost at 0.5", usual_cost)
matrix
