"""
>>> [round(end, 4) for end in wilson(14, 16)]
[0.6398, 0.965]
>>> [round(end, 4) for end in wilson(0, 10)]
[0.0, 0.2775]
"""

from modeljudge.metrics import wilson

for successes, trials in [(14, 16), (56, 64), (224, 256), (0, 10)]:
    low, high = wilson(successes, trials)
    result = f"{successes}/{trials}"
    print(result, "from", round(low, 3), "to", round(high, 3))
