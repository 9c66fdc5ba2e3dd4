"""The second stage: deciding again where sentences and words end, and which tokens are contractions."""

import json
from bisect import bisect
from dataclasses import asdict, dataclass, field
from itertools import accumulate, chain, compress, count

import numpy as np

from udbox.bundle.reading import Bundle
from udbox.formats.sentence import Sentence
from udbox.nn.weights import Floats, blaming
from udbox.segmenters.refiner_features import Units, units_of
from udbox.segmenters.refiner_network import PARTS, RefinerNetwork
from udbox.segmenters.tokens import sentences_of

NETWORK_FILE, TREEBANK_FILE = "refiner.npz", "refiner.json"


@dataclass(frozen=True)
class TreebankRefiner:
    """What one treebank adds to a network that several may share."""

    number: int
    # For each part that is in use: what to add to the log odds where UDPipe says no, and where it says yes.
    votes: dict[str, list[float]]
    dictionary: list[str] = field(default_factory=list)  # if its words are hard to find
    spaces_in_words: bool = False
    expansions: dict[str, list[str]] = field(
        default_factory=dict
    )  # of forms that may or may not be contractions

    def to_json(self) -> bytes:
        return json.dumps(asdict(self), ensure_ascii=False, separators=(",", ":")).encode()

    @classmethod
    def from_json(cls, data: bytes) -> "TreebankRefiner":
        return cls(**json.loads(data))


class Refiner:
    def __init__(self, network: RefinerNetwork, treebank: TreebankRefiner) -> None:
        self._network, self._treebank = network, treebank
        self._dictionary = frozenset(treebank.dictionary)
        self._votes = {part: (float(no), float(yes)) for part, (no, yes) in treebank.votes.items()}
        if treebank.number not in range(network.treebanks) or set(self._votes) - set(PARTS):
            raise ValueError("it names a treebank or a part that the network lacks")
        for words in treebank.expansions.values():
            if not isinstance(words, list) or len(words) < 2 or not all(map(str.strip, words)):
                raise ValueError("a contraction needs two words or more")

    def refine(self, stretches: list[list[Sentence]]) -> list[list[Sentence]]:
        """The sentences of each stretch of text, with the same characters."""
        filled = [number for number, sentences in enumerate(stretches) if sentences]
        if not filled:
            return stretches
        first = units_of(list(chain.from_iterable(stretches)), bool(self._dictionary))
        sentence_ends = list(compress(count(1), first.ends_sentence))
        ends = [sentence_ends[done - 1] for done in accumulate(len(stretches[number]) for number in filled)]
        second, refined = self._decide(first, ends), list(stretches)
        for at in {bisect(ends, place) for place in first.differences(second)}:
            refined[filled[at]] = sentences_of(**vars(second.part(ends[at - 1] if at else 0, ends[at])))
        return refined

    def _decide(self, first: Units, ends: list[int]) -> Units:
        ids = self._network.ids.of(first, self._treebank.number, self._dictionary, ends)
        scores = self._network.scores(ids, ends)
        ends_token = self._token_ends(first, scores)
        ends_sentence = self._decided("sentences", scores, first.ends_sentence)
        if self._dictionary:
            ends_sentence = [both == (True, True) for both in zip(ends_sentence, ends_token, strict=True)]
        for end in ends:
            ends_token[end - 1] = ends_sentence[end - 1] = True
        return Units(first.forms, first.spaced, ends_token, ends_sentence, self._contractions(first, scores))

    def _decided(self, part: str, scores: Floats, first: list[bool]) -> list[bool]:
        if part not in self._votes:
            return list(first)
        no, yes = self._votes[part]
        decided: list[bool] = (scores[:, PARTS.index(part)] + np.where(first, yes, no) > 0).tolist()
        return decided

    def _token_ends(self, units: Units, scores: Floats) -> list[bool]:
        if "words" not in self._votes:
            return units.ends_token
        ends = self._decided("words", scores, units.ends_token)
        if not self._treebank.spaces_in_words:
            ends = [end or spaced for end, spaced in zip(ends, units.spaced, strict=True)]
        for place in units.words:
            ends[place - 1] = ends[place] = True
        return ends

    def _contractions(self, units: Units, scores: Floats) -> dict[int, list[str]]:
        if "contractions" not in self._votes:
            return units.words
        (no, yes), odds = self._votes["contractions"], scores[:, PARTS.index("contractions")]
        words = {place: each for place, each in units.words.items() if odds[place] + yes > 0}
        for place in np.flatnonzero(odds + no > 0).tolist():
            form = units.forms[place]
            if place not in units.words and (known := self._treebank.expansions.get(form.lower())):
                words[place] = _cased_like(form, known)
        return words


def load_refiner(bundle: Bundle) -> Refiner | None:
    """None if the bundle, or this treebank of it, has no second stage."""
    if (own := bundle.read(TREEBANK_FILE)) is None:
        return None
    with blaming(bundle.file_path(NETWORK_FILE)):
        network = RefinerNetwork(bundle.read(NETWORK_FILE) or b"")
    with blaming(bundle.file_path(TREEBANK_FILE), NETWORK_FILE):
        return Refiner(network, TreebankRefiner.from_json(own))


def _cased_like(form: str, words: list[str]) -> list[str]:
    if form.isupper():
        return [word.upper() for word in words]
    return [words[0].capitalize(), *words[1:]] if form[0].isupper() else words
