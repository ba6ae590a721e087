"""
>>> leaky, honest
(0.82, 0.46)
"""

import random

random.seed(0)
# The diagnoses and all 1,000 features are coin tosses.
ill = random.choices([0, 1], k=100)
features = [random.choices([0, 1], k=100) for n in range(1000)]


def evaluate(patients):
    def agreement(feature):
        return sum(feature[p] == ill[p] for p in patients)

    # Sort the features by their agreement, and keep the last 25.
    chosen = sorted(features, key=agreement)[-25:]
    right = 0
    for p in range(50, 100):
        votes = sum(feature[p] for feature in chosen)
        if (votes >= 13) == (ill[p] == 1):
            right += 1
    return right / 50


leaky, honest = evaluate(range(100)), evaluate(range(50))
print("chosen on all 100:", leaky)
print("chosen on the first 50:", honest)
