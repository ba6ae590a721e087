"""What a cell prints: kept in order, sent in batches, and capped."""

import io
from collections.abc import Callable
from time import monotonic
from typing import Any

Emit = Callable[[list[dict[str, Any]]], object]

MAX_CHARACTERS = 20_000
# Nothing can send for a busy cell, so each write goes at once unless writes come in a flood.
WINDOW_SECONDS = 0.1
SENDS_PER_WINDOW = 40


class Output:
    def __init__(self, emit: Emit) -> None:
        self.emit = emit
        self.waiting: list[dict[str, Any]] = []
        self.written = 0
        self.window_end = 0.0
        self.sends_left = 0

    def write(self, kind: str, text: str) -> None:
        room = MAX_CHARACTERS - self.written
        self.written += len(text)
        if room < 0 or not text:
            return
        if self.waiting and self.waiting[-1]["kind"] == kind:
            self.waiting[-1]["text"] += text[:room]
        else:
            self.waiting.append({"kind": kind, "text": text[:room]})
        if len(text) > room:
            self.waiting.append({"kind": "cut", "text": ""})
            self.send()
        elif self._may_send():
            self.send()

    def show(self, value: object) -> None:
        """Show the expression that a cell ends on."""
        if type(value).__module__.startswith("modeljudge.") and hasattr(value, "drawing"):
            text = repr(value)[:MAX_CHARACTERS]
            self.waiting.append({"kind": "drawing", "text": text, "drawing": value.drawing()})
        elif value is not None:
            self.write("value", repr(value))

    def send(self) -> None:
        batch, self.waiting = self.waiting, []
        if batch:
            self.emit(batch)

    def _may_send(self) -> bool:
        if monotonic() > self.window_end:
            self.window_end = monotonic() + WINDOW_SECONDS
            self.sends_left = SENDS_PER_WINDOW
        self.sends_left -= 1
        return self.sends_left >= 0


class Stream(io.TextIOBase):
    """Stands in for stdout or stderr."""

    encoding = "utf-8"

    def __init__(self, output: Output, kind: str) -> None:
        self.output = output
        self.kind = kind

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self.output.write(self.kind, text)
        return len(text)
