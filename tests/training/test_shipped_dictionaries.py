"""The shipped build's choice of lexicons, with stand-ins for the packages that only it needs."""

import pytest

from shipped import dictionaries
from shipped.dictionaries import Lexicon, dictionary_for
from shipped.paradigms import likely_lemmas
from udbox.bundle.licences import NON_COMMERCIAL, SHARE_ALIKE
from udbox.taggers.tag_set import TagSet

GOLD = "walked:walk walks:walk jumped:jump jumps:jump baked:bake bakes:bake liked:like likes:like go:go"
WORDS = [["1", *pair.split(":"), "VERB", "_", "_"] for pair in GOLD.split()]
ATTESTED = "hissed hiss dozed doze dozes doz walked walks walk went"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "INDEX.tsv").write_text("language\tfile\tcredit\nqaa\ttext\tAnn\nqab\ttext\tAnn\n")
    (tmp_path / "text").write_text(ATTESTED.capitalize() + ".\n")
    lexicons = {
        "free": Lexicon(
            "qaa", lambda *_: [("went", "go"), ("walked", "walk"), ("swam", "swim")], "MIT", "Bo"
        ),
        "shared": Lexicon("qaa", lambda *_: [("yak", "yak")], "CC BY-SA 3.0", "Cy"),
    }
    monkeypatch.setattr(dictionaries, "LEXICONS", lexicons)
    monkeypatch.setattr(dictionaries, "wordfreq", lambda language: {})
    return tmp_path


def stored(source):
    return source.beside(TagSet.collect(WORDS).lemmatiser.tables, WORDS)


def test_a_bundle_gets_the_lexicons_that_its_licence_allows_cut_to_the_attested_forms(folder):
    whole, free = (dictionary_for("qaa_x", each, folder, folder) for each in (SHARE_ALIKE, NON_COMMERCIAL))
    assert (whole.licence, whole.record["credit"]) == (
        "CC BY-SA 3.0",
        "free (MIT): Bo. shared (CC BY-SA 3.0): Cy",
    )
    assert (free.licence, free.record["name"]) == ("MIT", "free")
    assert stored(whole).has_lemma("yak") and not stored(free).has_lemma("yak")
    assert stored(free).lemmas_of("went") == ["go"] and not stored(free).lemmas_of("swam")


def test_with_no_lexicon_only_an_open_bundle_gets_the_lemmas_of_attested_words(folder):
    source = dictionary_for("qab", SHARE_ALIKE, folder, folder)
    assert "Ann" in source.record["credit"] and stored(source).has_lemma("doze")
    assert dictionary_for("qab", NON_COMMERCIAL, folder, folder) is None
    assert dictionary_for("qac", SHARE_ALIKE, folder, folder) is None


def test_other_forms_decide_between_two_rules():
    found = likely_lemmas(ATTESTED.split(), WORDS)
    assert (found["dozed"], found["walked"]) == ("doze", "walk")
