"""What a teacher gives: one `udbox train --teacher` on a small treebank and a random sample of raw text.

teaching.py de_gsd GOLD SCORED WORK TEXT... --options "--set device=torch-cpu"

SCORED is parsed from its gold words, with the model's own tags. Give a dev set while choosing the options.
"""

import argparse
import random
import shlex
from pathlib import Path

from measuring import MIB, UDBOX, measure, read_bytes, udtools_scores


def sample(paths: list[Path], words: int) -> str:
    lines = [line for path in paths for line in read_bytes(path).decode().splitlines(keepends=True)]
    random.Random(1).shuffle(lines)
    return "".join(line for line in lines if (words := words - len(line.split())) >= 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("code")
    for name in ("gold", "scored", "work"):
        parser.add_argument(name, type=Path)
    parser.add_argument("text", type=Path, nargs="+")
    parser.add_argument("--words", type=int, default=200_000, help="as spaces part them")
    parser.add_argument("--teacher", default="best")
    parser.add_argument("--options", default="", help="for udbox train")
    arguments = parser.parse_args()
    arguments.work.mkdir(parents=True, exist_ok=True)
    text, model, parsed = (arguments.work / name for name in ("text.txt", arguments.code, "parsed.conllu"))
    text.write_text(sample(arguments.text, arguments.words), encoding="utf-8")
    files = "--train", arguments.gold, "--text", text, "--teacher", arguments.teacher, "--output", model
    cost = measure(*UDBOX, "train", "--treebank", arguments.code, *files, *shlex.split(arguments.options))
    print(f"made in {cost.cpu_seconds / 60:.1f} CPU-minutes, {cost.peak_rss_bytes / MIB:.0f} MiB")
    measure(*UDBOX, "parse", "--model", model, "--tagger", "own", arguments.scored, "-o", parsed, "--force")
    scores = udtools_scores(arguments.scored, parsed)
    print(
        ", ".join(f"{metric} {scores[metric]:.2f}" for metric in ("UPOS", "UFeats", "Lemmas", "UAS", "LAS"))
    )


if __name__ == "__main__":
    main()
