"""
>>> round(prevalence, 3), round(break_even, 3)
(0.314, 0.833)
>>> round(bayes_auc, 3), round(logistic_auc, 3)
(0.955, 0.958)
>>> round(logistic_brier, 3), round(squared_brier, 3), round(constant_brier, 3), coin_brier
(0.077, 0.095, 0.215, 0.25)
>>> round(timid.predicted, 3), round(timid.observed, 3)
(0.858, 0.927)
>>> round(surest.predicted, 3), round(surest.observed, 3), surest.count
(0.985, 0.92, 1294)
>>> round(thinnest.low, 3), round(thinnest.high, 3), fewest
(0.463, 0.657, 96)
"""

import csv

from modeljudge.metrics import brier, reliability_bins, roc_auc, wilson

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
truth = [int(email["spam"]) for email in emails]
logistic = [float(email["logistic"]) for email in emails]
bayes = [float(email["bayes"]) for email in emails]

prevalence = sum(truth) / len(truth)
break_even = 5 / (5 + 1)
bayes_auc, logistic_auc = roc_auc(truth, bayes), roc_auc(truth, logistic)
logistic_brier = brier(truth, logistic)
squared_brier = brier(truth, [probability**2 for probability in logistic])
constant_brier = brier(truth, [prevalence] * len(truth))
coin_brier = brier(truth, [0.5] * len(truth))

timid = reliability_bins(truth, logistic)[8]
bins = reliability_bins(truth, bayes)
surest = bins[-1]
smallest = min(bins, key=lambda group: group.count)
fewest = smallest.count
thinnest = wilson(round(smallest.observed * fewest), fewest)
