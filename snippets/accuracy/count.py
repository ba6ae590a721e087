"""
>>> right, accuracy
(80, 0.8)
"""

# Multiplying a list repeats it: 20 spam, then 80 normal emails.
truth = ["spam"] * 20 + ["normal"] * 80
predicted = ["normal"] * 100

right = 0
for real, answer in zip(truth, predicted):
    if real == answer:
        right += 1

accuracy = right / len(truth)
print("right answers", right)
print("accuracy", accuracy)
