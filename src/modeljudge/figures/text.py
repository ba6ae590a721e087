"""Words with numbers in them, written for each language."""

from decimal import ROUND_HALF_UP, localcontext

from babel.numbers import format_decimal

UNDEFINED = {"en": "undefined", "fr": "non défini"}


class Text:
    """A template and its numbers, which take the same formats as a page's values.

    >>> text = Text("{a} {a:2} {a:%} {a:1%} {b}", a=0.8125, b=None)
    >>> text.write("en")
    '0.813 0.81 81% 81.3% undefined'
    >>> text.write("fr").split()
    ['0,813', '0,81', '81', '%', '81,3', '%', 'non', 'défini']
    """

    def __init__(self, template: str, **numbers: float | None) -> None:
        self.template = template
        self.numbers = numbers

    def write(self, language: str) -> str:
        numbers = {name: _Number(value, language) for name, value in self.numbers.items()}
        try:
            return self.template.format(**numbers)
        except (LookupError, ValueError):
            raise ValueError(
                f'"{self.template}" can hold {{name}}, {{name:2}} or {{name:%}}, '
                f"for a name among {list(numbers)}."
            ) from None


class _Number:
    def __init__(self, value: float | None, language: str) -> None:
        self.value = value
        self.language = language

    def __format__(self, spec: str) -> str:
        return format_number(self.value, spec, self.language)


def format_number(value: float | None, style: str, language: str) -> str:
    """`style` is empty for up to three decimals, or a number of decimals, a % sign, or both."""
    if value is None:
        return UNDEFINED[language]
    decimals = "0" * int(style.removesuffix("%") or 0) if style else "###"
    pattern = f"#,##0.{decimals}".removesuffix(".")
    if style.endswith("%"):
        pattern += "\N{NO-BREAK SPACE}%" if language == "fr" else "%"
    # Browsers round halves up, and the prose must agree with the picture beside it.
    with localcontext(rounding=ROUND_HALF_UP):
        return format_decimal(value, pattern, locale=language)
