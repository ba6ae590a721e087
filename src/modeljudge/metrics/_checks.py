"""Refuses input that would otherwise give a plausible but wrong number."""

from collections.abc import Collection, Hashable, Sized
from math import inf, isfinite
from typing import Any


def is_number(value: Any) -> bool:
    """Whether `value` is a finite number, NumPy's included."""
    try:
        return isfinite(value)
    except TypeError:
        return False


def count(name: str, value: float, least: int = 0) -> int:
    """`value` as a plain `int`."""
    if not is_number(value) or value != int(value) or value < least:
        raise ValueError(f"{name} must be a whole number, {least} or more, not {value!r}")
    return int(value)


def check_between(name: str, value: float, low: float, high: float = inf) -> None:
    if not is_number(value) or not low <= value <= high:
        allowed = f"from {low} to {high}" if high < inf else f"of {low} or more"
        raise ValueError(f"{name} must be a number {allowed}, not {value!r}")


def check_threshold(threshold: float) -> None:
    if not is_number(threshold) and threshold not in (inf, -inf):
        raise ValueError(f"threshold must be a number, not {threshold!r}")


def check_lengths(truth: Sized, name: str, other: Sized) -> None:
    if len(truth) != len(other):
        raise ValueError(
            f"truth and {name} must have the same length, not {len(truth)} and {len(other)}"
        )


def check_labels(labels: Collection[Any]) -> None:
    """Check the distinct labels of a set of cases."""
    for label in labels:
        if label is None or label != label:
            raise ValueError(f"a label is missing: found {label!r}")
        if is_number(label) and label % 1:
            raise ValueError(f"{label!r} looks like a score, where a label was expected")
    if len({isinstance(label, str) for label in labels}) > 1:
        raise ValueError(f"the labels mix text and numbers: {listed(labels)}")


def check_positive(labels: Collection[Hashable], positive: Hashable) -> None:
    check_labels(labels)
    # A lone label of the right kind may well be the negative class: a sample with no positives.
    other_kind = any(isinstance(label, str) != isinstance(positive, str) for label in labels)
    if positive not in labels and (len(labels) > 1 or other_kind):
        raise ValueError(
            f"positive={positive!r} is not among the labels {listed(labels)}: "
            "say which one is positive with positive=..."
        )


def positive_flags(
    truth: Collection[Hashable], name: str, scores: Collection[float], positive: Hashable
) -> bytes:
    """Check scored cases, and give one byte for each: 1 if it is truly positive, else 0."""
    check_lengths(truth, name, scores)
    check_positive(set(truth), positive)
    try:
        finite = all(map(isfinite, scores))
    except TypeError:
        finite = False
    if not finite:
        index, score = next(case for case in enumerate(scores) if not is_number(case[1]))
        raise ValueError(f"{name}[{index}] must be a finite number, not {score!r}")
    return bytes(map({positive}.__contains__, truth))


def listed(labels: Collection[Hashable]) -> str:
    names = sorted(map(repr, labels))
    return ", ".join(names[:5]) + (", ..." if len(names) > 5 else "")
