"""
>>> tp, fp, fn, tn
(14, 2, 6, 78)
"""

truth = ["spam"] * 20 + ["normal"] * 80

# The filter's answers for the 20 spam, then for the 80 others.
predicted = ["spam"] * 14 + ["normal"] * 6
predicted += ["spam"] * 2 + ["normal"] * 78

# Each pair reads (truth, prediction).
pairs = list(zip(truth, predicted))
tp = pairs.count(("spam", "spam"))
fp = pairs.count(("normal", "spam"))
fn = pairs.count(("spam", "normal"))
tn = pairs.count(("normal", "normal"))

print("TP", tp, "FP", fp, "FN", fn, "TN", tn)
