"""Scores through `udbox run`, by the UD scorer, with each worker's peak memory.

accuracy.py UD en:dev en_pud:test             the shipped models
accuracy.py UD hu:test --train MODELS         first train MODELS/hu, with no options but the files
accuracy.py UD hu:test --train M --options "--parser dinn" --udpipe-from MODELS
accuracy.py UD kk:test --transfer MODELS      first transfer to kk from the rest of UD

A surprise language has too little text for a tokenizer, and is scored from its CODE-ud-test.psegmor.conllu.
"""

import argparse
import shlex
import tempfile
from pathlib import Path

from measuring import MIB, UDBOX, measure, read_bytes, read_report, treebank_file, udtools_scores, write_task

METRICS = ("Sentences", "Words", "UPOS", "UAS", "LAS")


def build(ud: Path, code: str, models: Path, transfer: bool, options: list) -> None:
    if transfer:
        parts = (treebank_file(ud, code, f"{part}.conllu") for part in ("train", "sample"))
        command = ["transfer", "--target", next(filter(Path.exists, parts)), "--sources", ud]
    else:
        command = ["train", "--train", treebank_file(ud, code, "train.conllu")]
        if (dev := treebank_file(ud, code, "dev.conllu")).exists():
            command += ["--dev", dev]
    cost = measure(*UDBOX, *command, "--treebank", code, "--output", models / code, *options)
    print(f"{code}: trained in {cost.cpu_seconds / 60:.1f} CPU-minutes, {cost.peak_rss_bytes / MIB:.0f} MiB")


def score(ud: Path, code: str, split: str, models: Path | None) -> None:
    psegmor = treebank_file(ud, code, f"{split}.psegmor.conllu")
    is_surprise = psegmor.exists() and treebank_file(ud, code, "sample.conllu").exists()
    with tempfile.TemporaryDirectory() as name:
        task, output = Path(name, "in"), Path(name, "out")
        write_task(task, {code: read_bytes(treebank_file(ud, code, f"{split}.txt"))})
        if is_surprise:
            (task / f"{code}-udpipe.conllu").write_bytes(read_bytes(psegmor))
        folders = ["--input", task, "--output", output, *(["--models", models] if models else [])]
        measure(*UDBOX, "run", *folders, "--source", "psegmor" if is_surprise else "raw")
        (entry,) = read_report(output)
        scores = udtools_scores(treebank_file(ud, code, f"{split}.conllu"), output / f"{code}.conllu")
    figures = ", ".join(f"{metric} {scores[metric]:.2f}" for metric in METRICS)
    source, peak = "psegmorfile" if is_surprise else "raw text", entry["peak_rss_bytes"] / MIB
    print(f"{code} {split}, {source}, model {entry['model']}: {figures}; peak RSS {peak:.0f} MiB", flush=True)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks: CODE/CODE-ud-dev.{conllu,txt}[.xz]")
    cli.add_argument("sets", nargs="+", metavar="CODE:SPLIT")
    cli.add_argument("--train", type=Path, metavar="MODELS", help="train each treebank into this folder")
    cli.add_argument("--models", type=Path, help="bundles that are already trained")
    cli.add_argument("--transfer", type=Path, metavar="MODELS", help="as --train, with udbox transfer")
    cli.add_argument("--options", type=shlex.split, default=[], help="more options for udbox, in quotes")
    cli.add_argument("--udpipe-from", type=Path, metavar="MODELS", help="reuse these bundles' UDPipe models")
    arguments = cli.parse_args()
    sets, built = [name.split(":") for name in arguments.sets], arguments.train or arguments.transfer
    for code in dict(sets) if built else []:
        udpipe = ["--udpipe", arguments.udpipe_from / code / "udpipe.model"] if arguments.udpipe_from else []
        build(arguments.ud, code, built, bool(arguments.transfer), [*arguments.options, *udpipe])
    for code, split in sets:
        score(arguments.ud, code, split, built or arguments.models)


if __name__ == "__main__":
    main()
