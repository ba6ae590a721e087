"""
>>> round(average, 3)
0.83
"""

# Eight invented emails, from the highest score to the lowest.
truth = [1, 1, 0, 1, 0, 0, 1, 0]

caught = 0
precisions = []
for flagged in range(1, 9):
    if truth[flagged - 1] == 1:
        caught += 1
        precisions.append(caught / flagged)
        print("recall", caught / 4, "precision", caught, "/", flagged)

average = sum(precisions) / len(precisions)
print("average precision", round(average, 3))
