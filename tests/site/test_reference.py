import pytest
from bs4 import BeautifulSoup

from modeljudge import metrics


@pytest.mark.parametrize("folder", ["reference", "fr/reference"])
def test_the_reference_covers_the_library_and_is_marked_as_english(site_dir, folder):
    page = BeautifulSoup((site_dir / folder / "index.html").read_text("utf-8"), "html.parser")
    reference = page.select_one("article div[lang=en]")
    assert sorted(heading["id"] for heading in reference.select("h2")) == metrics.__all__
    precision = reference.find(id="Confusion.precision").find_next("dd")
    assert precision.p.text.startswith("Share of flagged cases")
    assert ".precision\n0.875" in precision.pre.text
    assert "wilson(successes, trials, confidence=0.95)" in reference.text
