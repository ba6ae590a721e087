"""Judges a learner's function by what it returns, beside the solution and the known mistakes."""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, NamedTuple

from modeljudge.runner.cell import execute
from modeljudge.runner.errors import explain
from modeljudge.runner.isolation import isolated
from modeljudge.runner.output import Emit, Output

MAX_SHOWN = 400


class Attempt(NamedTuple):
    value: object
    error: Exception | None
    printed: bool


def check(code: str, exercise: dict[str, Any], data: str, scratch: str, emit: Emit) -> Any:
    """Run `code` as a cell, then grade it. `exercise` has a source, a function and mistakes."""
    silent, output = Output(lambda batch: None), Output(emit)
    # The right answers are settled before the learner's code can change anything.
    with isolated(silent, data, scratch):
        teacher: dict[str, Any] = {}
        execute(exercise["source"], teacher)
        solution, cases = teacher[exercise["function"]], teacher["CASES"]
        expected = _try(solution, cases, silent)
        mistakes = {name: _try(teacher[name], cases, silent) for name in exercise["mistakes"]}
    try:
        with isolated(output, data, scratch):
            learner: dict[str, Any] = {}
            output.show(execute(code, learner))
            output.send()
            output.emit = silent.emit
            function = learner.get(exercise["function"])
            attempts = _try(function, cases, output) if callable(function) else None
    except BaseException as error:
        return explain(code, error) | {"verdict": {"key": "did_not_run"}}
    if attempts is None:
        return explain(code, None) | {"verdict": {"key": "missing", "name": exercise["function"]}}

    tolerance = teacher.get("TOLERANCE", 1e-9)
    failed = _differences(attempts, expected, tolerance)
    if not failed:
        return explain(code, None) | {"verdict": {"key": "correct", "cases": len(cases)}}
    first = min(failed)
    arguments = zip(solution.__code__.co_varnames, cases[first], strict=False)
    verdict = {
        "key": _diagnose(attempts, expected, first),
        "mistake": _recognise(attempts, expected, mistakes, first, tolerance),
        "input": ", ".join(f"{name}={_show(value)}" for name, value in arguments),
        "result": _show(attempts[first].value),
        "expected": _show(expected[first].value),
    }
    if verdict["key"] in ("prints", "no_return"):
        verdict["mistake"] = None
    return explain(code, attempts[first].error) | {"verdict": verdict}


def same(result: Any, expected: Any, tolerance: float) -> bool:
    """Equal as a teacher would see it.

    >>> same([0.1 + 0.2, 1.0], (0.3, 1), 1e-9), same(0, None, 1e-9), same("1", 1, 1e-9)
    (True, False, False)
    """
    if isinstance(expected, int | float):
        is_number = hasattr(type(result), "__round__")
        return is_number and bool(expected - tolerance <= result <= expected + tolerance)
    if isinstance(expected, list | tuple):
        return (
            isinstance(result, list | tuple)
            and len(result) == len(expected)
            and all(same(a, b, tolerance) for a, b in zip(result, expected, strict=True))
        )
    if isinstance(expected, dict):
        return (
            isinstance(result, dict)
            and result.keys() == expected.keys()
            and all(same(result[key], expected[key], tolerance) for key in expected)
        )
    return bool(result == expected)


def _try(function: Callable[..., object], cases: list[Any], output: Output) -> list[Attempt]:
    attempts = []
    for case in cases:
        written = output.written
        try:
            attempts.append(Attempt(function(*deepcopy(case)), None, output.written > written))
        except Exception as error:
            attempts.append(Attempt(None, error, False))
    return attempts


def _differences(these: list[Attempt], those: list[Attempt], tolerance: float) -> set[int]:
    return {
        index
        for index, (a, b) in enumerate(zip(these, those, strict=True))
        if type(a.error) is not type(b.error) or not same(a.value, b.value, tolerance)
    }


def _diagnose(attempts: list[Attempt], expected: list[Attempt], first: int) -> str:
    """What can be said of a wrong function, whatever the exercise."""
    result, right = attempts[first].value, expected[first].value
    if attempts[first].error:
        return "raises"
    if result is ... or all(attempt.value is None for attempt in attempts):
        return "prints" if attempts[first].printed else "no_return"
    if all(same(attempt.value, result, 0) for attempt in attempts):
        return "constant"
    if any(same(result, _rounded(right, places), 0) for places in range(2, 9)):
        return "rounded"
    return "wrong"


def _rounded(value: object, places: int) -> object:
    if isinstance(value, list | tuple):
        return [_rounded(item, places) for item in value]
    return round(value, places) if isinstance(value, float) else value


def _recognise(
    attempts: list[Attempt],
    expected: list[Attempt],
    mistakes: dict[str, list[Attempt]],
    first: int,
    tolerance: float,
) -> str | None:
    """The known mistake that best explains the first failure. The learner may have made two."""
    distances = {}
    for name, mistaken in mistakes.items():
        telling = _differences(mistaken, expected, tolerance)
        apart = _differences(attempts, mistaken, tolerance)
        if first not in apart and len(telling - apart) > len(telling & apart):
            distances[name] = len(apart)
    return min(distances, key=distances.__getitem__, default=None)


def _show(value: object) -> str:
    text = repr(value)
    return text if len(text) <= MAX_SHOWN else text[:MAX_SHOWN] + "…"
