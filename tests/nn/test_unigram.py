"""Our search for SentencePiece's subwords, against that of `tokenizers`."""

import json
import random

import pytest

from udbox.nn.runtime.pretrained.subwords import Subwords
from udbox.nn.runtime.pretrained.unigram import read_unigram

METASPACE = {"type": "Metaspace", "replacement": "▁", "prepend_scheme": "always", "split": True}
AWKWARD = ['"', "\\", "]]", '"vocab":[', "\U0001f600"]  # for a reader of JSON


def design_of(chance):
    """Whole scores, so that many segmentations tie."""
    pieces = {chance.choice(["▁", ""]) + "".join(chance.choices("abcé", k=n % 5)) for n in range(120)} - {""}
    vocabulary = [[piece, -float(chance.randint(1, 6))] for piece in sorted(pieces | {"▁", "a", *AWKWARD})]
    flags = dict.fromkeys(("single_word", "lstrip", "rstrip", "normalized"), False)
    marks = ["<s>", "</s>", "<unk>"]
    return {
        "version": "1.0",
        "added_tokens": [
            {"id": n, "content": mark, "special": True, **flags} for n, mark in enumerate(marks)
        ],
        "normalizer": {"type": "NFKC"},
        "pre_tokenizer": {"type": "Sequence", "pretokenizers": [{"type": "WhitespaceSplit"}, METASPACE]},
        "post_processor": {"type": "BertProcessing", "cls": ["<s>", 0], "sep": ["</s>", 1]},
        "model": {"type": "Unigram", "unk_id": 2, "vocab": [[mark, 0.0] for mark in marks] + vocabulary},
    }


@pytest.mark.parametrize(
    ("seed", "style"), [(0, {}), (1, {"indent": 2}), (2, {"ensure_ascii": False, "separators": (",", ":")})]
)
def test_it_finds_the_same_subwords(seed, style, monkeypatch):
    chance = random.Random(seed)
    data = json.dumps(design_of(chance), **style).encode()
    assert read_unigram(data)
    ours = Subwords(data, 512)
    monkeypatch.setattr("udbox.nn.runtime.pretrained.subwords.read_unigram", lambda data: None)
    theirs = Subwords(data, 512)
    assert (ours.opening, ours.closing, ours.count) == ([0], [1], theirs.count)
    letters = [*"aaabbcé ▁xﬁ\0\U00010330", "<s>", "<unk>", "<0x41>", *AWKWARD]
    for _ in range(1000):
        form = "".join(chance.choices(letters, k=chance.randint(1, 9)))
        assert ours.of_word(form) == theirs.of_word(form), form


def test_other_kinds_of_tokenizer_are_left_to_the_library():
    design = design_of(random.Random(1))
    for change in (
        {"model": {**design["model"], "byte_fallback": True}},
        {"pre_tokenizer": None},
        {"pre_tokenizer": {**METASPACE, "split": False}},
        {"added_tokens": [{**design["added_tokens"][0], "special": False}]},
    ):
        assert not read_unigram(json.dumps({**design, **change}).encode())


def test_a_damaged_vocabulary_is_refused():
    data = json.dumps(design_of(random.Random(1))).encode()
    start = data.index(b'"vocab": [') + 10
    cut = [data[:end] for end in range(start, len(data))]
    entries = [b"[]", b'["a"]', b'["a", NaN]', b'["a", null]', b"[1, 1]", b'["a", 1, 1]', b'["\\x", 1]', b""]
    for damaged in cut + [data[:start] + entry + b"," + data[start:] for entry in entries]:
        with pytest.raises(ValueError):
            read_unigram(damaged)
