"""The comments by which output says what made it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from udbox.bundle.reading import Bundle
from udbox.pipeline import Choice
from udbox.pipeline.reading import GENERATOR_COMMENT, LICENCE_COMMENT, MODEL_COMMENT
from udbox.reports.visible import plain
from udbox.routing.registry import find_models
from udbox.util.files import TextSource
from udbox.util.shipped_data import cached_models
from udbox.util.version import __version__

_MARK = re.compile(f"^{MODEL_COMMENT}(.*)\n", re.MULTILINE)


@dataclass
class Signature:
    """Of one output. Where its texts go to several models, each change of model is named too."""

    choice: Choice
    named: str | None = None  # the model that was named last

    def signed(self, texts: Iterable[str], input_format: str, model: int) -> Iterator[str]:
        """The CoNLL-U of one input, whose `model` is a place among the choice's."""
        if input_format == "conllu":
            yield from texts
        elif input_format == "jsonl" and self.choice.others:  # the reader has marked each record
            yield from (_MARK.sub(lambda mark: self._comments(mark[1]), text) for text in texts)
        else:
            name = self.choice.models[model].bundle.public_name
            yield from (self._comments(name) + text if text else text for text in texts)

    def _comments(self, name: str) -> str:
        if name == self.named:
            return ""
        bundle = next(each.bundle for each in self.choice.models if each.bundle.public_name == name)
        lines = [GENERATOR_COMMENT + __version__] if self.named is None else []
        self.named = name
        return "".join(f"{line}\n" for line in lines) + _naming(bundle)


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
