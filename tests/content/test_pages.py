"""The two languages tell the same lesson, and each lesson has all its parts."""

import re

import pytest

from modeljudge.site.fences import CHOICE, FENCE
from modeljudge.site.outline import outline
from modeljudge.site.paths import DOCS
from modeljudge.site.values import VALUE
from tests.course import ENTRIES, LANGUAGES, LESSONS, PAGES, named, text

HEADING = re.compile(r"^(#+) .*?(?:\{ *#([\w-]+) *\})?$", re.MULTILINE)
CODE = re.compile(r"^```.*?^```$", re.MULTILINE | re.DOTALL)


def skeleton(page):
    """What a translation keeps: section by section, its id, fences and values."""
    shown = CODE.sub(lambda block: block[0] if FENCE.match(block[0]) else "", page)
    pieces = ["", "", *HEADING.split(shown)]
    return [
        (level, id, list(map(fence_skeleton, FENCE.finditer(body))), set(VALUE.findall(body)))
        for level, id, body in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True)
    ]


def fence_skeleton(fence):
    keys = re.findall(r"(?m)^(\w+): ", fence["body"]) if fence["kind"] == "exercise" else []
    return fence["kind"], fence["name"], keys, [c[:2] for c in CHOICE.findall(fence["body"])]


def test_each_page_exists_in_both_languages_at_the_same_place():
    french = outline(DOCS / "fr")
    assert [(e.slug, e.part, e.order) for e in french] == [
        (e.slug, e.part, e.order) for e in ENTRIES
    ]


@pytest.mark.parametrize("slug", PAGES)
def test_languages_share_headings_fences_and_values(slug):
    assert skeleton(text(slug, "fr")) == skeleton(text(slug, "en"))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("{#by-hand}", "{#manually}"),
        ("```cell mesures", "```cell library"),
        ("[x]", "[ ]"),
        (".precision }}", ".recall }}"),
    ],
)
def test_a_difference_between_languages_is_noticed(before, after):
    page = text("precision-recall")
    assert skeleton(page.replace(before, after)) != skeleton(page)


@pytest.mark.parametrize("slug", LESSONS)
def test_a_lesson_has_all_its_parts(slug):
    least = {"cell": 1, "figure": 1, "exercise": 2, "question": 2}
    assert {kind: min(len(named(kind, [slug])), least[kind]) for kind in least} == least
    assert FENCE.search(text(slug))["kind"] == "question", "ask for a prediction first"
    assert all(id for _, id, _, _ in skeleton(text(slug))[1:]), "every heading needs an {#id}"


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("slug", LESSONS)
def test_no_result_is_typed_into_a_lesson(slug, language):
    prose = re.sub(r"`[^`\n]+`|\]\(.*?\)|doi:\S+", "", text(slug, language))
    decimal = r"\d\.\d\d+" if language == "en" else r"\d(?:[.,]|\{,\})\d\d+"
    assert re.findall(decimal, prose) == [], "name a value instead: {{ snippet.name }}"
