"""Undoes what a cell changes, so that no cell affects the next. A courtesy, not a sandbox."""

import builtins
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

from modeljudge.runner.output import Output, Stream

_runs = count()


class NoKeyboard(io.TextIOBase):
    def read(self, size: int | None = -1) -> str:
        raise EOFError("a cell cannot read the keyboard")

    readline = read  # type: ignore[assignment]


@contextmanager
def isolated(output: Output, data: str, scratch: str) -> Iterator[None]:
    """Run in a new folder of `scratch` with a copy of the data, then put everything back."""
    folder = os.path.join(scratch, f"cell-{next(_runs)}")
    _copy_data(data, folder)
    home, limit, path = os.getcwd(), sys.getrecursionlimit(), list(sys.path)
    modules = dict(sys.modules)
    # Built-ins come first, because restoring the rest needs them.
    saved = [(vars(module), dict(vars(module))) for module in [builtins, *_shared(modules)]]
    classes = [(cls, dict(vars(cls))) for cls in _library_classes(modules)]
    os.chdir(folder)
    sys.stdin = NoKeyboard()
    sys.stdout, sys.stderr = Stream(output, "stdout"), Stream(output, "stderr")
    try:
        yield
    finally:
        for now, before in [*saved, (sys.modules, modules)]:
            now.update(before)
            for name in now.keys() - before.keys():
                del now[name]
        for cls, before in classes:
            _restore_class(cls, before)
        sys.setrecursionlimit(limit)
        sys.path[:] = path
        os.chdir(home)
        _remove(folder)
        output.send()


def _shared(modules: dict[str, Any]) -> list[Any]:
    reachable = sys.stdlib_module_names | {"modeljudge"}
    return [
        module
        for name, module in modules.items()
        if name.partition(".")[0] in reachable and isinstance(module, type(sys))
    ]


def _library_classes(modules: dict[str, Any]) -> list[type]:
    library = vars(modules["modeljudge.metrics"]) if "modeljudge.metrics" in modules else {}
    return [value for value in library.values() if isinstance(value, type)]


def _restore_class(cls: type, before: dict[str, Any]) -> None:
    for name in vars(cls).keys() - before.keys():
        delattr(cls, name)
    for name, value in before.items():
        if vars(cls).get(name) is not value:
            setattr(cls, name, value)


# shutil and tempfile would do these two, at the price of their download before the first result.
def _copy_data(data: str, folder: str) -> None:
    os.makedirs(folder)
    for name in os.listdir(data):
        if name.endswith(".csv"):
            with open(f"{data}/{name}", "rb") as source, open(f"{folder}/{name}", "wb") as copy:
                copy.write(source.read())


def _remove(folder: str) -> None:
    for parent, folders, files in os.walk(folder, topdown=False):
        for name in files + [name for name in folders if os.path.islink(f"{parent}/{name}")]:
            os.remove(f"{parent}/{name}")
        os.rmdir(parent)
