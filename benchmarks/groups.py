"""Which treebanks gain from sharing a network. Each GROUP is trained with the small bundles' settings.

WORK is the folder of scripts/build-models, after its `data` stage. A GROUP is treebanks with commas between.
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
from udbox.training.shipped.data import DataFolder
from udbox.training.shipped.plan import BundlePlan, Plan

PLAN = Path(__file__).resolve().parents[1] / "scripts" / "bundles.yaml"


def trial(data: DataFolder, keys: list[str], epochs: int) -> dict[str, float]:
    plan = replace(Plan.read(PLAN), bundles={"trial": BundlePlan(" ".join(keys))})
    treebanks, config = plan.treebanks("trial", data), plan.config("trial", "torch-cpu")
    with tempfile.TemporaryDirectory() as folder:
        loop = Loop("covington", config, SEED, True, Checkpoints(Path(folder)), Progress())
        files = train_parser(treebanks, loop, epochs)
    return {
        key: scores_of(load_parser("covington", each.view(files)), each.dev, True)["LAS"]
        for key, each in zip(keys, treebanks, strict=True)
    }


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("work", type=Path, metavar="WORK")
    cli.add_argument("groups", nargs="+", metavar="GROUP")
    cli.add_argument("--epochs", type=int, default=10)
    arguments = cli.parse_args()
    for group in arguments.groups:
        print(trial(DataFolder(arguments.work / "data"), group.split(","), arguments.epochs), flush=True)


if __name__ == "__main__":
    main()
