"""Colours. A snippet names them by constant, because its strings are translated."""

TP, FP, FN, TN = "tp", "fp", "fn", "tn"
INK, ACCENT, MUTED, FAINT, BAD = "ink", "accent", "muted", "faint", "bad"


def outcome(positive: bool, flagged: bool) -> str:
    """The tone of one case.

    >>> outcome(positive=True, flagged=False) == FN
    True
    """
    if positive:
        return TP if flagged else FN
    return FP if flagged else TN
