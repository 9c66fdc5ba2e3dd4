"""A short seeded training on a language hard enough that a broken oracle or loss shows in the dev LAS."""

import random
from itertools import count

import pytest

from support import official_scores, udbox

STEMS = [consonant + vowel + "l" for consonant in "bdkms" for vowel in "aeiou"]


class Grammar:
    """Nested phrases and clauses, whose tree follows from the words, but only from far apart.

    An adposition says whether its phrase belongs to the noun or to the verb, a conjunct belongs to the first
    verb, and an adjective after the object belongs to the subject, across the verb.
    """

    def __init__(self, seed):
        self.chance, self.names, self.words = random.Random(seed), count(), []

    def sometimes(self, probability):
        return self.chance.random() < probability

    def add(self, form, upos, head, label, feats="_", name=None):
        form = form.replace("-", self.chance.choice(STEMS))
        self.words.append((name, form, upos, feats, head, label))

    def noun_phrase(self, head, label, case, adposition=None):
        noun = next(self.names)
        if adposition:
            self.add(adposition, "ADP", noun, "case")
        while self.sometimes(0.3):
            adjective = next(self.names)
            if self.sometimes(0.3):
                self.add("-e", "ADV", adjective, "advmod")
            self.add("-ta", "ADJ", noun, "amod", f"Case={case}", adjective)
        self.add(f"-{case.lower()}", "NOUN", head, label, f"Case={case}", noun)
        if self.sometimes(0.25):
            self.noun_phrase(noun, "nmod", "Abl", "ex")
        return noun

    def clause(self, head, label, opening=None):
        verb = next(self.names)
        if opening:
            self.add(*opening[:2], verb, opening[2])
        subject = self.noun_phrase(verb, "nsubj", "Nom")
        if self.sometimes(0.25):
            self.noun_phrase(verb, "obl", "Abl", "in")
        self.add("-it", "VERB", head, label, name=verb)
        if self.sometimes(0.7):
            self.noun_phrase(verb, "obj", "Acc")
        if self.sometimes(0.3):
            self.add("-tus", "ADJ", subject, "acl", "Case=Nom|VerbForm=Part")
        if self.sometimes(0.3):
            self.noun_phrase(verb, "obl", "Abl", "in")
        if self.sometimes(0.25):
            self.clause(verb, "ccomp", ("ut", "SCONJ", "mark"))
        return verb

    def sentence(self):
        self.words = []
        root = self.clause("root", "root")
        while self.sometimes(0.25):
            self.clause(root, "conj", ("et", "CCONJ", "cc"))
        self.add(".", "PUNCT", root, "punct")
        places = {"root": 0} | {word[0]: place for place, word in enumerate(self.words, 1)}
        rows = [
            f"{place}\t{form}\t{form}\t{upos}\t_\t{feats}\t{places[head]}\t{label}\t_\t_\n"
            for place, (_, form, upos, feats, head, label) in enumerate(self.words, 1)
        ]
        return "".join(rows) + "\n"


# More epochs would let Covington make up for a faulty oracle. In so few, it scores 88 to 98 by the order of
# its batches, so it has three tries.
@pytest.mark.slow
@pytest.mark.parametrize(
    ("parser", "epochs", "settings", "floor"),
    [
        (
            "covington",
            4,
            "lstm_units=32 move_units=32 label_units=32 own_tagger=false spelling_noise=0",
            94.5,
        ),
        ("dinn", 7, "hidden_units=40 embedding_size=16 learning_rate=0.03", 97.5),
    ],
    ids=["covington", "dinn"],
)
def test_a_short_training_learns_nested_and_crossing_arcs(tmp_path, parser, epochs, settings, floor):
    grammar = Grammar(1)
    for name, sentences in (("train", 300), ("dev", 150)):
        (tmp_path / f"{name}.conllu").write_text("".join(grammar.sentence() for _ in range(sentences)))
    options = "--train train.conllu --dev dev.conllu --treebank qaa --output model --udpipe none"
    options += "".join(f" --set {each}" for each in settings.split())

    def las(seed):
        udbox("train", "--parser", parser, "--epochs", epochs, "--seed", seed, *options.split(), cwd=tmp_path)
        parsed = udbox("parse", "--model", tmp_path / "model", tmp_path / "dev.conllu").stdout
        return official_scores(tmp_path / "dev.conllu", parsed)["LAS"]

    assert any(las(seed) > floor for seed in (1, 2, 3))
