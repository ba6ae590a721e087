"""
>>> threshold, fp, fn, cost
(0.9, 9, 591, 636)
"""

import csv

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
validation = [e for e in emails if int(e["thread"]) % 2 == 0]
fp_cost, fn_cost = 5, 1

for threshold in [0.1, 0.3, 0.5, 0.7, 0.9]:
    fp = fn = 0
    for email in validation:
        flagged = float(email["logistic"]) >= threshold
        if flagged and email["spam"] == "0":
            fp += 1
        if not flagged and email["spam"] == "1":
            fn += 1
    cost = fp * fp_cost + fn * fn_cost
    print("threshold", threshold, "FP", fp, "FN", fn, "cost", cost)
