"""`modeljudge report` beside pandas + scikit-learn, and the workbench on a large file."""

import json
import math
import os
import random
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from bench.stage import stage

SIZES = (100_000, 1_000_000)
RUNS = 5
MODELJUDGE = str(Path(sys.executable).with_name("modeljudge"))

BASELINE = """
import json, sys
import pandas as pd
from sklearn import metrics

table = pd.read_csv(sys.argv[1])
truth, score = table["label"] == 1, table["score"]
predicted = score >= 0.5
print(json.dumps({
    "accuracy": metrics.accuracy_score(truth, predicted),
    "precision": metrics.precision_score(truth, predicted),
    "recall": metrics.recall_score(truth, predicted),
    "specificity": metrics.recall_score(truth, predicted, pos_label=False),
    "f1": metrics.f1_score(truth, predicted),
    "balanced_accuracy": metrics.balanced_accuracy_score(truth, predicted),
    "mcc": metrics.matthews_corrcoef(truth, predicted),
    "roc_auc": metrics.roc_auc_score(truth, score),
    "average_precision": metrics.average_precision_score(truth, score),
    "brier": metrics.brier_score_loss(truth, score),
}))
"""

# A child's peak memory starts from its parent's, so a small process does the launching.
LAUNCHER = """
import json, resource, subprocess, sys, time

start = time.perf_counter()
output = subprocess.check_output(sys.argv[1:])
seconds = time.perf_counter() - start
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
unit = 1 if sys.platform == "darwin" else 1024
print(json.dumps([seconds, peak * unit / 1e6, json.loads(output)]))
"""

DRAG = """async (slider) => {
  const frames = [];
  let last = await new Promise(requestAnimationFrame);
  for (let stop = 0; stop <= slider.max; stop++) {
    slider.value = stop;
    slider.dispatchEvent(new Event("input"));
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}"""


def main() -> None:
    with TemporaryDirectory() as scratch:
        files = [write_cases(Path(scratch, f"{rows}.csv"), rows) for rows in SIZES]
        command(files)
        print()
        workbench(files[0])


def write_cases(path: Path, rows: int) -> Path:
    """Scores at full precision, so that none is tied: the slowest to parse and to rank."""
    chance = random.Random(0)
    with path.open("w") as file:
        file.write("label,score\n")
        for _ in range(rows):
            label = int(chance.random() < 0.3)
            file.write(f"{label},{chance.betavariate(2 + 2 * label, 4 - 2 * label)}\n")
    return path


def measure(*command: str | Path) -> list:
    # Without saved bytecode, the baseline would compile pandas and SciPy on every run.
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}
    return json.loads(subprocess.check_output([sys.executable, "-c", LAUNCHER, *command], env=env))


def command(files: list[Path]) -> None:
    print("| Rows | `modeljudge report` | pandas + scikit-learn | Time ratio | Memory ratio |")
    print("|---|---|---|---|---|")
    # An untimed run saves that bytecode.
    measure(MODELJUDGE, "report", files[0], "--json")
    measure(sys.executable, "-c", BASELINE, files[0])
    times = []
    for rows, path in zip(SIZES, files, strict=True):
        ours, theirs = [], []
        for _ in range(RUNS):
            ours.append(measure(MODELJUDGE, "report", path, "--json"))
            theirs.append(measure(sys.executable, "-c", BASELINE, path))
        for key, metric in ours[0][2]["metrics"].items():
            assert math.isclose(metric["value"], theirs[0][2][key], abs_tol=1e-9), key
        (seconds, peak), (their_seconds, their_peak) = (
            [median(run[column] for run in runs) for column in (0, 1)] for runs in (ours, theirs)
        )
        times.append(seconds)
        print(
            f"| {rows:,} | {seconds:.2f} s, {peak:.0f} MB | {their_seconds:.2f} s, "
            f"{their_peak:.0f} MB | {seconds / their_seconds:.2f}× | {peak / their_peak:.2f}× |"
        )
    print(f"\nTen times the rows takes {times[1] / times[0]:.1f} times as long.")


def workbench(path: Path) -> None:
    cold, warm, frames = [], [], []
    with stage() as (host, browser):
        for _ in range(RUNS):
            page = browser.new_page()
            page.goto(host.url + "workbench/")
            # The second file differs by a byte, so that nothing remembered can answer for it.
            for times, data in (cold, path.read_bytes()), (warm, path.read_bytes() + b"\n"):
                start = time.perf_counter()
                file = {"name": path.name, "mimeType": "text/csv", "buffer": data}
                page.set_input_files("[data-workbench] input[type=file]", file)
                page.wait_for_selector("[data-report]", timeout=120_000)
                times.append(time.perf_counter() - start)
            slider = page.get_by_role("slider")
            slider.scroll_into_view_if_needed()
            frames += slider.evaluate(DRAG)
            page.close()
    slow = quantiles(frames, n=20)[-1]
    print(f"| Workbench, {SIZES[0]:,} rows | Median |\n|---|---|")
    print(f"| File chosen to report, empty cache | {median(cold):.2f} s |")
    print(f"| The same, Python ready | {median(warm):.2f} s |")
    print(f"| Frame while the slider moves | {median(frames):.1f} ms (95 % under {slow:.1f} ms) |")
