"""
>>> [group.count for group in reliability_bins(truth, probabilities)]
[3229, 301, 237, 250, 152, 96, 144, 145, 198, 1294]
"""

import csv

from modeljudge.metrics import reliability_bins, reliability_curve

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
truth = [int(email["spam"]) for email in emails]
probabilities = [float(email["bayes"]) for email in emails]

groups = reliability_bins(truth, probabilities)
print("counts", [group.count for group in groups])

reliability_curve(truth, probabilities)
