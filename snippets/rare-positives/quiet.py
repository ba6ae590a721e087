"""
>>> prevalence, round(tp), round(fp), round(precision, 3)
(0.01, 78, 505, 0.133)
>>> round(normal)
9900
"""

recall = 0.775
false_positive_rate = 0.051
prevalence = 0.01

spam = 10000 * prevalence
normal = 10000 - spam
tp = spam * recall
fp = normal * false_positive_rate
precision = tp / (tp + fp)

print("spam flagged", round(tp))
print("normal emails flagged", round(fp))
print("precision", round(precision, 3))
