"""
>>> count, round(predicted, 3), round(observed, 3)
(198, 0.852, 0.712)
"""

import csv

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))

model = "bayes"
count = spam = total = 0
for email in emails:
    probability = float(email[model])
    if 0.8 <= probability < 0.9:
        count += 1
        total += probability
        spam += int(email["spam"])

predicted, observed = total / count, spam / count
print("emails", count)
print("mean probability", round(predicted, 3))
print("share of spam", round(observed, 3))
