"""Learning from a teacher: a model labels raw text, and its trees stand beside the gold."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from udbox.bundle.seen import SEEN_FILE, count_seen, notable_share, text_key
from udbox.features.stored import Stored, Words
from udbox.features.training_data import Role, Source
from udbox.formats.conllu import read_conllu
from udbox.formats.detection import apparent_format, peeked
from udbox.formats.sentence import DEPREL, FEATS, FORM, HEAD, LEMMA, UPOS, XPOS, Sentence, in_groups
from udbox.parsers.covington.parser import CovingtonParser
from udbox.parsers.label_rules import relation_of
from udbox.parsers.protocol import Config
from udbox.pipeline import Options, Pipeline
from udbox.pipeline.choice import Choice
from udbox.routing.choice import choose_model
from udbox.routing.registry import BEST, with_best
from udbox.segmenters.folding import Spelling
from udbox.task.catalogue import language_of
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.recipe import Member
from udbox.training.request import TrainingRequest
from udbox.training.sentences import checksum, count_words, learnable
from udbox.util.errors import InputError, ModelError, UsageError, quoted
from udbox.util.files import TextSource
from udbox.util.output import sha256_of

_PART_WORDS = 10_000  # an interruption loses at most one part
_COMPARED_WORDS, _ENOUGH_WORDS = 3000, 1000
_COLUMNS = {"lemma": LEMMA, "xpos": XPOS, "feats": FEATS}
_AGREEMENT = 2 / 3  # with less, the teacher's column is of another tag set or convention
_LEAST_HEADS = 1 / 3
_OTHER_TEACHER = "give text in that script, or another --teacher"
_LONG_LINE = 100  # words
_GOLD_SHARE, _MOST_GOLD_PASSES = 1 / 6, 3  # beside the text, in an epoch
_WORDS_IN_ALL, _FEWEST_EPOCHS = 1_500_000, 8


@dataclass(frozen=True)
class Teacher:
    choice: Choice

    @classmethod
    def named(cls, request: TrainingRequest) -> "Teacher":
        if request.teacher != BEST:
            return cls(replace(request.chosen(str(request.teacher)), remedy=_OTHER_TEACHER))
        folders, language = with_best([]), language_of(request.codes[0])
        with suppress(UsageError, ModelError):
            choice = choose_model(request.treebank, folders, request.data_conventions)
            if choice.is_own and choice.bundle.manifest.is_downloaded:
                return cls(replace(choice, remedy=_OTHER_TEACHER))
        remedy = "give --teacher another model; `udbox models --best` lists them"
        raise ModelError(f"{BEST} has no model for the language {quoted(language)}", remedy)

    @cached_property
    def _pipeline(self) -> Pipeline:
        pipeline = Pipeline.of(self.choice)
        if isinstance(pipeline.parser, CovingtonParser):
            pipeline.parser.gives_hints = True
        return pipeline

    @property
    def licence(self) -> str:
        return self.choice.bundle.manifest.licence or "not stated"

    @cached_property
    def checksum(self) -> str:
        return checksum(repr(each.bundle.manifest.files).encode() for each in self.choice.models)

    @property
    def record(self) -> dict[str, str]:
        """For its student's manifest."""
        bundle = self.choice.bundle
        credit = str(bundle.manifest.training_data.get("credit", "not stated"))
        return {
            "model": bundle.public_name,
            "sha256": self.checksum,
            "licence": self.licence,
            "credit": credit,
        }

    def segmented(self, path: Path, spelling: Spelling) -> Stored:
        head, source = peeked(TextSource.open(path))
        if (kind := apparent_format(head, source.name)) != "text":
            remedy = (
                "give trees to --train" if kind == "conllu" else "give plain text, a sentence on each line"
            )
            raise InputError(
                f"this is {'CoNLL-U' if kind == 'conllu' else 'JSON'}, not raw text", remedy, path
            )
        sentences = self._pipeline.read(source, Options(input_format="lines"))
        text = Stored.of(
            Sentence(each.rows, each.words) for each in map(spelling.sentence, sentences) if each.words
        )
        if not text:
            raise InputError("the file has no text", "give one with a sentence on each line", path)
        if 2 * text.lengths[text.lengths > _LONG_LINE].sum() > text.words:
            cause = (
                f"most of the text is in lines of over {_LONG_LINE} words, which cannot be single sentences"
            )
            raise InputError(cause, "put each sentence on a line of its own", path)
        return learnable(text)

    def labelled(self, text: Stored, labels: Checkpoints, progress: Progress) -> Iterator[Sentence]:
        """Each part's labels are kept under the checksum of its words and of the teacher."""
        progress.start("teacher", -(-text.words // _PART_WORDS))
        done = 0
        for part in in_groups(text, _PART_WORDS):
            name = checksum([self.checksum.encode(), *(each.to_conllu().encode() for each in part)])[:32]
            trees = kept = labels.load_bytes(name)
            if not trees:
                trees = "".join(each.to_conllu() for each in self.annotated(part)).encode()
                labels.save_bytes(name, trees)
            done += count_words(part)
            progress.step(f"teacher: {done:,} of {text.words:,} words{', as labelled before' * bool(kept)}")
            yield from read_conllu(TextSource.of(trees.decode()))

    def annotated(self, sentences: Sequence[Sentence]) -> Iterator[Sentence]:
        for sentence in sentences:
            sentence.model = self.choice.model_for(sentence.text(), "", needs_words=False)
        return self._pipeline.annotate(sentences)

    def foreign_columns(self, gold: Stored, progress: Progress) -> tuple[str, ...]:
        """Those in which its values are not the gold's, so that they must not be learnt."""
        sample = gold.sample(_COMPARED_WORDS)
        found = self.annotated([Sentence.from_forms(word[FORM] for word in each.words) for each in sample])
        pairs = list(zip(Words(sample), (word for each in found for word in each.words), strict=True))

        def agreement(column: int) -> float:
            return sum(one[column] == other[column] for one, other in pairs) / len(pairs)

        foreign = tuple(name for name, column in _COLUMNS.items() if agreement(column) < _AGREEMENT)
        progress.note(
            f"the teacher, {self.choice.name}, has {agreement(UPOS):.0%} of the gold's UPOS "
            f"and {agreement(HEAD):.0%} of its heads"
        )
        if agreement(HEAD) < _LEAST_HEADS:
            cause = "the teacher gets too few of the gold's heads right, so its trees would do harm"
            raise UsageError(cause, "give --teacher a model of the gold's language and conventions")
        if foreign:
            progress.note(f"its {' and '.join(foreign).upper()} differ from the gold's, and are not learnt")
        return foreign


def taught(
    member: Member,
    paths: Sequence[Path],
    licence: str | None,
    teacher: Teacher,
    labels: Checkpoints,
    progress: Progress,
) -> Member:
    """The member with the labelled files among its sources, and with its gold weighted up."""
    spelling, gold = Spelling(language_of(member.code)), member.own
    paths = list({path.resolve(): path for path in paths}.values())
    texts = [teacher.segmented(path, spelling) for path in paths]
    for path, text in zip(paths, texts, strict=True):
        _check_language(text, gold, path)
    if not licence:
        progress.note("note: with no --text-licence, the bundle's licence is recorded as not stated")
    hidden = teacher.foreign_columns(gold, progress) if gold else ()
    known_labels = {word[DEPREL] for word in Words(gold)}
    saw_held_out = bool(notable_share(*count_seen(teacher.choice.bundle.read(SEEN_FILE), member.dev)))
    record = {**teacher.record, "saw_held_out": saw_held_out}

    def adapted(sentence: Sentence) -> Sentence:
        for word in sentence.words:
            for name in hidden:
                word[_COLUMNS[name]] = "_"
            if known_labels and word[DEPREL] not in known_labels:
                word[DEPREL] = relation_of(word[DEPREL])
        return sentence

    lessons = []
    for path, text in zip(paths, texts, strict=True):
        checksums = {"file_sha256": sha256_of(path)} if path.is_file() else {}
        facts = {"name": path.name, **checksums, "teacher": record}
        trees = map(adapted, teacher.labelled(text, labels, progress))
        lessons.append(replace(lesson(member, trees, licence or "not stated", facts), hidden=hidden))
    return with_lessons(member, lessons, teacher)


def lesson(member: Member, trees: Iterable[Sentence], licence: str, facts: Mapping[str, Any]) -> Source:
    """Without the member's held-out sentences, and with the lemmas too in the models' spelling."""
    spelling, held_out = Spelling(language_of(member.code)), set(map(text_key, member.dev)) - {""}
    kept = Stored.of(spelling.sentence(each) for each in trees if text_key(each) not in held_out)
    return Source(kept, Role.MODEL_LABELLED, 1, licence, facts)


def with_lessons(member: Member, lessons: Sequence[Source], teacher: Teacher) -> Member:
    """A small treebank is seen several times, so that it has its share of an epoch."""
    words = sum(each.sentences.words for each in lessons)
    passes = min(max(round(_GOLD_SHARE * words / max(member.own.words, 1)), 1), _MOST_GOLD_PASSES)
    own = [replace(e, weight=e.weight * passes) if e.role == Role.GOLD else e for e in member.sources]
    return replace(member, sources=[*own, *lessons], other_licences=[*member.other_licences, teacher.licence])


def _check_language(text: Stored, gold: Stored, path: Path) -> None:
    """Any text of a language has its commonest words about as often as the gold does."""

    def forms(sentences: Stored) -> list[str]:
        words = Words(sentences.sample(_PART_WORDS))
        return [word[FORM].casefold() for word in words if word[FORM].isalpha()]

    own, given = Counter(forms(gold)), forms(text)
    if min(own.total(), len(given)) >= _ENOUGH_WORDS:
        recurring = sum(count for count in own.values() if count > 1) / own.total()
        if (known := sum(form in own for form in given) / len(given)) < recurring / 5:
            cause = f"only {known:.0%} of the text's words are in the gold, so it is of another language"
            raise InputError(cause, "give text in the language of --train", path)


def taught_epochs(config: Config, members: Sequence[Member]) -> int:
    """So much text needs fewer passes than a treebank of its size."""
    words = round(sum(source.sentences.words * source.weight for each in members for source in each.learnt))
    return min(config.epochs(words), max(_WORDS_IN_ALL // words, _FEWEST_EPOCHS))
