"""Where the browser benchmarks run: the built site, on a host that compresses and can throttle."""

import gzip
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

from playwright.sync_api import Browser, sync_playwright

from tests.browser.host import Handler, Host
from tests.browser.install import find

PACKET = 16_384

# Presses a cell's button, and resolves to the milliseconds until its result is in the page.
PRESS = """(cell, action) => new Promise((resolve, reject) => {
    const root = document.querySelector(`[data-cell="${cell}"]`), start = performance.now();
    new MutationObserver(() => {
        if (root.dataset.state === "done") resolve(performance.now() - start);
        if (root.dataset.state === "error") reject(new Error(root.innerText));
    }).observe(root, {attributeFilter: ["data-state"]});
    root.querySelector(`[data-action=${action}]`).click();
})"""


@cache
def compressed(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Compressing(Handler):
    server: "Stage"

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        body = compressed(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        self.end_headers()
        self.server.sent.append((self.path, len(body)))
        self.server.transmit(body, self.wfile)


class Stage(Host):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder, Compressing)
        self.sent: list[tuple[str, int]] = []
        self.bits_per_second: float | None = None
        self.line, self.line_free_at = threading.Lock(), 0.0
        self.compress_all()

    def compress_all(self) -> None:
        """Ahead of time, so that no measure includes it."""
        for path in filter(Path.is_file, self.folder.rglob("*")):
            compressed(path)

    def transmit(self, body: bytes, socket: BinaryIO) -> None:
        """All connections share one line."""
        for start in range(0, len(body), PACKET):
            packet = body[start : start + PACKET]
            if self.bits_per_second:
                with self.line:
                    # A late wake-up must not slow the line, so it may catch up by a moment.
                    leaves = max(self.line_free_at, time.monotonic() - 0.01)
                    arrives = self.line_free_at = leaves + 8 * len(packet) / self.bits_per_second
                time.sleep(max(0, arrives - time.monotonic()))
            socket.write(packet)


@contextmanager
def stage() -> Iterator[tuple[Stage, Browser]]:
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build = [sys.executable, "-m", "modeljudge", "build", folder]
        subprocess.run(build, check=True, stdout=subprocess.DEVNULL)
        with Stage(Path(folder)) as host:
            yield host, playwright.chromium.launch(executable_path=find("chromium"))
