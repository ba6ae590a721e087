"""
>>> tp, fp, fn
(9, 1, 171)
>>> precision, recall, round(plain, 3), round(f1, 3)
(0.9, 0.05, 0.475, 0.095)
>>> round(2 * tp / (2 * tp + fp + fn), 12) == round(f1, 12)
True
"""

tp, fp, fn = 9, 1, 171
precision = tp / (tp + fp)
recall = tp / (tp + fn)

plain = (precision + recall) / 2
f1 = 2 * precision * recall / (precision + recall)

print("precision", round(precision, 3), "recall", round(recall, 3))
print("plain mean", round(plain, 3))
print("F1", round(f1, 3))
