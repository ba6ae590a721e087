"""
>>> tested, seen, right
(1000, 449, 445)
"""

import csv

with open("mail.csv") as file:
    emails = list(csv.DictReader(file))
# The file is already shuffled, so this split is a random one.
train, test = emails[1000:], emails[:1000]

memory = {}
for email in train:
    memory[email["thread"]] = email["spam"]

tested, seen, right = len(test), 0, 0
for email in test:
    if email["thread"] in memory:
        seen += 1
        if memory[email["thread"]] == email["spam"]:
            right += 1
print("test emails", tested)
print("with a subject seen in training", seen)
print("right from memory alone", right)
