"""
>>> wins, pairs, auc
(15.5, 20, 0.775)
>>> from modeljudge.metrics import roc_auc
>>> roc_auc([1] * len(spam) + [0] * len(normal), spam + normal)
0.775
"""

spam = [0.9, 0.8, 0.5, 0.4]
normal = [0.7, 0.6, 0.4, 0.2, 0.1]

wins = 0
for spam_score in spam:
    for normal_score in normal:
        if spam_score > normal_score:
            wins += 1
        elif spam_score == normal_score:
            wins += 0.5

pairs = len(spam) * len(normal)
auc = wins / pairs
print("well-ordered pairs", wins, "out of", pairs)
print("AUC", auc)
