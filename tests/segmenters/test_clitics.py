"""Words that are written as a part of another token, and scripts that a tokenizer has not seen."""

import json
import random
from itertools import product

import pytest

import udbox
from support import copy_bundle, toy_treebank
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.formats.sentence import FEATS, FORM, MISC, UPOS, Sentence
from udbox.segmenters.clitics import CLITICS_FILE
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.tokens import Token, to_sentences
from udbox.segmenters.training.rule_files import rule_files
from udbox.segmenters.word_list import WORD_LIST_FILE, word_list_file

PRONOUNS = ("me", "lo", "nos", "te")
ROOTS = ["".join(each) for each in product("bdfgkmp", "aeo", "bdfgkmp")]


def token(form, *words, upos="VERB"):
    """A sentence of one token."""
    (sentence,) = to_sentences([Token(0, len(form), True, words)], form)
    for word in sentence.words:
        word[UPOS], word[FEATS] = ("PRON", "PronType=Prs") if word[FORM] in PRONOUNS else (upos, "_")
    return sentence


def prefixed(count: int, seed: int) -> list[Sentence]:
    """Stems have three or four letters, and some begin as the prefixes `wa` and `l` do."""
    chance, sentences = random.Random(seed), []
    for _ in range(count):
        prefix = chance.choice([[], ["wa"], ["l"], ["wa", "l"]])
        stem = chance.choice(["lu", "wo", "ka", "mi"]) + "".join(
            chance.choices("bdgkmnrst", k=chance.randint(1, 2))
        )
        sentences.append(token("".join(words := [*prefix, stem]), *words * bool(prefix)))
    return sentences


def at_spaces(text):
    return [Sentence.from_forms(text.split())]


def learnt(train, dev=(), files=None, relatives=()):
    return rule_files(at_spaces, files or {}, train, dev, relatives=relatives)[0]


def cut(files, text, tokenize=at_spaces):
    """Its tokens; a multiword one as its words, joined by +."""
    (sentence,), found = build_segmenter(files, tokenize).segment([text]), []
    assert sentence.text() == text
    for row in sentence.tokens():
        first, _, last = row[0].partition("-")
        found.append("+".join(word[FORM] for word in sentence.words[int(first) - 1 : int(last or first)]))
    return " ".join(found)


def with_enclitics():
    """As in Spanish. Nouns end like the pronouns, and only `me lo` is ever stacked."""
    train = [token(each) for each in PRONOUNS]
    for root, pronoun in zip(ROOTS, PRONOUNS * 99, strict=False):
        train += [token(f"{root}ar{pronoun}", f"{root}ar", pronoun), token(f"{root}i{pronoun}", upos="NOUN")]
        train += [token(f"{root}ándo{pronoun}", f"{root}ando", pronoun), token(f"{root}ar")]
    return [*train, *(token(f"{root}ármelo", f"{root}ar", "me", "lo") for root in ROOTS[:20])]


def test_prefixes_are_learnt_only_where_a_treebank_has_many():
    files = learnt(prefixed(600, 1), prefixed(50, 2))
    assert cut(files, "walluzz lkaz wawoz luzz woz") == "wa+l+luzz l+kaz wa+woz luzz woz"
    assert CLITICS_FILE not in learnt([*toy_treebank(400, 1), *prefixed(4, 1)])


def test_a_prefix_that_hardly_any_such_token_has_is_not_tried():
    rare = [token(f"k{root}", "k", root) for root in ROOTS[:3]]
    alike = [token(f"ko{root}{letter}") for root in ROOTS for letter in "aiu"]
    for others, is_tried in (([], True), (alike, False)):
        prefixes = json.loads(learnt([*prefixed(600, 1), *rare, *others])[CLITICS_FILE])["prefixes"]
        assert (["k", ["k"], ""] in prefixes) == is_tried


def test_clitics_that_do_harm_on_dev_are_dropped_with_their_word_list():
    listed = {WORD_LIST_FILE: word_list_file({"kaz": 1})}
    assert learnt(prefixed(600, 1), [], listed).keys() >= {CLITICS_FILE, WORD_LIST_FILE}
    files = learnt(prefixed(600, 1), [Sentence.from_forms(["walluzz", "lkaz"])], listed)
    assert not files.keys() & {CLITICS_FILE, WORD_LIST_FILE}


def test_enclitics_come_off_in_any_case_and_pair_and_the_stem_loses_its_accent():
    found = cut(learnt(with_enclitics()), "zuzarnos Zuzándote ZUZÁRMELO zuzártelo zuzilo")
    assert found == "zuzar+nos Zuzando+te ZUZAR+ME+LO zuzar+te+lo zuzilo"
    assert cut(learnt(with_enclitics()), "www.a.es/zuzarnos") == "www.a.es/zuzarnos"


def test_a_stem_gets_back_the_letters_that_its_clitics_change():
    """As in Arabic, where `l` swallows the article's first letter, and a last `h` is written `t`."""
    train = [token(f"ll{root}", "l", f"al{root}") for root in ROOTS]
    train += [token(f"{root}tnos", f"{root}h", "nos") for root in ROOTS]
    assert cut(learnt(train), "llzuz zuztnos llzuztnos") == "l+alzuz zuzh+nos l+alzuzh+nos"


def test_a_pronoun_after_a_hyphen_is_a_token_even_if_the_treebank_has_it_only_alone():
    train = [token(each) for each in (*PRONOUNS, "kab-dab")]
    for root, clitic in zip(ROOTS, ["-me", "-t-lo"] * 20, strict=False):
        train.append(Sentence.from_forms([root, clitic]))
        train[-1].words[0][MISC] = "SpaceAfter=No"
    found = cut(learnt(train), "Zuz-nos zuz-t-me zuz-lo-me bab-me zuz-kab")
    assert found == "Zuz -nos zuz -t-me zuz -lo -me bab -me zuz-kab"


def test_the_languages_other_treebanks_teach_it_and_their_tokens_are_not_left_to_udpipe():
    own = [token("zazarme", "zazar", "me")]
    assert CLITICS_FILE not in learnt(own)
    assert cut(learnt(own, relatives=with_enclitics()), "babarme zuzarlo") == "babar+me zuzar+lo"
    assert CLITICS_FILE not in learnt([token("zazarme")], relatives=with_enclitics())


def test_a_relative_that_spells_its_stems_otherwise_changes_none_of_the_treebanks():
    others = [token(f"{root}{end}arte", f"{root}{end}are", "te") for root in ROOTS for end in "bd"]
    others.append(token("babarme", "babare", "me"))
    files = learnt(with_enclitics(), relatives=others)
    assert cut(files, "zuzarte") == "zuzar+te"
    assert "babarme" in json.loads(files[CLITICS_FILE])["tokens"]


def test_relatives_that_do_harm_on_dev_are_left_out():
    others = [token(f"{root}ute", f"{root}u", "te") for root in ROOTS]
    assert cut(learnt(with_enclitics(), relatives=others), "zuzute") == "zuzu+te"
    dev = [token("zuzute"), token("zazute")]
    assert cut(learnt(with_enclitics(), dev, relatives=others), "zuzute zuzarte") == "zuzute zuzar+te"


def test_a_word_list_tells_apart_tokens_whose_letters_do_not():
    roots = random.Random(1).sample(ROOTS, len(ROOTS))
    stems, whole = roots[::2], [f"wa{root}" for root in roots[1::2]]
    listed = {WORD_LIST_FILE: word_list_file(dict.fromkeys([*stems, *whole], 1))}
    train = [*(token(f"wa{stem}", "wa", stem) for stem in stems[10:]), *map(token, whole[10:])]
    right = " ".join([*(f"wa+{stem}" for stem in stems[:10]), *whole[:10]])
    text = right.replace("+", "")
    assert cut(learnt(train, [], listed), text) == right != cut(learnt(train), text)


def test_it_overrules_udpipe_only_on_a_token_that_training_did_not_see():
    def by_ending(text):
        return [token(text, text[:-2], text[-2:])]

    files = learnt(with_enclitics())
    assert [cut(files, each, by_ending) for each in ("zuzilo", "babime")] == ["zuzilo", "babi+me"]


@pytest.mark.parametrize("added", [{}, {"suffixes": [["", []]], "stems": {}}])
@pytest.mark.parametrize("prefixes", [[], [["", []], ["l", ["l\t"]]], [["", []], ["l", ["l"], " "]], 3])
def test_a_malformed_list_is_a_model_error(tmp_path, prefixes, added):
    bundle = Bundle.open(copy_bundle(tmp_path / "qaa"))
    data = json.dumps({"prefixes": prefixes, "weights": {}, "stems": [], "tokens": [], **added}).encode()
    write_bundle(bundle.path, bundle.whole, {**bundle.stored_files(), CLITICS_FILE: data})
    with pytest.raises(udbox.ModelError, match=CLITICS_FILE):
        list(udbox.load(bundle.path)("Kalus merit."))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text", "expected"),
    [
        ("he", "הפינגווין נסע לאנטארקטיקה.", ["ה פינגווין נסע ל אנטארקטיקה ."]),
        ("xx", "बच्चे नदी के किनारे हैं। किताब 2016 में छपी।", ["बच्चे नदी के किनारे हैं ।", "किताब 2016 में छपी ।"]),
        ("xx", "குழந்தைகள் பள்ளிக்குச் சென்றனர்.", ["குழந்தைகள் பள்ளிக்குச் சென்றனர் ."]),
        ("xx", "ልጆቹ ሄዱ። እናታቸው ቤት ናት።", ["ልጆቹ ሄዱ ።", "እናታቸው ቤት ናት ።"]),
    ],
)
def test_the_shipped_models_find_the_words(model, text, expected):
    words = [
        [word["form"] for word in each if isinstance(word["id"], int)] for each in udbox.load(model)(text)
    ]
    assert list(map(" ".join, words)) == expected
