"""What DINN's search and pseudo-projective parsing are worth, on dev sets.

dinn.py UD hu cu grc                      the non-projective arcs that lifting and lowering restore
dinn.py UD hu cu --models MODELS          also LAS from raw text with MODELS/CODE, each part left out in turn
"""

import argparse
import tempfile
from pathlib import Path

from measuring import treebank_file, udtools_scores
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import DEPREL, HEAD
from udbox.formats.trees import crossing_arcs
from udbox.parsers.dinn.projectivity import lifted, lowered, plain
from udbox.pipeline import BATCH_WORDS, Pipeline
from udbox.util.files import TextSource

# The beam's width, whether it uses the correctness probability, and whether lifted arcs are lowered.
VARIANTS = {
    "beam 10": (10, True, True),
    "beam 1": (1, True, True),
    "no correctness": (10, False, True),
    "beam 1, no correctness": (1, False, True),
    "not deprojectivised": (10, True, False),
}


def round_trip(gold: Path) -> str:
    restored = []
    for sentence in read_treebank(gold):
        heads = [int(word[HEAD]) for word in sentence.words]
        after, _ = lowered(*lifted(heads, [word[DEPREL] for word in sentence.words]))
        restored += [
            heads[word] == after[word] for word, crosses in enumerate(crossing_arcs(heads)) if crosses
        ]
    share = sum(restored) / max(len(restored), 1)
    return f"a round trip restores {share:.1%} of {len(restored)} non-projective arcs"


def ablation(bundle: Path, text: Path, gold: Path) -> str:
    pipeline = Pipeline(Bundle.open(bundle))
    sentences = list(pipeline.annotate(pipeline.read(TextSource.open(text), "text")))
    parser, figures = pipeline.parser, []
    with tempfile.TemporaryDirectory() as folder:
        for name, (parser.beam, parser.correctness, lower) in VARIANTS.items():
            for sentence, tree in zip(
                sentences, parser.projective_trees(sentences, BATCH_WORDS), strict=True
            ):
                arcs = lowered(tree.heads, tree.labels) if lower else (tree.heads, [*map(plain, tree.labels)])
                sentence.set_tree(*arcs)
            (output := Path(folder, "out")).write_text(
                "".join(each.to_conllu() for each in sentences), "utf-8"
            )
            figures.append(f"{name} {udtools_scores(gold, output)['LAS']:.2f}")
    return "; ".join(figures)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("codes", nargs="+")
    cli.add_argument("--models", type=Path, help="DINN bundles, each named by its code")
    arguments = cli.parse_args()
    for code in arguments.codes:
        gold, text = (treebank_file(arguments.ud, code, f"dev.{ending}") for ending in ("conllu", "txt"))
        print(f"{code}: {round_trip(gold)}")
        if arguments.models and (bundle := arguments.models / code).exists():
            print(f"{code}, raw text: {ablation(bundle, text, gold)}", flush=True)


if __name__ == "__main__":
    main()
