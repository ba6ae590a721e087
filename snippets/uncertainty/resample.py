"""
>>> round(low, 3), round(high, 3)
(0.6, 0.919)
"""

import random

emails = ["tp"] * 14 + ["fp"] * 2 + ["fn"] * 6 + ["tn"] * 78
random.seed(0)

results = []
for repeat in range(1000):
    # choices() draws with replacement.
    sample = random.choices(emails, k=100)
    tp = sample.count("tp")
    mistakes = sample.count("fp") + sample.count("fn")
    results.append(2 * tp / (2 * tp + mistakes))

# Drop the 25 lowest and the 25 highest: 95 in 100 remain.
middle = sorted(results)[25:-25]
low, high = middle[0], middle[-1]
print("F1 from", round(low, 3), "to", round(high, 3))
