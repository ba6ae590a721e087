"""
>>> round(score, 3)
0.27
"""

# Four invented emails: three spam, then a normal one.
truth = [1, 1, 1, 0]
probabilities = [0.9, 0.5, 0.1, 0.1]

total = 0
for label, probability in zip(truth, probabilities):
    penalty = (probability - label) ** 2
    total += penalty
    shown = round(penalty, 2)
    print("truth", label, "said", probability, "penalty", shown)

score = total / len(truth)
print("Brier score", round(score, 3))
