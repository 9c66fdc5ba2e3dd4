"""The official scorers' rules: those of 2017, of 2018, and of today's `udtools`."""

import re
from dataclasses import dataclass
from functools import lru_cache

from udbox.formats.text import OTHER_SPACES
from udbox.util.errors import UsageError, quoted
from udbox.util.version import __version__


def _names(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


FUNCTION_RELATIONS = _names("aux case cc clf cop det mark")
# 2017 counts every other label but punct as content; 2018 counts only these.
CONTENT_RELATIONS = _names(
    "acl advcl advmod amod appos ccomp compound conj csubj dep discourse dislocated expl fixed flat goeswith "
    "iobj list nmod nsubj nummod obj obl orphan parataxis reparandum root vocative xcomp"
)
_UNIVERSAL_FEATURES = _names(
    "Abbr Animacy Aspect Case Definite Degree Evident Foreign Gender Mood NumType Number Person Polarity "
    "Polite Poss PronType Reflex Tense VerbForm Voice"
)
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

    @property
    def word_metrics(self) -> tuple[str, ...]:
        """The metrics that count words, by which two systems can be compared."""
        return self.metrics[2:13]

    def metric_named(self, name: str) -> str:
        """A metric's own spelling, from its name in any case. Since 2018, Feats means UFeats."""
        wanted = "ufeats" if self.since_2018 and str(name).lower() == "feats" else str(name).lower()
        if found := [metric for metric in self.metrics if metric.lower() == wanted]:
            return found[0]
        cause = f"there is no metric {quoted(name)} in the {self.name} rules"
        raise UsageError(cause, f"use {', '.join(self.metrics)}")

    def without_spaces(self, text: str) -> str:
        return _ANY_SPACE.sub("", text) if self.since_2018 else text.replace(" ", "")


RULES = {
    "2017": Rules("2017", (*_SEGMENTS_AND_TAGS, "Feats", *_THE_REST), False, False),
    "2018": Rules("2018", (*_SEGMENTS_AND_TAGS, "UFeats", *_THE_REST), True, False),
    "current": Rules("current", (*_SEGMENTS_AND_TAGS, "UFeats", *_THE_REST, "ELAS", "EULAS"), True, True),
}
DEFAULT_RULES = RULES["current"]  # for files that belong to no task


def rules_named(name: str | int) -> Rules:
    if str(name) not in RULES:
        raise UsageError(f"there are no rules called {quoted(name)}", f"use {', '.join(RULES)}")
    return RULES[str(name)]


@lru_cache(maxsize=1 << 12)
def universal_features(feats: str) -> str:
    return "|".join(
        sorted(pair for pair in feats.split("|") if pair.partition("=")[0] in _UNIVERSAL_FEATURES)
    )
