"""The worker's way into Python, and Python's way to the modules that are not downloaded yet."""

import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from json import dumps, loads
from typing import Any
from zipimport import zipimporter

Download = Callable[[str], str | None]


def start(download: Download) -> None:
    """Unpack the data from the core archive, and learn what the other archives hold."""
    sys.modules["sitecustomize"].step_aside()
    core = zipimporter(__file__.partition("/modeljudge/")[0])
    index = loads(core.get_data("index.json"))
    os.makedirs("/course/data")
    for name in index["data"]:
        with open(f"/course/{name}", "wb") as file:
            file.write(core.get_data(name))
    sys.meta_path.append(ArchiveFinder(index["modules"], download))


def call(target: str, arguments: str, files: Any, emit: Callable[[str], None]) -> str:
    """Call `"module:function"`. Everything crosses as JSON, except the bytes in `files`."""
    module, function = target.split(":")
    named = loads(arguments) | {name: content.to_bytes() for name, content in files}
    result = getattr(import_module(module), function)(**named, emit=lambda data: emit(dumps(data)))
    return dumps(result)


class ArchiveFinder:
    """Downloads an archive the first time that one of its modules is imported."""

    def __init__(self, archives: dict[str, str], download: Download) -> None:
        self.archives = archives
        self.download = download

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self.archives:
            return None
        archive = self.download(self.archives[name])
        if archive is None:
            raise ImportError(f"could not download {name}")
        return zipimporter("/".join([archive, *name.split(".")[:-1]])).find_spec(name)
