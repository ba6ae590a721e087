"""
>>> kept, round(auc, 3), round(ap, 3)
(42, 0.94, 0.42)
"""

import csv

from modeljudge.metrics import average_precision, pr_curve, roc_auc

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
spam = [float(e["logistic"]) for e in emails if e["spam"] == "1"]
normal = [float(e["logistic"]) for e in emails if e["spam"] == "0"]

for kept in [1896, 420, 42]:
    truth = [1] * kept + [0] * len(normal)
    scores = spam[:kept] + normal
    auc, ap = roc_auc(truth, scores), average_precision(truth, scores)
    share = round(kept / len(truth), 2)
    print("prevalence", share, "AUC", round(auc, 2), "AP", round(ap, 2))

pr_curve(truth, scores)
