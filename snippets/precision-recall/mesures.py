"""
>>> mesures(14, 2, 6, 78)
exactitude 0.92
précision 0.875
rappel 0.7
>>> mesures(0, 0, 20, 80)
exactitude 0.8
précision 0
rappel 0.0
>>> mesures(0, 1, 0, 2)
exactitude 0.667
précision 0.0
rappel 0
>>> mesures(0, 0, 0, 0)
All four counts are 0: there is nothing to measure.
>>> mesures(14, -2, 6, 78)
A count cannot be negative.
"""


def mesures(vp, fp, fn, vn):
    total = vp + fp + fn + vn
    if min(vp, fp, fn, vn) < 0:
        print("A count cannot be negative.")
    elif total == 0:
        print("All four counts are 0: there is nothing to measure.")
    else:
        accuracy = (vp + vn) / total
        precision = 0
        if vp + fp > 0:
            precision = vp / (vp + fp)
        recall = 0
        if vp + fn > 0:
            recall = vp / (vp + fn)
        print("exactitude", round(accuracy, 3))
        print("précision", round(precision, 3))
        print("rappel", round(recall, 3))


mesures(14, 2, 6, 78)  # our filter
print("---")
mesures(0, 0, 20, 80)  # the lazy filter
