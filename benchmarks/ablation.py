"""What each part of the config is worth: dev LAS of variants that share one UDPipe model.

Bundles that are already in MODELS are scored without being trained again.
"""

import argparse
import shlex
import tempfile
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from pathlib import Path
from statistics import mean

from measuring import UDBOX, measure, treebank_file, udtools_scores

WITHOUT_TAGGER = "--set own_tagger=false --set tag_dropout=0"
PAPER = "--preset paper --epochs 30"
TEXT_ALONE = "--set labelled_moves=false --set slot_dependents=false --set pretrained_tags=false"
VARIANTS = {
    "default": "",
    "tag-noise": WITHOUT_TAGGER,
    "gold-tags": f"{WITHOUT_TAGGER} --set tag_noise=0",
    "jackknife": f"{WITHOUT_TAGGER} --jackknife 4",
    "non-monotonic": "--set monotonic=false",
    "labelled-moves": "--set labelled_moves=true",
    "slot-dependents": "--set slot_dependents=true",
    "paper": PAPER,
    "paper-separate-labels": f"{PAPER} --set labelled_moves=false",
    "paper-no-dependents": f"{PAPER} --set slot_dependents=false",
    "paper-random-tags": f"{PAPER} --set pretrained_tags=false",
    "paper-text-alone": f"{PAPER} {TEXT_ALONE}",
    "paper-features": f"{PAPER} --set whole_feats=false",
    "embeddings": "--embeddings",
}


def dev_scores(ud: Path, code: str, bundle: Path) -> dict[str, float]:
    gold = treebank_file(ud, code, "dev.conllu")
    inputs = {
        "raw text": [treebank_file(ud, code, "dev.txt")],
        "gold words, UDPipe's tags": ["--tagger", "udpipe", gold],
        "gold tags": [gold],
    }
    scores = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in inputs.items():
            measure(*UDBOX, "parse", "--model", bundle, "-o", (output := Path(folder, "out")), *arguments)
            scores[name] = udtools_scores(gold, output)["LAS"]
    return scores


def listed(scores: dict[str, float]) -> str:
    return "; ".join(f"{name} {score:.2f}" for name, score in scores.items())


def run(arguments: argparse.Namespace, name: str, seed: int) -> dict[str, float]:
    ud, code = arguments.ud, arguments.code
    bundle, cost = arguments.models / f"{code}-{name}-{seed}", ""
    if not bundle.exists():
        train, dev = (treebank_file(ud, code, f"{part}.conllu") for part in ("train", "dev"))
        common = ["--train", train, "--dev", dev, "--treebank", code, "--udpipe", arguments.udpipe]
        common += ["--epochs", arguments.epochs, "--seed", seed, *arguments.options]
        options = VARIANTS[name].split() + [arguments.vectors] * (name == "embeddings")
        seconds = measure(*UDBOX, "train", *common, *options, "--output", bundle).cpu_seconds
        cost = f"; {seconds / 60:.1f} CPU-minutes"
    scores = dev_scores(ud, code, bundle)
    print(f"{code} {name}, seed {seed}: {listed(scores)}{cost}", flush=True)
    return scores


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("code")
    cli.add_argument("udpipe", type=Path, help="such as the udpipe.model of a trained bundle")
    cli.add_argument("models", type=Path, help="the folder for the variants' bundles")
    cli.add_argument("variants", nargs="*", help=f"default: all of {', '.join(VARIANTS)}")
    cli.add_argument("--epochs", default=20, help="the paper's variants always have 30")
    cli.add_argument("--seeds", type=int, default=1, help="train each variant with seeds 1 to this")
    cli.add_argument("--jobs", type=int, default=1, help="how many to train at once")
    cli.add_argument("--options", type=shlex.split, default=[], help="more options for udbox, in quotes")
    cli.add_argument("--vectors", type=Path, help="for the variant called embeddings")
    arguments = cli.parse_args()
    names = arguments.variants or [name for name in VARIANTS if name != "embeddings" or arguments.vectors]
    if unknown := set(names) - set(VARIANTS):
        cli.error(f"there is no variant {', '.join(sorted(unknown))}")
    seeds = range(1, arguments.seeds + 1)
    with ThreadPoolExecutor(arguments.jobs) as pool:
        runs = {each: pool.submit(run, arguments, *each) for each in product(names, seeds)}
    for name in names:
        scores = [runs[name, seed].result() for seed in seeds]
        if len(seeds) > 1:
            means = {kind: mean(each[kind] for each in scores) for kind in scores[0]}
            print(f"{arguments.code} {name}, mean: {listed(means)}")


if __name__ == "__main__":
    main()
