"""The treebanks to borrow from, and their sentences made fit to stand beside the target's."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from udbox.bundle.licences import compatible
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source
from udbox.formats.sentence import DEPREL, XPOS, Sentence, in_groups
from udbox.task import catalogue
from udbox.training.progress import Progress
from udbox.training.recipe import Terms, check_licences
from udbox.training.release import Treebank, find_treebanks
from udbox.training.sentences import MAX_TRAINING_SENTENCE_WORDS
from udbox.training.transfer.request import TransferRequest
from udbox.util.errors import InputError, UsageError, quoted


@dataclass(frozen=True)
class Donor:
    """Read when needed, as a whole release would not fit in memory."""

    code: str
    treebank: Treebank
    limit: int  # in sentences
    on_defect: Callable[[InputError], None]

    @property
    def is_dev_set(self) -> bool:
        return not self.treebank.train

    def all_sentences(self) -> Iterator[Sentence]:
        """Up to the first defect, if `on_defect` returns."""
        try:
            yield from self.treebank.sentences()
        except InputError as error:
            self.on_defect(error)

    def sentences(self) -> Iterator[Sentence]:
        learnable = (each for each in self.all_sentences() if len(each.words) <= MAX_TRAINING_SENTENCE_WORDS)
        return islice(learnable, self.limit)

    def first(self, words: int) -> list[Sentence]:
        return first_words(self.sentences(), words)


def find_sources(request: TransferRequest, progress: Progress) -> list[Donor]:
    """Every treebank but the target. A defect in one is only a warning, unless that one was asked for."""
    folder, training, warned = request.sources, request.training, set()
    treebanks, wanted = (
        find_treebanks(folder, progress.note),
        {catalogue.canonical(code) for code in request.only},
    )
    for code in sorted(wanted - treebanks.keys()):
        raise UsageError(f"there is no source {quoted(code)}", f"use some of: {', '.join(treebanks)}", folder)

    def on_defect(error: InputError) -> None:
        if wanted:
            raise error
        if error.path not in warned:
            warned.add(error.path)
            progress.note(f"warning: a source is read only as far as {error}")

    own_files = {path.resolve() for path in (*training.train, training.dev) if path}
    sources = [
        Donor(code, treebank, request.source_sentences, on_defect)
        for code, treebank in treebanks.items()
        if code != catalogue.canonical(training.treebank)
        and own_files.isdisjoint(path.resolve() for path in treebank.files)
        and (not wanted or code in wanted)
    ]
    if not (sources := [source for source in sources if source.first(1)]):
        raise UsageError("the folder holds no usable treebank but the target's", "add another", folder)
    return sources


def allowed_sources(
    sources: list[Donor], target: Sequence[Terms], are_named: bool, progress: Progress
) -> list[Donor]:
    """Those whose licences can share a bundle with the target's. None that the user named is dropped."""
    offered = {each.code: each.treebank.licence for each in sources}
    kept = allowed_treebanks(offered, target, len(sources) if are_named else 1, progress)
    return [each for each in sources if each.code in kept]


def allowed_treebanks(
    offered: dict[str, str], fixed: Sequence[Terms], fewest: int, progress: Progress
) -> list[str]:
    """`offered` has the licences by code. If fewer than `fewest` would stay, the conflict is refused."""
    kept = compatible(offered, (licence for _, licence in fixed))
    if len(kept) < fewest:
        check_licences([*fixed, *offered.items()])
    if others := [code for code in offered if code not in kept]:
        progress.note(
            f"warning: left out, as no one licence could cover the bundle with them: {', '.join(others)}; "
            "--private takes them too, for a bundle that will never be passed on"
        )
    return kept


def borrowed(sentences: Iterable[Sentence], delexicalised: bool = False, **facts: Any) -> Source:
    hidden = ("lemma", "xpos", "feats", *["upos"] * delexicalised)  # only UPOS means the same everywhere
    return Source(Stored.of(sentences), Role.BORROWED, hidden=hidden, delexicalised=delexicalised, **facts)


def first_words(sentences: Iterable[Sentence], words: int) -> list[Sentence]:
    return next(in_groups(sentences, words), [])


def adapted(sentences: Iterable[Sentence], target: Sequence[Sentence], name: str | None) -> list[Sentence]:
    """Copies without what is a treebank's own: the labels' subtypes that the target lacks, and XPOS.

    With a `name`, that stands in the XPOS column, whose embedding then serves as the treebank's.
    """
    labels = {word[DEPREL] for sentence in target for word in sentence.words}
    copies = [sentence.copy() for sentence in sentences]
    for word in (word for sentence in copies for word in sentence.words):
        word[XPOS] = f"@{name}" if name else "_"
        if word[DEPREL] not in labels:
            word[DEPREL] = word[DEPREL].partition(":")[0] or "dep"
    return copies
