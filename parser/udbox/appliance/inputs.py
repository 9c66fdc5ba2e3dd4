"""What a worker is given for a set: its model, and its input files."""

import hashlib
import re
import stat
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from udbox.appliance.oversize import with_bounded_sentences
from udbox.formats.conllu import read_conllu
from udbox.formats.text import OTHER_SPACES, unwrapped
from udbox.scoring.input_text import letters_among_blanks, token_text
from udbox.scoring.rules import RULES
from udbox.util.errors import InputError
from udbox.util.files import TextSource
from udbox.util.output import sha256_of

OTHER_SOURCE = {"raw": "psegmor", "psegmor": "raw"}

_OTHER_SPACE = re.compile(f"[{OTHER_SPACES}]")


class Digest(NamedTuple):
    """Stands for a text of any length as a scorer compares it, without its spaces."""

    length: int  # in bytes
    sha256: str


def digest(text: Iterable[str], rules: str) -> Digest:
    return digests(text, rules, [])[0]


def digests(text: Iterable[str], rules: str, lengths: Sequence[int]) -> list[Digest]:
    """One for each stretch of the given length, and one for the rest."""
    found: list[Digest] = []
    length, sha256 = 0, hashlib.sha256()
    for piece in text:
        data = RULES[rules].without_spaces(piece).replace("\n", "").encode()
        while len(found) < len(lengths) and len(data) >= (wanted := lengths[len(found)] - length):
            sha256.update(data[:wanted])
            found.append(Digest(length + wanted, sha256.hexdigest()))
            length, sha256, data = 0, hashlib.sha256(), data[wanted:]
        sha256.update(data)
        length += len(data)
    return [*found, Digest(length, sha256.hexdigest())]


@dataclass(frozen=True)
class SetModel:
    bundle: tuple[Path, str | None]  # its folder, and the treebank's key if it has several
    preprocessor: tuple[Path, str | None] | None
    foreign_language: bool
    small_batches: bool
    beam: int | None


@dataclass(frozen=True)
class SetInput:
    files: dict[str, Path]  # by source
    source: str  # the one to start from
    language: str
    asked_rules: str | None = None  # by the user
    release_rules: str | None = None  # of the task's scorer, if that is later than 2017's

    @property
    def path(self) -> Path:
        return self.files[self.source]

    def open(self, source: str | None = None) -> TextSource:
        """An input is read twice, and must never block the run, so it cannot be a pipe."""
        path = self.files[source or self.source]
        try:
            if not stat.S_ISREG(path.stat().st_mode):
                raise InputError("this is not a regular file", "put the set's file here", path)
            path.open("rb").close()
        except OSError as error:
            cause = f"cannot read the file ({error.strerror})"
            raise InputError(cause, "check its name in metadata.json, and its permissions", path) from None
        return TextSource.open(path)

    def text(self, source: str | None = None) -> Iterator[str]:
        """The text in pieces, read apart from the pipeline so that a loss there shows."""
        if (source or self.source) == "raw":
            return unwrapped(self.open(source), self.language, letters=self.letters)
        return map(token_text, read_conllu(with_bounded_sentences(self.open(source))))

    @cached_property
    def letters(self) -> str:
        """As for `unwrapped`."""
        return letters_among_blanks(self.files.get("raw"), self.files.get("psegmor"))

    def rules(self) -> tuple[str, bool]:
        """The scorer's rules to write by, and whether the choice rests on both files.

        2017's scorer wants each unusual space of the text in a FORM. A psegmorfile that leaves some out
        is made for a later scorer, which disregards them. One that keeps them all suits every scorer.
        """
        if self.asked_rules is None and len(self.files) == 2:
            with suppress(InputError):
                if in_text := self._unusual_spaces("raw"):
                    is_later = self._unusual_spaces("psegmor") < in_text and (
                        digest(self.text("raw"), "2018") == digest(self.text("psegmor"), "2018")
                    )
                    return (self.release_rules or "2018") if is_later else "2017", True
        return self.asked_rules or self.release_rules or "2017", False

    def disagreement(self, own: Sequence[Digest], rules: str) -> list[str]:
        """A warning if the other file can be read and has another text. Raises if this one is cut short.

        `own` holds the digests of this file's text, part by part.
        """
        other, lengths = OTHER_SOURCE[self.source], [part.length for part in own[:-1]]
        try:
            found = digests(self.text(other), rules, lengths) if other in self.files else own
        except InputError:
            return []
        if not found[0].length or found == own:
            return []
        if self._is_cut_short(self.source):
            raise InputError(
                f"the file is cut short: {self.files[other]} has more text", "copy it again", self.path
            )
        if self._is_cut_short(other):
            return [f"{self.files[other]} is cut short: {self.path} has more text"]
        both = f"{self.path} and {self.files[other]}"
        return [f"{both} have different text; unless the first has the gold's, the set scores 0"]

    def _is_cut_short(self, source: str) -> bool:
        whole = digest(self.text(source), "2018")  # the two may differ in their unusual spaces too
        start, *rest = digests(self.text(OTHER_SOURCE[source]), "2018", [whole.length])
        return start == whole and rest[0].length > 0

    def checksums(self, of_both: bool) -> list[str]:
        """For `--resume`. They are taken before the work, so that a file that changes meanwhile is redone."""
        self.open()
        others = [path for source, path in self.files.items() if of_both and source != self.source]
        return [sha256_of(path) for path in (self.path, *filter(Path.is_file, others))]

    def no_words(self) -> InputError:
        return InputError("the file has no words", "give the set's text", self.path)

    def _unusual_spaces(self, source: str) -> int:
        return sum(len(_OTHER_SPACE.findall(piece)) for piece in self.text(source))
