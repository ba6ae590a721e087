"""Time to a first result, beside stock Pyodide running the same cell."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
from playwright.sync_api import Browser, Page

from bench.stage import PRESS, Stage, stage
from modeljudge.site.paths import COURSE
from tests.browser.learner import Cell
from tests.course import snippet

ROUNDS = 7
CELL, OTHER = "precision-recall/mesures", "precision-recall/library"
ENDLESS = "while True: pass"
RUNTIME = ("/pyodide", "/python", "/worker.js")
# Each row: what is measured, the stock measure that it is held against, and the target.
SPEEDS = [
    ("Run at once, empty cache, local", "local", "local", 2.5),
    ("The same at 10 Mbit/s", "throttled", "throttled", 1.8),
    ("Run after ten seconds on the lesson", "warm", "local", 20),
    ("Stop an endless loop, then Run", "restart", "restart", 10),
]


@contextmanager
def visit(host: Stage, browser: Browser, bits_per_second: float | None = None) -> Iterator[Page]:
    host.bits_per_second, host.sent = bits_per_second, []
    with browser.new_context() as context:
        yield context.new_page()


def runtime_megabytes(host: Stage) -> float:
    return sum(size for path, size in host.sent if any(part in path for part in RUNTIME)) / 1e6


def renderer_megabytes() -> float:
    total = 0
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(process.cmdline()):
                total += process.memory_full_info().uss
    return total / 1e6


def ours(host: Stage, browser: Browser) -> dict[str, float]:
    lesson, found = host.url + "precision-recall/", {}
    press = f"({PRESS})('{CELL}', 'run')"
    for name, speed in [("local", None), ("throttled", 10e6)]:
        with visit(host, browser, speed) as page:
            page.add_init_script(f"addEventListener('DOMContentLoaded', () => self.ms = {press})")
            page.goto(lesson)
            found[name] = page.evaluate("self.ms")
            found["bytes"] = runtime_megabytes(host)
    with visit(host, browser) as page:
        page.goto(lesson)
        page.wait_for_timeout(10_000)
        found["warm"] = page.evaluate(press)
        found["memory"] = renderer_megabytes()
        looping = Cell(page, OTHER)
        looping.write(ENDLESS)
        looping.button("run").click()
        page.wait_for_timeout(1000)
        found["restart"] = looping.button("stop").evaluate(f"stop => (stop.click(), {press})")
    return found


def stock(host: Stage, browser: Browser) -> dict[str, float]:
    code, found = snippet(CELL).code, {}
    for name, speed in [("throttled", 10e6), ("local", None)]:
        with visit(host, browser, speed) as page:
            page.goto(host.url + "stock/")
            found[name] = page.evaluate("code => run(code)", code)
            found["bytes"] = runtime_megabytes(host)
            if speed is None:
                found["memory"] = renderer_megabytes()
                page.evaluate("code => void run(code)", ENDLESS)
                page.wait_for_timeout(1000)
                found["restart"] = page.evaluate("code => (stop(), run(code))", code)
    return found


def main() -> None:
    with stage() as (host, browser):
        shutil.copytree(COURSE / "node_modules/pyodide", host.folder / "stock")
        shutil.copy(Path(__file__).parent / "stock.html", host.folder / "stock/index.html")
        host.compress_all()
        rounds = [(stock(host, browser), ours(host, browser)) for _ in range(ROUNDS)]
        print(f"Chromium {browser.version}, {psutil.cpu_count()} cores, median of {ROUNDS}\n")
    theirs, mine = (
        {name: median(sample[name] for sample in samples) for name in samples[0]}
        for samples in zip(*rounds, strict=True)
    )
    print("| Measure | Stock | This site | Ratio | Target |\n|---|---|---|---|---|")
    for label, name, baseline, target in SPEEDS:
        a, b = theirs[baseline], mine[name]
        print(f"| {label} | {a:.0f} ms | {b:.0f} ms | {a / b:.2f}× faster | {target}× |")
    for label, name, target in [
        ("Runtime sent up to the first result", "bytes", "0.9×"),
        ("Memory of the page, with our spare interpreter", "memory", "none"),
    ]:
        a, b = theirs[name], mine[name]
        print(f"| {label} | {a:.2f} MB | {b:.2f} MB | {b / a:.2f}× | {target} |")
