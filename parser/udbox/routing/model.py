"""Something that can answer a set: a bundle, one member of a bundle, or a routing table's system."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from udbox.bundle.manifest import Manifest
from udbox.bundle.migrate import former_bundles
from udbox.bundle.reading import Bundle
from udbox.routing.systems import System
from udbox.task import catalogue


@dataclass(frozen=True)
class Model:
    """A bundle with an unreadable manifest is still a model, so that its loss is noticed."""

    path: Path  # the bundle's folder, which members share; for a system, its routing table
    precedence: int  # of the folder that holds it; the lowest wins
    manifest: Manifest | None
    defect: str = ""
    key: str | None = None  # which member of the bundle it is
    is_shipped: bool = False
    system: System | None = None
    system_treebank: str = ""  # a system is listed once for each of its treebanks

    @classmethod
    def all_of(cls, system: System) -> list["Model"]:
        return [
            cls(system.table or system.folder, -1, None, defect, system=system, system_treebank=code)
            for defect in [system.defect]
            for code in system.treebanks or [""]
        ]

    @property
    def name(self) -> str:
        return self.system.name if self.system else self.key or self.path.name

    @property
    def full_name(self) -> str:
        """With the folder that holds it, which tells models of one name apart: `finnic/fi`, `mine/hu`."""
        if self.system:
            return self.name
        return f"{self.path.name if self.key else self.path.parent.name}/{self.name}"

    @property
    def former_folder(self) -> str | None:
        """Where 0.2 shipped it, which a stored routing table may name."""
        former = former_bundles().items() if self.is_shipped else ()
        return next((folder for folder, keys in former if self.key in keys), None)

    @property
    def folders(self) -> list[str]:
        """The names of a member's bundle."""
        return [each for each in (self.path.name, self.former_folder) if each and self.key]

    @property
    def names(self) -> list[str]:
        return [self.full_name, *(f"{folder}/{self.key}" for folder in self.folders), self.name]

    @property
    def name_in_reports(self) -> str:
        """A downloaded model has the name of the small one that is its fallback."""
        return self.full_name if self.is_downloaded else self.name

    @property
    def id(self) -> str:
        """Unique among the models of a run."""
        return str(self.path / self.name if self.system or self.key else self.path)

    @cached_property
    def treebank(self) -> str:
        """Its canonical code."""
        if self.system:
            return self.system_treebank
        return catalogue.canonical(
            self.manifest.treebank if self.manifest else self.name.removesuffix(".current")
        )

    @cached_property
    def language(self) -> str:
        return catalogue.language_of(self.treebank)

    @property
    def conventions(self) -> str | None:
        """None for a system, which serves either."""
        if self.manifest:
            return self.manifest.conventions
        return self.key and ("current" if self.key.endswith(".current") else "2017")

    def is_default_of(self, folder: str) -> bool:
        if self.is_shipped and folder in former_bundles():
            return self.key == former_bundles()[folder][0]
        whole = self.manifest and self.manifest.whole
        return folder in self.folders and (whole is None or self.key == whole.default_key)

    @property
    def has_udpipe(self) -> bool:
        return self.manifest is not None and self.manifest.has_udpipe

    @property
    def is_for_surprise_language(self) -> bool:
        return self.manifest is not None and self.manifest.is_for_surprise_language

    @property
    def has_no_data(self) -> bool:
        """It knows its language only through a pretrained encoder, its own or its teacher's."""
        manifest = self.manifest
        return manifest is not None and bool(self.key) and not (manifest.train_sentences or manifest.parts)

    @property
    def is_downloaded(self) -> bool:
        return self.manifest is not None and self.manifest.is_downloaded

    @property
    def train_words(self) -> int:
        return self.manifest.train_words if self.manifest else 0

    @property
    def saw_no_training_set(self) -> bool:
        """Its manifest says that it was trained on a dev set or a sample alone."""
        return self.manifest is not None and bool(self.manifest.parts) and "train" not in self.manifest.parts

    @cached_property
    def measure(self) -> tuple[object, ...]:
        """Equal for two models in one folder, with one parser, whose dev scores can be compared."""
        if (manifest := self.manifest) is None:
            return ()
        measured_on = str(manifest.dev_scores.get("measured_on", ""))
        return self.precedence, manifest.parser, self.treebank, manifest.conventions, measured_on

    @property
    def was_scored_on_gold_tags(self) -> bool:
        scores = self.manifest.dev_scores if self.manifest else {}
        return bool(scores.get("gold_tags"))

    def shares_script(self, language: str) -> bool:
        """Taken to be so where either side's script is unknown."""
        theirs, ours = catalogue.language(language), catalogue.language(self.language)
        scripts = (self.manifest and self.manifest.scripts) or (ours and ours.scripts)
        return not theirs or not scripts or theirs.scripts[0] in scripts

    def open(self) -> Bundle:
        """Raises the ModelError behind `defect`, if there is one."""
        return Bundle(self.path, self.manifest) if self.manifest else Bundle.open(self.path, self.key)
