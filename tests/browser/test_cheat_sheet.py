"""The cheat sheet prints whole, and legibly, on one page."""

from io import BytesIO
from unicodedata import normalize

import pytest
from pypdf import PdfReader


def letters(text):
    """Text without the spacing and ligatures that typesetting changes."""
    return "".join(filter(str.isalnum, normalize("NFKC", text)))


@pytest.mark.parametrize("folder", ["", "fr/"])
def test_it_prints_on_one_page(page, site, folder):
    page.goto(f"{site}{folder}cheat-sheet/")
    lines = page.locator(".mj-sheet :is(h2, p, td, li)").all_inner_texts()
    assert len(lines) > 50

    for paper in ["A4", "Letter"]:
        printed = PdfReader(BytesIO(page.pdf(format=paper))).pages
        assert len(printed) == 1, paper
        text = letters(printed[0].extract_text())
        assert [line for line in lines if letters(line) not in text] == [], paper

    page.emulate_media(media="print")
    sizes = page.locator(".mj-sheet :is(p, td, li)").evaluate_all(
        "all => all.map(element => parseFloat(getComputedStyle(element).fontSize))"
    )
    assert min(sizes) >= 12, "12 px is 9 pt"
