"""Words that `udbox train` learns from in a CPU-second, once it has started.

training_speed.py UD hu --options "--set device=torch-cpu" --udbox OLD/bin/udbox --udbox NEW/bin/udbox

The commands take turns, an epoch each, so that they meet the same load. An epoch includes its checkpoint,
and its score on a dev set of one sentence. The first is not counted.
"""

import argparse
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from statistics import median

import psutil

from measuring import UDBOX, read_bytes, treebank_file


def cpu_seconds_by_epoch(command: list[str]) -> Iterator[float]:
    """The training is suspended until the next figure is asked for."""
    with psutil.Popen(command, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as training:
        try:
            log = ""
            for line in training.stderr:
                log += line
                if re.search(r"epoch \d+/", line):
                    training.suspend()
                    yield sum(training.cpu_times()[:2])
                    training.resume()
            sys.exit(log)
        finally:
            training.kill()


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("code")
    cli.add_argument("--options", default="", help="for udbox train")
    cli.add_argument("--udbox", action="append", help="a command to measure; by default this Python's")
    cli.add_argument("--epochs", type=int, default=6, help="how many to count")
    arguments = cli.parse_args()
    commands = [*map(shlex.split, arguments.udbox)] if arguments.udbox else [UDBOX]
    train = treebank_file(arguments.ud, arguments.code, "train.conllu")
    text = read_bytes(train).decode()
    words = len(re.findall(r"^\d+\t", text, re.MULTILINE))
    with tempfile.TemporaryDirectory() as folder:
        (dev := Path(folder, "dev.conllu")).write_text(text.partition("\n\n")[0] + "\n\n", "utf-8")
        options = ["train", "--train", str(train), "--dev", str(dev), "--treebank", arguments.code]
        options += [
            "--udpipe",
            "none",
            "--epochs",
            str(arguments.epochs + 2),
            *shlex.split(arguments.options),
        ]
        trainings = [
            cpu_seconds_by_epoch([*command, *options, "--output", f"{folder}/{number}"])
            for number, command in enumerate(commands)
        ]
        rounds = [[*map(next, trainings)] for _ in range(arguments.epochs + 1)]
        for training in trainings:
            training.close()
    for command, times in zip(commands, zip(*rounds, strict=True), strict=True):
        speeds = [words / (end - start) for start, end in pairwise(times)]
        print(
            f"{shlex.join(command)}: {median(speeds):,.0f} words ({min(speeds):,.0f} to {max(speeds):,.0f})"
        )


if __name__ == "__main__":
    main()
