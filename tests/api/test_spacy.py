"""The spaCy component, with the real spaCy."""

import pickle
import random
from importlib import import_module

import pytest

import udbox
from support import TINY_BUNDLE, toy_treebank

pytestmark = pytest.mark.slow

TEXTS = [each.text() for each in toy_treebank(12, 1)]


@pytest.fixture(scope="module")
def spacy():
    module = pytest.importorskip("spacy")
    import_module("udbox.api.spacy_component")  # an installed udbox registers it by an entry point

    return module


def blank(spacy, **config):
    nlp = spacy.blank("xx")
    nlp.add_pipe("udbox", config={"model": str(TINY_BUNDLE), **config})
    return nlp


def test_a_doc_has_our_words_tags_lemmas_and_trees(spacy):
    text = " ".join(TEXTS)
    doc = blank(spacy, expand_contractions=True)(text)
    assert doc.text == text.replace("dol ", "do il ") != text
    for span, sentence in zip(doc.sents, udbox.load(TINY_BUNDLE)(text), strict=True):
        words = [word for word in sentence if isinstance(word["id"], int)]
        for token, word in zip(span, words, strict=True):
            assert (token.text, token.lemma_, token.pos_) == (word["form"], word["lemma"], word["upos"])
            assert token.morph.to_dict() == (word["feats"] or {}) and token.tag_ == word["xpos"]
            assert token.head.i - span.start + 1 == (word["head"] or word["id"])
            assert token.dep_ == (word["deprel"] if word["head"] else "ROOT")


def test_a_doc_keeps_its_text_and_its_context(spacy):
    chance, toy = random.Random(1), udbox.load(TINY_BUNDLE)
    parts = [*TEXTS, "dol", " ", "  ", "\n", "\r\n\r\n", "\t", "\u00a0", "👍🏽"]
    texts = ["", " \n", *("".join(chance.choices(parts, k=5)) for _ in range(60))]
    for doc, text in blank(spacy).pipe(((text, text) for text in texts), as_tuples=True):
        assert doc.text == text
        if text.strip():
            assert sum(token.dep_ == "ROOT" for token in doc) == len(list(doc.sents)) == len(list(toy(text)))


def test_displacy_and_the_dependency_matcher_work_after_saving(spacy, tmp_path):
    blank(spacy).to_disk(tmp_path)
    nlp = spacy.load(tmp_path)
    doc = nlp(TEXTS[0])
    matcher = spacy.matcher.DependencyMatcher(nlp.vocab)
    subject = {"LEFT_ID": "verb", "REL_OP": ">", "RIGHT_ID": "subject", "RIGHT_ATTRS": {"DEP": "nsubj"}}
    matcher.add("clause", [[{"RIGHT_ID": "verb", "RIGHT_ATTRS": {"POS": "VERB"}}, subject]])
    assert [found for _, found in matcher(doc)] == [[1, 0]]
    assert ">nsubj</textPath>" in spacy.displacy.render(doc, jupyter=False)


def test_the_component_can_be_pickled_analysed_and_scored(spacy):
    nlp = blank(spacy)
    doc = nlp(TEXTS[0])
    assert pickle.loads(pickle.dumps(nlp))(TEXTS[0]).to_json() == doc.to_json()
    assert {"token.dep", "token.lemma", "doc.sents"} <= set(
        nlp.analyze_pipes()["summary"]["udbox"]["assigns"]
    )
    wrong = doc.copy()
    wrong[0].dep_, wrong[0].lemma_ = "obj", "other"
    perfect, flawed = (
        nlp.evaluate([spacy.training.Example(nlp.make_doc(doc.text), each)]) for each in (doc, wrong)
    )
    assert perfect["dep_las"] == perfect["lemma_acc"] == perfect["sents_f"] == flawed["dep_uas"] == 1
    assert flawed["dep_las"] < 1 and flawed["lemma_acc"] < 1


def test_an_error_handler_can_pass_over_a_text_in_another_script(spacy):
    nlp, texts, passed = blank(spacy, model="en"), ["It left.", "Спасибо большое", "We stayed."], []
    with pytest.raises(udbox.InputError, match="Cyrillic"):
        list(nlp.pipe(texts))
    nlp.set_error_handler(lambda name, component, docs, error: passed.extend(doc.text for doc in docs))
    assert [doc.text for doc in nlp.pipe(texts)] == texts[::2] and passed == texts[1:2]
