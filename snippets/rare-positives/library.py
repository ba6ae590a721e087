"""
>>> kept, round(auc, 3), round(ap, 3)
(42, 0.94, 0.42)
"""

import csv

from modeljudge.metrics import average_precision, pr_curve, roc_auc

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
spam = [email for email in emails if email["spam"] == "1"]
normal = [email for email in emails if email["spam"] == "0"]

for kept in [1896, 420, 42]:
    mailbox = spam[:kept] + normal
    truth = [int(email["spam"]) for email in mailbox]
    scores = [float(email["logistic"]) for email in mailbox]
    auc, ap = roc_auc(truth, scores), average_precision(truth, scores)
    share = f"{kept / len(mailbox):.2f}"
    print("prevalence", share, "AUC", f"{auc:.2f}", "AP", f"{ap:.2f}")

pr_curve(truth, scores)
