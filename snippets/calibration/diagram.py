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

print("   emails  predicted  observed")
for group in reliability_bins(truth, probabilities):
    predicted, observed = group.predicted, group.observed
    print(f"{group.count:9} {predicted:10.2f} {observed:9.2f}")

reliability_curve(truth, probabilities)
