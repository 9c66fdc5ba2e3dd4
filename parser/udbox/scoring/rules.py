"""The official scorers' rules: those of 2017, of 2018, and of today's `udtools`."""

import re
from dataclasses import dataclass

from udbox.formats.text import OTHER_SPACES
from udbox.util.errors import UsageError, quoted
from udbox.util.version import __version__

_ANY_SPACE = re.compile(f"[ {OTHER_SPACES}]")
_SEGMENTS_AND_TAGS = ("Tokens", "Sentences", "Words", "UPOS", "XPOS")
_THE_REST = ("AllTags", "Lemmas", "UAS", "LAS", "CLAS", "MLAS", "BLEX")


@dataclass(frozen=True)
class Rules:
    name: str
    metrics: tuple[str, ...]
    since_2018: bool  # all Unicode spaces are disregarded; UFeats; a gold lemma _ is free; CLAS's fixed list
    enhanced: bool  # DEPS is read and scored, and an empty node may stand inside a multiword token

    @property
    def signature(self) -> str:
        """What to quote beside a score, so that others can reproduce it."""
        return f"rules:{self.name}|udbox:{__version__}"

    def without_spaces(self, text: str) -> str:
        return _ANY_SPACE.sub("", text) if self.since_2018 else text.replace(" ", "")


RULES = {
    "2017": Rules("2017", (*_SEGMENTS_AND_TAGS, "Feats", *_THE_REST), False, False),
    "2018": Rules("2018", (*_SEGMENTS_AND_TAGS, "UFeats", *_THE_REST), True, False),
    "current": Rules("current", (*_SEGMENTS_AND_TAGS, "UFeats", *_THE_REST, "ELAS", "EULAS"), True, True),
}
DEFAULT_RULES = RULES["2017"]


def rules_named(name: str | int) -> Rules:
    if str(name) not in RULES:
        raise UsageError(f"there are no rules called {quoted(name)}", f"use {', '.join(RULES)}")
    return RULES[str(name)]
