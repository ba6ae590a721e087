import gzip
import json
import re
from pathlib import Path

import pytest

from modeljudge.figures import tabulate
from modeljudge.site.snippets import Snippet

FIGURES = sorted(Path(__file__).parents[2].glob("snippets/*/figure*.py"))
WORDS = {
    "label",
    "title",
    "text",
    "left",
    "right",
    "truth",
    "answers",
    "names",
    "ticks",
    "sentence",
}
SAME_IN_FRENCH = {"Spam", "Normal", "Total", "Brier"}


def leaves(tree, in_words=False):
    """Each number or string, and whether the reader sees it as words."""
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from leaves(branch, in_words or key in WORDS)
    elif isinstance(tree, list):
        for branch in tree:
            yield from leaves(branch, in_words)
    else:
        yield tree, in_words and isinstance(tree, str)


@pytest.mark.parametrize("path", FIGURES, ids=lambda path: path.parent.name)
def test_a_figure_is_light_and_differs_in_french_by_its_words_alone(path):
    english, french = (tabulate(Snippet(path, code).result[1], code)[0] for code in ("en", "fr"))
    assert len(gzip.compress(json.dumps(french, allow_nan=False).encode())) < 15_000
    for data in english, french:
        data.pop("texts", None)
    for (ours, is_words), (theirs, _) in zip(leaves(english), leaves(french), strict=True):
        if not is_words:
            assert ours == theirs
        elif re.search("[a-z]", ours) and ours not in SAME_IN_FRENCH:
            assert ours != theirs
