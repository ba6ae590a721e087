"""Turns a key and its fields into a sentence. The sentences are in en.toml and fr.toml."""

import re
import string
import tomllib
from functools import cache
from importlib.resources import files
from typing import Any, Literal

Language = Literal["en", "fr"]
Audience = Literal["library", "command", "page"]

LONGEST_NAME = 60
LONGEST_PATH = 1000
LONGEST_LIST = 20
# Control characters would drive a terminal, and direction marks would reorder the sentence.
INVISIBLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class InputError(ValueError):
    """Input that cannot be judged. `key` names the fault and `fields` says where it is."""

    def __init__(self, key: str, **fields: Any) -> None:
        super().__init__(key)
        self.key = key
        self.fields = fields

    def __str__(self) -> str:
        return self.explain("en")

    def explain(self, language: Language, audience: Audience = "library") -> str:
        """The fault and its remedy, in terms of the controls that this audience has."""
        words = Words(language)
        return words.say("errors", self.key, **self.fields, how=words.catalogue["how"][audience])


class Words(string.Formatter):
    """Fills sentences in one language. A string field is the user's text, so it is quoted.

    >>> Words("en").format("{} in {:%} of {}", "spam", 0.875, 1200)
    '"spam" in 87.5% of 1,200'
    """

    def __init__(self, language: Language) -> None:
        self.french = language == "fr"
        self.catalogue = load(language)

    def say(self, section: str, key: str, /, **fields: Any) -> str:
        return self.format(self.catalogue[section][key], **fields)

    def format_field(self, value: Any, format_spec: str) -> str:
        if format_spec == "plain":
            return printable(str(value), LONGEST_PATH)
        if value is None:
            return self.say("report", "undefined")
        if isinstance(value, list):
            shown = ", ".join(self.format_field(item, "") for item in value[:LONGEST_LIST])
            return shown + (", …" if len(value) > LONGEST_LIST else "")
        if isinstance(value, str):
            return ("«\xa0{}\xa0»" if self.french else '"{}"').format(printable(value))
        if format_spec == "%":
            # Rounding must not turn "nearly all" into "all", nor "a few" into "none".
            digits = next((n for n in range(1, 6) if 0 < round(value * 100, n) < 100), 1)
            number = f"{value * 100:.{digits}f}".removesuffix(".0")
            text = number + ("\xa0%" if self.french else "%")
        elif format_spec == "exact":
            text = repr(value).removesuffix(".0")
        elif format_spec == "short":
            text = f"{value:g}"
        else:
            text = f"{value:,}" if isinstance(value, int) else f"{value:z,.3f}"
        return text.replace(",", "\u202f").replace(".", ",") if self.french else text


def printable(text: str, longest: int = LONGEST_NAME) -> str:
    r"""The user's text, short and harmless enough to show anywhere.

    >>> print(printable("\x1b[2Jspam"))
    \x1b[2Jspam
    """
    if len(text) > longest:
        text = text[:longest] + "…"
    return INVISIBLE.sub(lambda match: ascii(match[0])[1:-1], text)


@cache
def load(language: Language) -> dict[str, Any]:
    text = files(__package__).joinpath(f"{language}.toml").read_text("utf-8")
    if language == "fr":
        text = re.sub(" (?=[:;?%»])|(?<=«) ", "\xa0", text).replace("'", "’")
    return tomllib.loads(text)
