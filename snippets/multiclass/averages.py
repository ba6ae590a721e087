"""
>>> round(macro, 3), round(weighted, 3), round(micro, 3)
(0.582, 0.876, 0.9)
"""

# Normal, spam, fraud. The truth is in rows.
rows = [[78, 2, 0], [3, 12, 0], [4, 1, 0]]

macro = weighted = all_tp = all_mistakes = 0
for k in range(3):
    tp = rows[k][k]
    fn = sum(rows[k]) - tp
    fp = sum(row[k] for row in rows) - tp
    f1 = 2 * tp / (2 * tp + fp + fn)
    print("class", k, "F1", round(f1, 3))
    macro += f1 / 3
    weighted += f1 * sum(rows[k]) / 100
    all_tp += tp
    all_mistakes += fp + fn
micro = 2 * all_tp / (2 * all_tp + all_mistakes)

print("macro", round(macro, 3))
print("weighted", round(weighted, 3))
print("micro", round(micro, 3))
