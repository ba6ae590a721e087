import csv
import json
import os
import runpy
import subprocess
import sys
from contextlib import chdir
from statistics import fmean

import jupytext
import nbformat
import pytest

from modeljudge.metrics import Confusion, brier, roc_auc
from modeljudge.site import kernel
from modeljudge.site.mistakes import AuthorError
from modeljudge.site.notebooks import downloadable, render
from modeljudge.site.paths import DATA, DOCS, SNIPPETS
from tests.course import ENTRIES

SLUGS = [entry.slug for entry in ENTRIES if entry.part == "notebooks"]

# Stands for a reader's machine, which has neither the course nor pandas.
READER = """
import json, sys, warnings

class Absent:
    def find_spec(self, name, *_):
        if name in ("modeljudge", "pandas"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, Absent())
warnings.simplefilter("error")
warnings.filterwarnings("ignore", "FigureCanvasAgg is non-interactive")
names = {}
for cell in json.loads(sys.stdin.buffer.read())["cells"]:
    if cell["cell_type"] == "code":
        exec(cell["source"], names)
del names["__builtins__"]
with open("names.json", "w") as file:
    json.dump(names, file, default=lambda value: getattr(value, "tolist", str)())
"""


def source(slug, language="en"):
    return (DOCS / language / f"{slug}.md").read_text("utf-8").split("---\n", 2)[2]


def lesson(snippet):
    with chdir(DATA):
        return runpy.run_path(SNIPPETS / f"{snippet}.py")


def column(file, name):
    with open(DATA / file) as rows:
        return [float(row[name]) for row in csv.DictReader(rows)]


@pytest.fixture
def downloaded(tmp_path):
    """Runs a notebook's download in an empty folder, and gives its variables."""

    def run(slug):
        environment = os.environ | kernel.KERNEL["env"] | {"MPLBACKEND": "agg"}
        options = {"cwd": tmp_path, "env": environment, "check": True}
        notebook = downloadable(source(slug)).encode()
        subprocess.run([sys.executable, "-c", READER], input=notebook, **options)
        return json.loads((tmp_path / "names.json").read_text())

    return run


@pytest.mark.parametrize("slug", SLUGS)
def test_both_downloads_are_valid_and_hold_the_same_code(slug):
    code = []
    for language in "en", "fr":
        text = downloadable(source(slug, language))
        assert text == downloadable(source(slug, language))
        assert not [mark for mark in ("{#", ".md", "<!--") if mark in text]
        nbformat.validate(json.loads(text))
        cells = jupytext.reads(text, "ipynb").cells
        code.append([cell.source for cell in cells if cell.cell_type == "code"])
    assert code[0] == code[1] != []


def test_the_confusion_notebook_agrees_with_the_lessons(downloaded):
    names = downloaded("sklearn-confusion")
    counts = Confusion(*(names[count] for count in ("tp", "fp", "fn", "tn")))
    assert counts == Confusion(14, 2, 6, 78)
    assert names["ratios"] == pytest.approx({key: getattr(counts, key) for key in names["ratios"]})
    assert names["guesses"] == column("digits.csv", "predicted")
    digits = lesson("multiclass/values")["digits"]
    assert names["f1"] == pytest.approx({key: getattr(digits, f"{key}_f1") for key in names["f1"]})


def test_the_curves_notebook_agrees_with_the_lessons(downloaded):
    names = downloaded("sklearn-curves")
    assert names["spam_auc"] == pytest.approx(lesson("roc-auc/pairs")["auc"])
    truth, scores = column("diagnosis.csv", "malignant"), column("diagnosis.csv", "score")
    assert names["scores"] == pytest.approx(scores, rel=1e-3)
    assert names["auc"] == pytest.approx(roc_auc(truth, scores))
    balanced = Confusion.from_scores(truth, scores, 0.5).balanced_accuracy
    assert names["from_labels"] == pytest.approx(balanced)
    assert names["area"] == pytest.approx(roc_auc(truth, names["texture"]))
    floor = lesson("costs/floor")
    assert round(names["threshold"], 4) == floor["threshold"]
    assert names["validation_recall"] == floor["validation"].recall >= 0.98
    assert names["test_recall"] == floor["test"].recall < 0.98


def test_the_pipeline_notebook_shows_what_its_prose_says(downloaded):
    names = downloaded("sklearn-pipeline")
    truth, scores = column("diagnosis.csv", "malignant"), column("diagnosis.csv", "score")
    assert fmean(names["leaky"]) > 0.7
    assert fmean(names["honest"]) == pytest.approx(0.5, abs=0.1)
    assert names["threshold"] == pytest.approx(1 / 11, abs=0.03)
    default = Confusion.from_scores(truth, scores, 0.5)
    assert names["costs"]["tuned"] < names["costs"]["default"] == default.cost(1, 10)
    assert names["fp"] + names["fn"] > default.fp + default.fn
    assert names["brier"]["logistic"] == pytest.approx(brier(truth, scores), abs=1e-5)
    assert names["brier"]["logistic"] < names["brier"]["calibrated"] < names["brier"]["bayes"]


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(kernel, "CACHE", tmp_path / "cache")


def test_an_error_stops_the_build(empty_cache):
    with pytest.raises(AuthorError, match="ZeroDivisionError: division by zero"):
        render("```python\n1 / 0\n```", "broken", "en")


def test_code_runs_once_in_this_python_whatever_the_users_kernels(
    empty_cache, tmp_path, monkeypatch
):
    for name in "python3", "modeljudge":
        spec = tmp_path / "kernels" / name / "kernel.json"
        spec.parent.mkdir(parents=True)
        spec.write_text(json.dumps(kernel.KERNEL | {"argv": ["no-such-python"]}))
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("JUPYTER_PATH", str(tmp_path))
    cells = ["import sys, uuid", "print('<b>', flush=True)\nprint(sys.prefix)", "uuid.uuid4()"]
    outputs = kernel.run(cells)
    assert outputs[:2] == [[], [{"text": f"<b>\n{sys.prefix}\n"}]]
    assert outputs[2][0]["text"].startswith("UUID(")
    page, _ = render("\n".join(f"```python\n{code}\n```" for code in cells), "once", "fr")
    assert outputs[2][0]["text"].split("'")[1] in page
    assert "<b>" not in page


def test_a_plot_needs_a_description(monkeypatch):
    monkeypatch.setattr(kernel, "run", lambda cells: [[{"png": ""}]])
    with pytest.raises(AuthorError, match="describe the plot"):
        render("```python\nplt.show()\n```", "plot", "en")
