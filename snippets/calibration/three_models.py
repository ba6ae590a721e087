"""
>>> [round(brier(truth, model), 3) for model in (logistic, squared, lazy)]
[0.077, 0.095, 0.215]
>>> roc_auc(truth, squared) == roc_auc(truth, logistic)
True
"""

import csv

from modeljudge.metrics import brier, roc_auc

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
truth = [int(email["spam"]) for email in emails]

logistic = [float(email["logistic"]) for email in emails]
squared = [probability**2 for probability in logistic]
lazy = [sum(truth) / len(truth)] * len(truth)

names = ["as it is:", "squared:", "lazy:"]
for name, model in zip(names, [logistic, squared, lazy]):
    auc, score = roc_auc(truth, model), brier(truth, model)
    print(name, "AUC", round(auc, 3), "Brier", round(score, 3))
