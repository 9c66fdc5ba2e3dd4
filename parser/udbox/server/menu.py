"""The models on offer. A client's name only ever selects among them, and never reaches the disk."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from udbox.routing.registry import find_models
from udbox.task import catalogue
from udbox.util.errors import UsageError, nearest, quoted

_USUAL_DEFAULT = "en"
# What follows the treebank in `english-ewt-ud-2.17-251125`, or in a prefix of it.
_RELEASE = re.compile(r"-ud(?:-([0-9]\.[0-9]{1,2})(?:-conll1[78])?(?:-[0-9]{6})?)?\Z")


class Offer(NamedTuple):
    name: str  # as `parse --model` takes it
    treebank: str
    conventions: str | None

    @property
    def language(self) -> str:
        return catalogue.language_of(self.treebank)


@dataclass(frozen=True)
class Menu:
    offers: dict[str, Offer]  # by the names that /models lists, the default first
    is_complete: bool  # it has all that is installed, so routing may choose

    @classmethod
    def of_all(cls, folders: Sequence[Path], conventions: str | None) -> "Menu":
        """Each language's code, and each model's name."""
        models = find_models(folders)
        codes = {each.name_in_reports: each.treebank for each in models}
        codes |= {each.language: each.language for each in models}
        if not codes:
            raise UsageError("no model is installed", "name a folder of bundles with --models")
        names = sorted(codes, key=lambda name: (name != _USUAL_DEFAULT, name))
        return cls({name: Offer(name, codes[name], conventions) for name in names}, True)

    @classmethod
    def of_chosen(
        cls, names: Sequence[str], folders: Sequence[Path], conventions: str | None, routing: Path | None
    ) -> "Menu":
        from udbox.routing.choice import choose_model

        offers: dict[str, Offer] = {}
        for name in names:
            choice = choose_model(name, folders, conventions, routing)
            if choice.bundle.path in (
                Path(name),
                Path(name).parent,
            ):  # the workers have another current folder
                name = os.path.abspath(name)  # noqa: PTH100 (links keep their names)
            treebank = catalogue.canonical(choice.bundle.manifest.treebank)
            listed = choice.bundle.public_name
            if not choice.is_own:  # a relative's model goes by the language that it stands in for
                listed = treebank = choice.language
            if (offer := Offer(name, treebank, conventions)) != offers.setdefault(listed, offer):
                both = f"{quoted(offers[listed].name)} and {quoted(name)}"
                raise UsageError(f"{both} would both be served as {quoted(listed)}", "leave one out")
        return cls(offers, False)

    @property
    def default(self) -> str:
        return next(iter(self.offers))

    def labels(self) -> dict[str, str]:
        """What a person chooses among, by name."""
        labels = {
            name: catalogue.language_name(offer.language) + ("" if self.is_complete else f" ({name})")
            for name, offer in self.offers.items()
            if name == offer.language or not self.is_complete
        }
        return dict(sorted(labels.items(), key=lambda each: each[1]))

    def find(self, name: str) -> Offer:
        """By a listed name, or by a name that we or UDPipe have for a listed language or its treebanks."""
        if offer := self.offers.get(name or self.default):
            return offer
        stem, release, *_ = *_RELEASE.split(name.lower()), None
        is_code = catalogue.is_known(stem) or any(each.treebank == stem for each in self.offers.values())
        code = stem if is_code else catalogue.code_for_name(stem) or ""
        language = catalogue.language_of(code)
        own = [each for each in self.offers.values() if catalogue.is_same_language(language, each.language)]
        if not own:
            hint = f"the server has none for {catalogue.language_name(code)}; " if code else ""
            if not code and (close := nearest(name, self.offers)):
                hint = f"did you mean {' or '.join(map(repr, close))}? "
            raise UsageError(
                f"the model {quoted(name)} does not exist here", f"{hint}/models lists the names"
            )
        if not self.is_complete:
            return next((each for each in own if each.treebank == catalogue.canonical(code)), own[0])
        is_old = release and catalogue.conventions_of(release) != catalogue.CURRENT
        return Offer(code, code, "2017" if is_old else own[0].conventions)
