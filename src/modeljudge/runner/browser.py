"""The worker's way into Python, and Python's way to the modules that are not downloaded yet."""

import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from json import dumps, loads
from typing import Any
from zipimport import zipimporter


def call(target: str, arguments: str, files: Any, emit: Callable[[str], None]) -> str:
    """Call `"module:function"`. Everything crosses as JSON, except the bytes in `files`."""
    module, function = target.split(":")
    named = loads(arguments) | {name: content.to_bytes() for name, content in files}
    result = getattr(import_module(module), function)(**named, emit=lambda data: emit(dumps(data)))
    return dumps(result)


class ArchiveFinder:
    """Downloads an archive the first time that one of its modules is imported."""

    def __init__(self, index: str, download: Callable[[str], str | None]) -> None:
        with open(index, encoding="utf-8") as file:
            self.archives: dict[str, str] = loads(file.read())
        self.download = download
        sys.meta_path.append(self)

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.archives:
            return None
        archive = self.download(self.archives[name])
        if archive is None:
            raise ImportError(f"could not download {name}")
        return zipimporter("/".join([archive, *name.split(".")[:-1]])).find_spec(name)
