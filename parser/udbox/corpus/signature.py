"""The comments by which output says what made it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.pipeline import Choice
from udbox.pipeline.reading import GENERATOR_COMMENT, LICENCE_COMMENT, MODEL_COMMENT
from udbox.reports.messages import plain
from udbox.routing.registry import find_models
from udbox.util.files import TextSource
from udbox.util.shipped_data import cached_models
from udbox.util.version import __version__

_MARK = re.compile(f"^{MODEL_COMMENT}(.*)\n", re.MULTILINE)


@dataclass
class Signature:
    """Of one output. Where its texts go to several models, each change of model is named too."""

    names: list[str]  # of the choice's models
    namings: dict[str, str]  # the comments for each, made once for a corpus's many outputs
    named: str | None = None  # the model that was named last

    @classmethod
    def of(cls, choice: Choice) -> "Signature":
        bundles = [each.bundle for each in choice.models]
        return cls(
            [each.public_name for each in bundles],
            {each.public_name: _naming(each) for each in reversed(bundles)},
        )

    def signed(self, texts: Iterable[str], input_format: str, model: int) -> Iterator[str]:
        """The CoNLL-U of one input, whose `model` is a place among the choice's."""
        for text in texts:
            if input_format == "jsonl" and len(self.names) > 1:  # the reader has marked each record
                yield _MARK.sub(lambda mark: self._comments(mark[1]), text)
            else:
                yield self._comments(self.names[model]) + text if text and input_format != "conllu" else text

    def _comments(self, name: str) -> str:
        if name == self.named:
            return ""
        generator = f"{GENERATOR_COMMENT}{__version__}\n" if self.named is None else ""
        self.named = name
        return generator + self.namings[name]


def signed_by(output: Path) -> Bundle | None:
    """The model that an output of `udbox parse` names, if one of that name and licence is installed."""
    head = next(TextSource.open(output).blocks, "") if output.is_file() else ""
    if not head.startswith(GENERATOR_COMMENT):
        return None
    bundles = (
        each.open() for each in find_models([cached_models()] * cached_models().is_dir()) if each.manifest
    )
    return next((each for each in bundles if head.partition("\n")[2].startswith(_naming(each))), None)


def _naming(bundle: Bundle) -> str:
    licence = bundle.manifest.licence or "not stated"
    return f"{MODEL_COMMENT}{plain(bundle.public_name)}\n{LICENCE_COMMENT}{plain(licence)}\n"
