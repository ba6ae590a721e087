"""Runs one cell the way a notebook would."""

import ast
from typing import Any

from modeljudge.runner.errors import FILENAME, explain
from modeljudge.runner.isolation import isolated
from modeljudge.runner.output import Emit, Output


def run(
    code: str, data: str, scratch: str, emit: Emit, names: dict[str, Any] | None = None
) -> dict[str, Any]:
    """Send the cell's output to `emit`, leave its variables in `names`, and say how it ended."""
    output = Output(emit)
    try:
        with isolated(output, data, scratch):
            output.show(execute(code, {} if names is None else names))
    except BaseException as error:
        return explain(code, error)
    return explain(code, None)


def execute(code: str, names: dict[str, Any]) -> object:
    """Run `code`, and return the value of the expression that it ends on, if any.

    >>> execute("tp = 14; tp / 16", {})
    0.875
    """
    names["__name__"] = "__main__"
    tree = ast.parse(code, FILENAME)
    last = tree.body[-1] if tree.body else None
    if not isinstance(last, ast.Expr):
        exec(compile(tree, FILENAME, "exec"), names)
        return None
    exec(compile(ast.Module(tree.body[:-1], []), FILENAME, "exec"), names)
    return eval(compile(ast.Expression(last.value), FILENAME, "eval"), names)
