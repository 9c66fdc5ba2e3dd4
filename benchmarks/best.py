"""Variants of the shipped `best`, each trained on a few treebanks and scored on their held-out sentences.

WORK is the folder of scripts/build-models, after its `data` stage. A VARIANT is a list of NAME=VALUE.
"""

import argparse
import statistics
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from udbox.parsers import load_parser
from udbox.training.checkpoints import Checkpoints
from udbox.training.joint.shared import train_parser
from udbox.training.loop import Loop, scores_of
from udbox.training.progress import Progress
from udbox.training.shipped.best import BestBuild
from udbox.training.shipped.build import SEED, Build
from udbox.training.shipped.plan import Plan

PLAN = Path(__file__).resolve().parents[1] / "scripts" / "bundles.yaml"


def trial(build: Build, keys: list[str], epochs: int, variant: str) -> str:
    changes = dict(each.split("=") for each in variant.split())
    balance = float(changes.pop("balance", build.plan.best.balance))
    # So little data needs smaller batches, or there would be too few steps.
    plan = replace(build.plan.best, settings=build.plan.best.settings | {"max_batch_words": 800} | changes)
    treebanks = [plan.sampled(build.plan.treebank(key, build.data, is_alone=False)) for key in keys]
    vectors = BestBuild(build, plan).vectors
    vectors.fill([sentence for each in treebanks for sentence in (*each.train, *each.dev)])
    with tempfile.TemporaryDirectory() as folder:
        config, start = plan.config(build.device), time.process_time()
        loop = Loop("covington", config, SEED, True, Checkpoints(Path(folder)), Progress(), vectors)
        files = train_parser(treebanks, loop, epochs, balance)
        seconds = time.process_time() - start
    las = {
        each.key: scores_of(load_parser("covington", each.view(files), context=vectors), each.dev, True)[
            "LAS"
        ]
        for each in treebanks
    }
    return (
        f"{variant or 'as shipped'}: mean LAS {statistics.mean(las.values()):.2f}, {seconds:.0f} CPU-s, {las}"
    )


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("work", type=Path, metavar="WORK")
    cli.add_argument("variants", nargs="+", metavar="VARIANT")
    cli.add_argument("--treebanks", default="de,hu,cs_cac")
    cli.add_argument("--epochs", type=int, default=3)
    arguments = cli.parse_args()
    build = Build(Plan.read(PLAN), arguments.work, "torch-cpu", Progress())
    for variant in arguments.variants:
        print(trial(build, arguments.treebanks.split(","), arguments.epochs, variant), flush=True)


if __name__ == "__main__":
    main()
