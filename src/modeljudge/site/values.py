"""`{{ snippet.name:format }}` in a page: a computed number, written the language's way."""

import re
from decimal import ROUND_HALF_UP, Decimal, localcontext

from babel.numbers import format_decimal, format_percent

from modeljudge.site.mistakes import AuthorError
from modeljudge.site.snippets import Snippets
from modeljudge.site.words import WORDS

VALUE = re.compile(r"\{\{ *(?P<reference>[a-z][^{}\s]*) *\}\}")
REFERENCE = re.compile(r"(?P<snippet>[\w/-]+)\.(?P<name>[\w.]+)(?::(?P<style>\d?%?))?")


def fill(reference: str, lesson: str, snippets: Snippets, language: str) -> str:
    parts = REFERENCE.fullmatch(reference)
    if not parts:
        raise AuthorError(f"write a value as snippet.name or snippet.name:2, not {reference}")
    value = snippets.find(lesson, parts["snippet"]).value(parts["name"])
    return format_value(value, parts["style"] or "", language)


def format_value(value: object, style: str, language: str) -> str:
    """
    >>> format_value(7 / 9, "", "en"), format_value(0.7, "2", "fr"), format_value(0.125, "%", "en")
    ('0.778', '0,70', '13%')
    """
    if value is None:
        return WORDS[language]["undefined"]
    if isinstance(value, str):
        return value
    if not isinstance(value, int | float):
        raise AuthorError(f"a value is a number or a string, not a {type(value).__name__}.")
    digits = style.removesuffix("%")
    pattern = "#,##0" + ("." + "0" * int(digits) if digits not in ("", "0") else "")
    number = Decimal(repr(value))
    # Halves round up, as they do at school and in the figures.
    with localcontext(rounding=ROUND_HALF_UP):
        if style.endswith("%"):
            space = "\N{NO-BREAK SPACE}" if language == "fr" else ""
            return format_percent(number, f"{pattern}{space}%", language)
        return format_decimal(number, pattern if style else "#,##0.###", language)
