"""
>>> [round(end, 4) for end in wilson(14, 16)]
[0.6398, 0.965]
>>> [round(end, 4) for end in wilson(0, 10)]
[0.0, 0.2775]
"""

from modeljudge.metrics import wilson

for successes, trials in [(14, 16), (56, 64), (224, 256), (0, 10)]:
    low, high = wilson(successes, trials)
    low, high = round(low, 3), round(high, 3)
    print(successes, "/", trials, "from", low, "to", high)
