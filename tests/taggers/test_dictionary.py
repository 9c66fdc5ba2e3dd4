"""Lemmas from a dictionary of the language, from its file to a bundle."""

import gzip
import json
import random
import unicodedata

import numpy as np
import pytest

from support import TINY_BUNDLE, toy_treebank, udbox
from udbox.bundle.reading import Bundle
from udbox.features.stored import Stored
from udbox.features.training_data import Source
from udbox.formats.sentence import Sentence
from udbox.parsers.covington.config import PRESETS
from udbox.pipeline.annotation import Pipeline
from udbox.taggers.dictionary import Dictionary
from udbox.taggers.lemmas import rule_for
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import Tagger
from udbox.training.assembler import Assembler
from udbox.training.dictionary import DictionarySource
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Recipe
from udbox.training.trainer import Trained
from udbox.util.errors import InputError, ModelError

TREEBANK = {
    "VERB": "walked:walk jumped:jump baked:bake liked:like go:go swam:swim ran:run left:leave setup:set_up",
    "NOUN": "cats:cat dogs:dog cow:cow law:law",
    "ADJ": "big:big red:red broken:broken worn:worn",
}
WORDS = [["1", *pair.split(":"), upos, "_", "_"] for upos, own in TREEBANK.items() for pair in own.split()]
LISTED = """walked:walk jumped:jump swam:swim ran:run left:left cats:cat cow:cow big:big red:red broken:break
worn:wear hissed:hiss went:go saw:see saw:saw geese:goose hidden:hide setsup:setup"""


def source_of(tmp_path, data, code="qaa"):
    (tmp_path / "lemmas.tsv").write_bytes(data if isinstance(data, bytes) else data.encode())
    return DictionarySource.read(tmp_path / "lemmas.tsv", code)


def lines_of(pairs):
    return "".join(pair.replace(":", "\t") + "\n" for pair in pairs.split())


@pytest.fixture
def dictionary(tmp_path):
    made = source_of(tmp_path, lines_of(LISTED)).beside(TagSet.collect(WORDS).lemmatiser.tables, WORDS)
    return Dictionary.from_json(made.to_json())


@pytest.mark.parametrize(
    ("form", "upos", "top", "lemma"),
    [
        ("hissed", "VERB", "baked:bake", "hiss"),  # a listed lemma outweighs the top rule
        ("went", "VERB", "go:go", "go"),
        ("Geese", "NOUN", "go:go", "goose"),
        ("saw", "NOUN", "go:go", "saw"),
        ("hidden", "VERB", "go:go", "hide"),
        ("left", "VERB", "go:go", "leave"),  # the treebank's word wins
        ("setsup", "VERB", "go:go", "set_up"),  # and its spelling
        ("dozed", "VERB", "baked:bake", "doze"),  # the rest is left to the rules
    ],
)
def test_the_tag_and_the_treebank_choose_among_the_dictionarys_lemmas(dictionary, form, upos, top, lemma):
    tag_set = TagSet.from_json(TagSet.collect(WORDS).to_json(), dictionary)
    rule = tag_set.classes["lemma"].index(rule_for(*top.split(":")))
    scores = 3 * np.eye(len(tag_set.classes["lemma"]), dtype=np.float32)[[rule]]
    assert (
        tag_set.analyses([form], [[rule, tag_set.classes["upos"].index(upos), 0, 0]], scores)[0][0] == lemma
    )


@pytest.mark.parametrize(
    ("form", "lemma"),
    [
        ("cowsheds", "cow#shed"),  # both parts are the treebank's
        ("goosehouses", "goose#house"),  # the dictionary knows one, and the parts overrule the top rule
        ("lawsgoosehouse", "laws#goose#house"),
        ("EU-laws", "EU-law"),
        ("bulldogs", "bulldog"),
    ],
)
def test_a_new_compound_is_marked_as_the_treebank_marks_its_own(form, lemma):
    nouns = "cats:cat dogs:dog boxes:box foxes:fox law:law cowbell:cow#bell lawsuit:laws#suit x-ray:x-ray "
    words = [["1", *pair.split(":"), "NOUN", "_", "_"] for pair in (nouns + "shed:shed house:house").split()]
    tag_set = TagSet.from_json(TagSet.collect(words).to_json(), Dictionary.of({}, ["goose"], {}))
    rules = tag_set.classes["lemma"]
    top = rules.index(rule_for("boxes", "box") if form.endswith("es") else rule_for("cats", "cat"))
    scores = np.eye(len(rules), dtype=np.float32)[[top]]
    assert tag_set.analyses([form], [[top, 0, 0, 0]], scores)[0][0].lower() == lemma.lower()


def test_only_what_the_rules_and_the_treebank_lack_is_stored(dictionary):
    stored = {form for pair in LISTED.split() if dictionary.lemmas_of(form := pair.partition(":")[0])}
    assert stored == {"went", "saw", "geese", "hidden", "setsup"}
    assert dictionary.tags["ADJ"] < 0 < dictionary.tags["VERB"]  # the treebank keeps participles


def test_the_stored_form_gives_back_what_was_put_in():
    chance = random.Random(1)
    words = sorted({"".join(chance.choices("aé1字 ", k=chance.randint(1, 6))) for _ in range(600)})
    lemmas, forms = chance.sample(words, 150), {each: chance.sample(words, 2) for each in words[::3]}
    dictionary = Dictionary.from_json(Dictionary.of({}, lemmas, forms).to_json())
    assert set(filter(dictionary.has_lemma, words)) == set(lemmas)
    assert {each: own for each in words if (own := dictionary.lemmas_of(each))} == forms


def test_a_file_as_people_save_it(tmp_path):
    text = "# licence = CC0\n# credit = A. Maker\nBücher\tBuch\n\nsaw\tsee\nsaw\tsaw\nsaw\tsee\n#1\t#1\n"
    clean = source_of(tmp_path, text)
    assert clean.lemmas == {"Bücher": ["Buch"], "saw": ["see", "saw"], "#1": ["#1"]}
    assert (clean.licence, clean.record["credit"]) == ("CC0", "A. Maker")
    untidy = unicodedata.normalize("NFD", text).replace("\n", " \r\n").encode("utf-8-sig")
    other = source_of(tmp_path, gzip.compress(untidy))
    assert (other.lemmas, other.licence) == (clean.lemmas, "CC0")
    for table in (
        'Bücher\tBuch\tNOUN\n"1,5"\t"1,5"\t\n',
        'Bücher,Buch\n"1,5","1,5"\n,\n',
        "Bücher;Buch\n1,5;1,5\n",
    ):
        other = source_of(tmp_path, "# License: CC0,\n" + table)
        assert (other.lemmas, other.licence) == ({"Bücher": ["Buch"], "1,5": ["1,5"]}, "CC0")
    assert source_of(tmp_path, "кни\u0301гу\tкнига\n", "ru_gsd").lemmas == {"книгу": ["книга"]}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\tb\nwent go\n", ":2: 'went go' is not a form"),
        ("a\t\n", ":1: "),
        ("# none\n", "has no forms"),
        (
            lines_of("go:go go:went go:goes") * 2 + "".join(f"a\t{n}\n" for n in range(30)),
            "lemmas come first",
        ),
    ],
)
def test_a_bad_file_is_named_with_its_line(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        source_of(tmp_path, text)


@pytest.mark.parametrize("fields", [{"tags": {}}, {"tags": {}, "lines": {"wen": "\nt\t4g\ro\n"}}])
def test_a_damaged_dictionary_is_refused(fields):
    files = Bundle.open(TINY_BUNDLE).parser_files() | {"dictionary.json": json.dumps(fields).encode()}
    with pytest.raises(ModelError, match=r"dictionary\.json"):
        _ = Tagger(files).tag_set


def assembled(tmp_path, text):
    gold = Source(Stored.of(toy_treebank(1, 1)), licence="CC0")
    recipe = Recipe(
        [Member("qaa", [gold], dictionary=source_of(tmp_path, text))],
        "covington",
        PRESETS["default"],
        1,
        tmp_path / "model",
    )
    trained = Trained(Bundle.open(TINY_BUNDLE).parser_files())
    return Assembler(recipe, trained, Progress()).write()


def test_a_bundle_uses_and_credits_its_dictionary(tmp_path):
    words = toy_treebank(1, 1)[0].words
    own = "".join(f"{word[1]}\t{word[2]}\n" for word in words)
    bundle = assembled(tmp_path, f"# licence = ODbL 1.0\n# credit = A. Maker\n{own}zork\tzirk\n")
    assert bundle.manifest.training_data["dictionary"]["credit"] == "A. Maker"
    assert bundle.manifest.licence == "ODbL 1.0" and bundle.manifest.is_restricted
    sentence = Sentence.from_forms(["zork"])
    sentence.words[0][3] = "NOUN"
    analyses = Pipeline(bundle).parser.analyses([sentence], 100)
    assert analyses[0][0][:2] == ("zirk", "NOUN")


def test_a_dictionary_of_another_language_is_left_out(tmp_path):
    manifest = assembled(tmp_path, "# licence = GPL\nBücher\tBuch\n").manifest
    assert "dictionary.json" not in manifest.files and manifest.licence == "CC0"


@pytest.mark.slow
def test_train_takes_a_dictionary(toy_files, tmp_path):
    words = [word for sentence in toy_treebank(40, 2) for word in sentence.words]
    (tmp_path / "lemmas").write_text("".join(f"{word[1]}\t{word[2]}\n" for word in words))
    options = "--treebank", "qaa", "--udpipe", "none", "--epochs", 1, "--set", "lstm_units=8"
    files = "--train", toy_files[1], "--dictionary", tmp_path / "lemmas", "--output", tmp_path / "qaa"
    assert "lemmas is used for" in udbox("train", *files, *options).stderr
    assert "dictionary.json" in Bundle.open(tmp_path / "qaa").manifest.files
    assert "leave out --dictionary" in udbox("train", *files, *options, "--preset", "paper", status=2).stderr


def test_quoted_fields_are_read_without_their_marks(tmp_path):
    assert source_of(tmp_path, '"ging"\t"gehen"\n"\t"\n').lemmas == {"ging": ["gehen"], '"': ['"']}
