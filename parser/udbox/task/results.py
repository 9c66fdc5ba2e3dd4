"""The official LAS of 2017 on each test set."""

import csv
from dataclasses import dataclass
from functools import cache

from udbox.task import catalogue
from udbox.util import shipped_data

SYSTEMS = {"baseline": "baseline", "covington": "BIST-Covington", "dinn": "DINN", "best": "best"}


@dataclass(frozen=True)
class Published:
    las: dict[str, float]  # by the keys of SYSTEMS
    best_team: str
    test_words: int | None


def published(code: str) -> Published | None:
    return _table().get(catalogue.canonical(code))


@cache
def _table() -> dict[str, Published]:
    with (shipped_data.METADATA / "results-2017.tsv").open(encoding="utf-8", newline="") as file:
        return {
            row["code"]: Published(
                {system: float(row[system]) for system in SYSTEMS},
                row["best_team"],
                None if row["test_words"] == "unknown" else int(row["test_words"]),
            )
            for row in csv.DictReader(file, delimiter="\t")
        }
