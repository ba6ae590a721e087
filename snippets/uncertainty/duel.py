"""
>>> size, only_logistic, only_bayes, round(p_value, 3)
(200, 5, 8, 0.581)
"""

import csv

from modeljudge.metrics import mcnemar

threads = {}
with open("mail.csv") as file:
    for email in csv.DictReader(file):
        # Keep the first email of each thread.
        if email["thread"] not in threads:
            threads[email["thread"]] = email

size = 200
only_logistic = only_bayes = 0
for email in list(threads.values())[:size]:
    spam = email["spam"] == "1"
    logistic_right = (float(email["logistic"]) >= 0.5) == spam
    bayes_right = (float(email["bayes"]) >= 0.5) == spam
    if logistic_right and not bayes_right:
        only_logistic += 1
    if bayes_right and not logistic_right:
        only_bayes += 1

p_value = mcnemar(only_logistic, only_bayes)
print("only logistic is right", only_logistic)
print("only Bayes is right", only_bayes)
print("p-value", round(p_value, 3))
