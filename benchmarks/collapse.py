"""The Covington paper's Table 5 in small: a PUD set parsed by the wrong treebank's model.

Each model is trained on a dev set, into MODELS, unless it is there. As in 2017, the PUD set comes with the
tags of the unsuffixed treebank's tagger, here on gold words; only the parser differs between the policies.
The last figure is with the tags of the routed treebank's own tagger, as udbox pairs them for raw text.
"""

import argparse
import tempfile
from pathlib import Path

from measuring import UDBOX, measure, treebank_file, udtools_scores, write_tagged_task
from udbox.appliance.plan import plan_run
from udbox.bundle.reading import Bundle
from udbox.formats.conllu import read_treebank
from udbox.parsers import lexicon
from udbox.pipeline import Pipeline
from udbox.workers.limits import machine_limits

PAIRS = {"es": "es_ancora", "fi": "fi_ftb"}
SMALL = (
    "--set own_tagger=false --set tag_dropout=0 --set lstm_units=64 --set trigrams=0 --set tokenizer_epochs=1"
)
CONFIGS = {
    "as-in-2017": f"{SMALL} --set column_dropout=0 --set input_dropout=0 --set tag_noise=0 "
    "--set affix_size=0 --set whole_feats=true",
    "udbox": SMALL,
}


def train(ud: Path, code: str, config: str, models: Path, epochs: int) -> None:
    dev, output = treebank_file(ud, code, "dev.conllu"), models / config / code
    needs_tagger = config == "udbox"
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as few:
        # A token dev set, so that no second training is spent on choosing the epoch.
        few.write("".join(sentence.to_conllu() for sentence in read_treebank(dev)[:100]))
        few.flush()
        files = ["--train", dev, "--dev", few.name, "--output", output, "--treebank", code]
        udpipe = ["--set", "tagger_iterations=2"] if needs_tagger else ["--udpipe", "none"]
        if not output.exists():
            measure(*UDBOX, "train", *files, *udpipe, "--epochs", epochs, *CONFIGS[config].split())


def compare(ud: Path, language: str, models: Path, folder: Path) -> None:
    gold = treebank_file(ud, f"{language}_pud", "test.conllu")
    by_tagger = {
        code: list(Pipeline(Bundle.open(models / "udbox" / code)).annotate(read_treebank(gold), "udpipe"))
        for code in (language, PAIRS[language])
    }
    tagged = by_tagger[language]

    def las(pipeline: Pipeline, sentences: list) -> str:
        (folder / "out").write_text(
            "".join(each.to_conllu() for each in pipeline.annotate(sentences)), "utf-8"
        )
        return f"{udtools_scores(gold, folder / 'out')['LAS']:.2f}"

    write_tagged_task(folder, {f"{language}_pud": tagged})
    usual_share = lexicon.FOREIGN_SHARE
    for config in CONFIGS:
        for policy in ("unsuffixed", "largest"):
            (table := folder / "routing.yaml").write_text(f"policy: {policy}\n")
            (route,) = plan_run(folder, [models / config], table, "psegmor", None, machine_limits()).routes
            model, figures = route.candidates[0].model, []
            for check, lexicon.FOREIGN_SHARE in (("off", 1), ("on", usual_share)):
                pipeline = Pipeline(Bundle.open(model.path))
                figures.append(f"check {check} {las(pipeline, tagged)}")
            dropped = ", ".join(pipeline.stats.ignored_columns()) or "nothing"
            figures.append(f"own tagger {las(pipeline, by_tagger[model.name])}")
            print(
                f"{language}_pud, {config}, {policy} ({model.name}): {', '.join(figures)}; dropped {dropped}"
            )


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("models", type=Path)
    cli.add_argument("--epochs", type=int, default=5)
    arguments = cli.parse_args()
    for pair in PAIRS.items():
        for code in pair:
            for config in CONFIGS:
                train(arguments.ud, code, config, arguments.models, arguments.epochs)
        with tempfile.TemporaryDirectory() as folder:
            compare(arguments.ud, pair[0], arguments.models, Path(folder))


if __name__ == "__main__":
    main()
