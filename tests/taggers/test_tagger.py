"""Our own tagger's classes, and external word vectors."""

import gzip
import json
import random
import re
import unicodedata

import numpy as np
import pytest

from support import toy_treebank
from udbox.features.training_data import TrainingData
from udbox.features.vectors import MAX_DIMENSIONS, read_vectors
from udbox.features.vocabulary import LexiconSettings, collect_lexicon
from udbox.formats.sentence import Sentence
from udbox.nn.weights import UNKNOWN
from udbox.taggers.lemmas import Rule, apply_rule, rule_for
from udbox.taggers.tag_set import OUTPUTS, TagSet
from udbox.util.errors import InputError


@pytest.mark.parametrize(
    ("form", "lemma", "new_form", "new_lemma"),
    [
        ("ferries", "ferry", "Cities", "city"),
        ("gemacht", "machen", "gelacht", "lachen"),
        ("Annát", "Anna", "rómát", "Róma"),
        ("iPad", "iPad", "eBay", "eBay"),
        ("EU-ban", "EU", "Usa-ban", "USA"),
        ("walking", "walk", "is", "is"),
        ("İşler", "iş", "Evler", "ev"),
        ("Evler", "ev", "İşler", "iş"),
        ("Ankara'da", "Ankara", "İzmir'de", "İzmir"),
        ("İzmir'de", "İzmir", "Ankara'da", "Ankara"),
        ("THY'nin", "THY", "İETT'nin", "İETT"),
    ],
)
def test_a_rule_carries_over_to_a_new_word(form, lemma, new_form, new_lemma):
    assert apply_rule(rule_for(form, lemma), new_form) == new_lemma


def test_an_older_bundles_rule_for_a_dotted_capital_still_applies():
    assert apply_rule(Rule("lower", 2, "i", 3, ""), "İşler") == "iş"


def test_a_rule_gives_its_own_lemma_and_never_an_empty_one():
    chance = random.Random(1)
    for _ in range(3000):
        form, lemma, other = ("".join(chance.choices("abABİıßΣς_1", k=chance.randint(1, 5))) for _ in "123")
        assert apply_rule(rule_for(form, lemma), form) == lemma
        assert apply_rule(rule_for(form, lemma), other)


def test_the_right_classes_give_the_gold_columns():
    words = [word for sentence in toy_treebank(30, 1) for word in sentence.words]
    words[0][1:3] = "Went", "go"
    tag_set = TagSet.from_json(TagSet.collect(words).to_json())
    numbers = [{each: at for at, each in enumerate(tag_set.classes[output])} for output in OUTPUTS]
    values = [(rule_for(*word[1:3]), *word[3:6]) for word in words]
    targets = [[own.get(each, -1) for own, each in zip(numbers, row, strict=True)] for row in values]
    assert targets[0][0] == -1  # no other word shares its rule, so only the dictionary knows it
    scores = np.eye(len(tag_set.classes["lemma"]), dtype=np.float32)[[each[0] for each in targets]]
    analyses = tag_set.analyses((word[1] for word in words), targets, scores)
    assert analyses == [tuple(word[2:6]) for word in words]


REGULAR = ["walk", "jump", "kick", "talk", "pull", "push", "lift", "open", "rain", "sail", "wing", "pin"]
SILENT_E = ["bake", "like", "love", "move", "save", "tame", "wave", "hope", "race", "rule"]
VERBS = [
    *((lemma + "ed", lemma, "Tense=Past") for lemma in REGULAR[:-1]),
    *((lemma + "d", lemma, "Tense=Past") for lemma in SILENT_E),
    *((lemma, lemma, "VerbForm=Inf") for lemma in [*REGULAR, "sink", "bring", "sing", "ring", "care"]),
    ("began", "begin", "Tense=Past"),
    ("swam", "swim", "Tense=Past"),
    *[("'ll", "will", "VerbForm=Inf")] * 2,
    ("’ll", "’ll", "VerbForm=Inf"),
]


def verb_tag_set():
    words = [["1", form, lemma, "VERB", "_", feats] for form, lemma, feats in VERBS]
    return TagSet.from_json(TagSet.collect(words).to_json())


@pytest.mark.parametrize(
    ("form", "feats", "lemma"),
    [
        ("walked", "Tense=Past", "walk"),  # a known lemma outweighs the top rule
        ("cared", "Tense=Past", "care"),
        ("WALKED", "Tense=Past", "walk"),
        ("pinged", "Tense=Past", "ping"),  # several verbs end in "ing", and none in "inge"
        ("dozed", "Tense=Past", "doze"),  # nothing speaks against the top rule
        ("BEGAN", "Tense=Past", "begin"),
        ("’ll", "VerbForm=Inf", "will"),
        ("‘LL", "VerbForm=Inf", "will"),
        ("http://Example.org/Filed", "Tense=Past", "http://Example.org/Filed"),
    ],
)
def test_the_treebanks_lemmas_choose_among_the_rules(form, feats, lemma):
    tag_set = verb_tag_set()
    rules = tag_set.classes["lemma"]
    scores = np.full((1, len(rules)), -10, np.float32)
    top, second = rules.index(rule_for("baked", "bake")), rules.index(rule_for("walked", "walk"))
    scores[0, [top, second]] = 0, -2
    assert (
        tag_set.analyses([form], [[top, 0, 0, tag_set.classes["feats"].index(feats)]], scores)[0][0] == lemma
    )


def test_a_treebank_without_lemmas_gets_none_whatever_the_top_rule():
    words = [["1", form, "_", upos, "_", "_"] for form in ("_", "ev", "su") for upos in ("NOUN", "SYM")]
    tag_set = TagSet.from_json(TagSet.collect(words).to_json())
    assert lemma_by_top_rule(tag_set, "kitap", rule_for("_", "_"), "NOUN") == "_"


def lemma_by_top_rule(tag_set, form, rule, upos="VERB"):
    rules = tag_set.classes["lemma"]
    scores = np.full((1, len(rules)), -3, np.float32)
    scores[0, rules.index(rule)] = 0
    choice = [rules.index(rule), tag_set.classes["upos"].index(upos), 0, 0]
    return tag_set.analyses([form], [choice], scores)[0][0]


@pytest.mark.parametrize(
    ("form", "learnt_on", "lemma"),
    [
        ("skies", ("cries", "cry"), "sky"),
        ("blinks", ("cries", "cry"), "blinks"),  # not "bliy"
        ("walking", ("cries", "cry"), "walking"),
        ("dwelt", ("was", "bx"), "dwelt"),  # only its own forms are replaced whole
        ("pushes", ("walked", "walk"), "push"),  # other letters, but a known lemma is left
        ("bak", ("tak", "take"), "bake"),
        ("gush", ("tak", "take"), "gush"),  # no lemma ends in "he"
        ("gushes", ("walked", "walk"), "gushes"),
    ],
)
def test_a_rule_keeps_to_the_letters_that_it_was_learnt_on(form, learnt_on, lemma):
    more = [("cries", "cry", "_"), ("tries", "try", "_"), ("was", "bx", "_"), ("is", "bx", "_")]
    more += [("tak", "take", "_"), ("mak", "make", "_")]
    tag_set = TagSet.collect([["1", form, lemma, "VERB", "_", feats] for form, lemma, feats in VERBS + more])
    assert lemma_by_top_rule(tag_set, form, rule_for(*learnt_on)) == lemma


def test_a_stored_table_of_alternations_is_ignored():
    fields = json.loads(verb_tag_set().to_json()) | {"alternations": {"VERB": {"Tense=Past": ["ai"]}}}
    assert TagSet.from_json(json.dumps(fields).encode()).to_json() == verb_tag_set().to_json()


def test_only_irregular_forms_are_stored():
    assert set(json.loads(verb_tag_set().to_json())["dictionary"]["VERB"]) == {"began", "swam", "'ll"}


VECTORS = "the 1 0 0\nThe 9 9 9\nof 0 1 0\nNew York 0 0 1\nrare 1 1 0\n"


def vectors_from(tmp_path, data, wanted=(), **limit):
    (tmp_path / "vectors").write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_vectors(tmp_path / "vectors", wanted, **limit)


def test_vector_files_as_their_tools_write_them(tmp_path):
    plain = vectors_from(tmp_path, VECTORS)
    assert plain.words == ["the", "of", "new york", "rare"]
    fast_text = "5 3\n" + VECTORS.replace("\n", " \r\n")
    for data in (fast_text, gzip.compress(fast_text.encode("utf-8-sig")), VECTORS.replace("the ", "the\t")):
        other = vectors_from(tmp_path, data)
        assert other.words == plain.words and (other.values == plain.values).all()
    assert len(vectors_from(tmp_path, VECTORS.encode() + b"cut\xc3 1 2 3\n").words) == 5


def test_the_treebanks_words_displace_the_rarest_others(tmp_path):
    assert vectors_from(tmp_path, VECTORS, {"rare"}, max_words=3).words == ["the", "of", "rare"]


def test_reducing_long_vectors_keeps_their_geometry(tmp_path):
    random_numbers = np.random.default_rng(1)
    values = random_numbers.normal(size=(100, 10)) @ random_numbers.normal(size=(10, 300))
    lines = (" ".join(["w" * (1 + n), *map(str, row)]) for n, row in enumerate(values))
    reduced = vectors_from(tmp_path, "\n".join(lines)).values
    ratios = np.linalg.norm(reduced[1:] - reduced[0], axis=1) / np.linalg.norm(values[1:] - values[0], axis=1)
    assert reduced.shape == (100, MAX_DIMENSIONS) and np.allclose(ratios, ratios[0], rtol=1e-3)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("", "vectors: the file is empty"),
        ("9 3\n" + VECTORS, "vectors:6: the file ends 4 vectors before its header says"),
        ("5 3\n", "vectors: the file has no vectors"),
        (VECTORS + "short 1 2\n", "vectors:6: the line has 2 numbers, not 3"),
        (VECTORS + "bad 1 nan 2\n", "vectors:6: the vector '1 nan 2' is not all finite"),
        (b"2 3\nthe \x00\x01\x80?\x00\x00\n", "vectors: the vectors are in a binary format"),
    ],
)
def test_a_bad_vector_file_is_named_with_its_line(tmp_path, data, message):
    with pytest.raises(InputError, match=re.escape(message)):
        vectors_from(tmp_path, data)


def test_decomposed_accents_are_read_as_composed_ones():
    sentences = [Sentence.from_forms([unicodedata.normalize(form, "Zoë")] * 3) for form in ("NFC", "NFD")]
    composed, decomposed = (
        collect_lexicon(TrainingData.of(sentences[:1]), LexiconSettings()).encode(sentences).ids[2:4]
    )
    assert composed[0] != UNKNOWN and (composed == decomposed).all()
