"""The spaCy component `udbox`, which gives a Doc our tokens, sentences, tags, lemmas and trees."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from spacy.language import Language
from spacy.parts_of_speech import IDS
from spacy.scorer import Scorer
from spacy.tokens import Doc
from spacy.training import Example
from spacy.util import raise_error

from udbox.api.parsing import load
from udbox.api.sentences import ParsedSentence
from udbox.formats.trees import depths
from udbox.util.errors import InputError

_DEFAULTS: dict[str, object] = {
    "model": None,
    "models": [],
    "best": False,
    "conventions": None,
    "line_breaks": False,
    "expand_contractions": False,
}
_ASSIGNS = [
    *(f"token.{name}" for name in ("lemma", "pos", "tag", "morph", "head", "dep", "is_sent_start")),
    "doc.sents",
]
_SCORE_WEIGHTS = {"dep_las": 1.0, "dep_uas": 0.0} | dict.fromkeys(
    ("sents_f", "pos_acc", "tag_acc", "morph_acc", "lemma_acc"), 0.0
)


@dataclass
class _Token:
    text: str
    word: dict[str, Any] | None  # None for spaces that spaCy keeps as a token
    head: "_Token | None" = None
    has_space: bool = False
    index: int = 0


class Component:
    def __init__(self, settings: dict[str, Any], expand_contractions: bool = False) -> None:
        """`settings` are the arguments of `udbox.load`."""
        self.pipeline, self._settings, self._expand = load(**settings), settings, expand_contractions
        self._on_error: Callable[..., object] = raise_error

    def __reduce__(self) -> tuple[object, ...]:
        """A process that `n_process` spawns loads the model again."""
        return Component, (self._settings, self._expand), {"_on_error": self._on_error}

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, Any]:
        """For `nlp.evaluate`, as spaCy's own components are scored, without punctuation in the trees."""
        examples = list(examples)
        scores: dict[str, Any] = Scorer.score_spans(
            examples, "sents", has_annotation=lambda doc: doc.has_annotation("SENT_START")
        )
        for name in ("pos", "tag", "lemma"):
            scores |= Scorer.score_token_attr(examples, name)
        scores |= Scorer.score_token_attr(examples, "morph", getter=lambda token, _: token.morph.key)
        trees = Scorer.score_deps(
            examples, "dep", getter=lambda token, _: token.dep_.lower(), ignore_labels=("p", "punct")
        )
        return {**scores, **trees}

    def __call__(self, doc: Doc) -> Doc:
        (sentences,) = self.pipeline.parse_many([doc.text], offsets=True)
        return _new_doc(doc, self._tokens(doc.text, sentences))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        """Each Doc is made anew from its text, since the tokens change. udbox chooses the batches."""
        waiting: deque[tuple[Doc, str]] = deque()
        docs = iter(docs)

        def texts() -> Iterator[str]:
            for doc in docs:
                waiting.append((doc, doc.text))
                yield waiting[-1][1]

        while True:
            try:
                for sentences in self.pipeline.parse_many(texts(), offsets=True):
                    old, text = waiting.popleft()
                    yield _new_doc(old, self._tokens(text, sentences))
                return
            except InputError as error:  # it comes after every text before the bad one
                if not waiting:
                    raise
                self._on_error("udbox", self, [waiting.popleft()[0]], error)

    def set_error_handler(self, handler: Callable[..., object]) -> None:
        self._on_error = handler

    def get_error_handler(self) -> Callable[..., object]:
        return self._on_error

    def _tokens(self, text: str, sentences: list[ParsedSentence]) -> list[_Token]:
        tokens: list[_Token] = []
        end = 0

        def add_gap(gap: str) -> None:
            if tokens and gap.startswith(" "):
                tokens[-1].has_space, gap = True, gap[1:]
            if gap:
                tokens.append(_Token(gap, None, tokens[-1] if tokens else None))

        for sentence in sentences:
            words = [word for word in sentence if isinstance(word["id"], int)]
            depth = depths([word["head"] for word in words])
            holders: list[_Token | None] = [None]  # by a word's ID
            first = len(tokens)
            for token in sentence:
                if (start := token["start"]) is None:
                    continue
                add_gap(text[end:start])
                end = token["end"]
                count = 1 if isinstance(token["id"], int) else token["id"][2] - token["id"][0] + 1
                own = words[len(holders) - 1 : len(holders) - 1 + count]
                parts = self._parts(text[start:end], own, depth)
                tokens += parts
                holders += parts * (count // len(parts))
            for each in tokens[first:]:
                if each.word:
                    each.head = holders[each.word["head"]]
        add_gap(text[end:])
        if len(tokens) > 1 and tokens[0].word is None:
            tokens[0].head = tokens[1]
        return tokens

    def _parts(self, spelt: str, words: Sequence[dict[str, Any]], depth: list[int]) -> list[_Token]:
        """A Doc's tokens spell its text, so French du stays one token, annotated as its highest word."""
        if len(words) > 1 and "".join(word["form"] for word in words) == spelt:
            return [_Token(word["form"], word) for word in words]
        if len(words) > 1 and self._expand:
            return [_Token(word["form"], word, has_space=word is not words[-1]) for word in words]
        return [_Token(spelt, min(words, key=lambda word: depth[word["id"] - 1]))]


def _new_doc(old: Doc, tokens: list[_Token]) -> Doc:
    for index, token in enumerate(tokens):
        token.index = index
    space = {"upos": "SPACE", "xpos": "_SP", "feats": None, "deprel": "dep"}
    words = [token.word or {**space, "lemma": token.text} for token in tokens]
    doc = Doc(
        old.vocab,
        words=[token.text for token in tokens],
        spaces=[token.has_space for token in tokens],
        lemmas=[word["lemma"] for word in words],
        pos=[word["upos"] if word["upos"] in IDS else "X" for word in words],
        tags=[word["xpos"] or word["upos"] for word in words],
        morphs=["|".join(map("=".join, (word["feats"] or {}).items())) for word in words],
        heads=[(token.head or token).index for token in tokens],
        deps=[word["deprel"] if token.head else "ROOT" for token, word in zip(tokens, words, strict=True)],
        user_data=old.user_data,
    )
    doc.cats, doc._context = old.cats, old._context  # nlp.pipe(as_tuples=True) keeps its context there
    return doc


@Language.factory(  # type: ignore[untyped-decorator]
    "udbox",
    default_config=_DEFAULTS,
    assigns=_ASSIGNS,
    retokenizes=True,
    default_score_weights=_SCORE_WEIGHTS,
)
def create_component(
    nlp: Language,
    name: str,
    model: str | None,
    models: list[str],
    best: bool,
    conventions: str | None,
    line_breaks: bool,
    expand_contractions: bool,
) -> Component:
    """With no `model`, that of the pipeline's language."""
    settings = {"models": list(models), "best": best, "conventions": conventions, "line_breaks": line_breaks}
    return Component({"model": model or nlp.lang, **settings}, expand_contractions)
