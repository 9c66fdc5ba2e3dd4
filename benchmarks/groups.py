"""Which treebanks gain from sharing a network. Each GROUP is trained with the small bundles' settings.

UD and UD_CURRENT are as for scripts/build-models. A GROUP is treebanks with commas between.
LAS is on each one's held-out sentences, with gold words and the network's own tags.
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from udbox.parsers import load_parser
from udbox.training.checkpoints import Checkpoints
from udbox.training.joint.shared import train_parser
from udbox.training.loop import Loop, scores_of
from udbox.training.progress import Progress
from udbox.training.shipped.build import SEED
from udbox.training.shipped.data import DataFolder, find_sources
from udbox.training.shipped.plan import BundlePlan, Plan

PLAN = Path(__file__).resolve().parents[1] / "scripts" / "bundles.yaml"


def trial(data: DataFolder, keys: list[str], epochs: int) -> dict[str, float]:
    plan = replace(Plan.read(PLAN), bundles={"trial": BundlePlan(" ".join(keys))})
    treebanks, config = plan.treebanks("trial", data), plan.config("trial", "cpu")
    with tempfile.TemporaryDirectory() as folder:
        loop = Loop("covington", config, SEED, True, Checkpoints(Path(folder)), Progress())
        files = train_parser(treebanks, loop, epochs)
    return {
        key: scores_of(load_parser("covington", each.view(files)), each.dev, True)["LAS"]
        for key, each in zip(keys, treebanks, strict=True)
    }


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, metavar="UD")
    cli.add_argument("ud_current", type=Path, metavar="UD_CURRENT")
    cli.add_argument("groups", nargs="+", metavar="GROUP", type=lambda text: text.split(","))
    cli.add_argument("--epochs", type=int, default=10)
    arguments = cli.parse_args()
    keys = {key for group in arguments.groups for key in group}
    sources = [each for each in find_sources(arguments.ud, arguments.ud_current) if each.key in keys]
    with tempfile.TemporaryDirectory() as folder:
        data = DataFolder(Path(folder))
        data.fill(sources, (), Progress())
        for group in arguments.groups:
            print(trial(data, group, arguments.epochs), flush=True)


if __name__ == "__main__":
    main()
