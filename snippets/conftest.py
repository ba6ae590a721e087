"""Snippets open the course's data by its bare name, so their doctests run inside data/."""

from contextlib import chdir
from pathlib import Path

import pytest

DATA = Path(__file__).parent.parent / "data"


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    with chdir(DATA):
        return (yield)


@pytest.fixture(autouse=True)
def inside_data(monkeypatch):
    monkeypatch.chdir(DATA)
