"""The second stage: deciding again where sentences and words end, and which tokens are contractions."""

from bisect import bisect
from collections.abc import Mapping
from itertools import accumulate, compress, count
from typing import Annotated

import msgspec
import numpy as np

from udbox.nn.weights import Floats, blaming, path_of, reading
from udbox.segmenters.passes import Stretch
from udbox.segmenters.refiner_features import Units, units_of
from udbox.segmenters.refiner_network import PARTS, RefinerNetwork
from udbox.segmenters.tokens import sentences_of
from udbox.segmenters.word_list import WordList, load_word_list

NETWORK_FILE, TREEBANK_FILE = "refiner.npz", "refiner.json"

_Expansion = Annotated[list[Annotated[str, msgspec.Meta(pattern=r"\S")]], msgspec.Meta(min_length=2)]


class TreebankRefiner(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What one treebank adds to a network that several may share."""

    number: int
    # For each part that is in use: what to add to the log odds where UDPipe says no, and where it says yes.
    votes: dict[str, tuple[float, float]]
    dictionary: list[str] = []  # if its words are hard to find
    spaces_in_words: bool = False
    expansions: dict[str, _Expansion] = {}  # of forms that may or may not be contractions
    has_word_list: bool = False

    def to_json(self) -> bytes:
        return msgspec.json.encode(self)

    @classmethod
    def from_json(cls, data: bytes) -> "TreebankRefiner":
        return msgspec.json.decode(data, type=cls)


class Refiner:
    def __init__(self, network: RefinerNetwork, treebank: TreebankRefiner, listed: WordList | None) -> None:
        self._network, self._treebank, self._listed = network, treebank, listed
        self._dictionary, self._votes = frozenset(treebank.dictionary), treebank.votes
        if treebank.number not in range(network.treebanks) or set(self._votes) - set(PARTS):
            raise ValueError("it names a treebank or a part that the network lacks")
        if listed and not network.reads_lists:
            raise ValueError("it has a word list, and the network reads none")

    def refine(self, stretches: list[Stretch]) -> None:
        if not (filled := [stretch for stretch in stretches if stretch.sentences]):
            return
        first = units_of([each for stretch in filled for each in stretch.sentences], bool(self._dictionary))
        sentence_ends = list(compress(count(1), first.ends_sentence))
        ends = [sentence_ends[done - 1] for done in accumulate(len(stretch.sentences) for stretch in filled)]
        second = self._decide(first, ends)
        for at in {bisect(ends, place) for place in first.differences(second)}:
            filled[at].sentences = sentences_of(**vars(second.part(ends[at - 1] if at else 0, ends[at])))

    def _decide(self, first: Units, ends: list[int]) -> Units:
        ids = self._network.ids.of(first, self._treebank.number, self._dictionary, ends, self._listed)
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
                words[place] = cased_like(form, known)
        return words


def load_refiner(files: Mapping[str, bytes]) -> Refiner | None:
    """None if the bundle, or this treebank of it, has no second stage."""
    if TREEBANK_FILE not in files:
        return None
    with reading(files, NETWORK_FILE) as data:
        network = RefinerNetwork(data)
    with blaming(path_of(files, TREEBANK_FILE), NETWORK_FILE):
        treebank = TreebankRefiner.from_json(files[TREEBANK_FILE])
        return Refiner(network, treebank, load_word_list(files) if treebank.has_word_list else None)


def cased_like(form: str, words: list[str]) -> list[str]:
    if form.isupper():
        return [word.upper() for word in words]
    return [words[0].capitalize(), *words[1:]] if form[0].isupper() else words
