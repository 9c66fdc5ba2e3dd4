"""What each part of the config is worth: dev LAS of variants that share one UDPipe model.

Bundles that are already in MODELS are scored without being trained again.
"""

import argparse
import tempfile
from pathlib import Path

from measuring import UDBOX, measure, treebank_file, udtools_scores

WITHOUT_TAGGER = "--set own_tagger=false --set tag_dropout=0"
VARIANTS = {
    "default": "",
    "tag-noise": WITHOUT_TAGGER,
    "gold-tags": f"{WITHOUT_TAGGER} --set tag_noise=0",
    "jackknife": f"{WITHOUT_TAGGER} --jackknife 4",
    "non-monotonic": "--set monotonic=false",
    "paper": "--preset paper --epochs 30",
    "paper-features": "--preset paper --epochs 30 --set lstm_units=128 --set whole_feats=false",
    "embeddings": "--embeddings",
}


def dev_scores(ud: Path, code: str, bundle: Path) -> str:
    gold = treebank_file(ud, code, "dev.conllu")
    inputs = {
        "raw text": [treebank_file(ud, code, "dev.txt")],
        "gold words, UDPipe's tags": ["--tagger", "udpipe", gold],
        "gold tags": [gold],
    }
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for name, arguments in inputs.items():
            measure(*UDBOX, "parse", "--model", bundle, "-o", (output := Path(folder, "out")), *arguments)
            figures.append(f"{name} {udtools_scores(gold, output)['LAS']:.2f}")
    return "; ".join(figures)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("code")
    cli.add_argument("udpipe", type=Path, help="such as the udpipe.model of a trained bundle")
    cli.add_argument("models", type=Path, help="the folder for the variants' bundles")
    cli.add_argument("variants", nargs="*", help=f"default: all of {', '.join(VARIANTS)}")
    cli.add_argument("--epochs", default=20)
    cli.add_argument("--vectors", type=Path, help="for the variant called embeddings")
    arguments = cli.parse_args()
    ud, code = arguments.ud, arguments.code
    files = [
        "--train",
        treebank_file(ud, code, "train.conllu"),
        "--dev",
        treebank_file(ud, code, "dev.conllu"),
    ]
    common = [*files, "--treebank", code, "--udpipe", arguments.udpipe, "--epochs", arguments.epochs]
    for name in arguments.variants or [
        name for name in VARIANTS if name != "embeddings" or arguments.vectors
    ]:
        bundle, cost = arguments.models / f"{code}-{name}", ""
        if not bundle.exists():
            options = VARIANTS[name].split() + [arguments.vectors] * (name == "embeddings")
            seconds = measure(*UDBOX, "train", *common, *options, "--output", bundle).cpu_seconds
            cost = f"; {seconds / 60:.1f} CPU-minutes"
        print(f"{code} {name}: {dev_scores(ud, code, bundle)}{cost}", flush=True)


if __name__ == "__main__":
    main()
