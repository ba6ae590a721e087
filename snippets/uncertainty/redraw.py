"""
>>> true_recall, fewest, most, exact
(0.7, 10, 18, 24)
"""

import random

random.seed(0)
true_recall = 0.7

results = []
for test_set in range(100):
    caught = 0
    for spam in range(20):
        if random.random() < true_recall:
            caught += 1
    results.append(caught)

fewest, most, exact = min(results), max(results), results.count(14)
print("spam caught (# = one test set)")
for caught in range(fewest, most + 1):
    print(caught, "#" * results.count(caught))
