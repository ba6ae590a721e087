"""
>>> test.tp, test.fp, test.fn, test.tn
(9, 30, 1, 960)
>>> test.accuracy, test.baseline
(0.969, 0.99)
"""

from modeljudge.metrics import Confusion

truth = ["ill"] * 10 + ["well"] * 990

# The test's answers for the 10 ill people, then for the 990 others.
predicted = ["ill"] * 9 + ["well"] * 1
predicted += ["ill"] * 30 + ["well"] * 960

test = Confusion.from_labels(truth, predicted, positive="ill")
print("accuracy", test.accuracy)
print("baseline", test.baseline)
