"""
>>> right, round(accuracy, 3)
(76, 0.826)
"""

import csv

with open("hires.csv") as file:
    full = [int(day["hires"]) >= 300 for day in csv.DictReader(file)]

right = 0
for day in range(0, 365, 4):
    # The day before is a training day. 1 January takes the day after.
    nearest = day - 1
    if day == 0:
        nearest = 1
    if full[nearest] == full[day]:
        right += 1
accuracy = right / 92
print("accuracy", round(accuracy, 3))
