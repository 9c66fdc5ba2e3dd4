"""udbox beside UDPipe 1, spaCy and another checkout: whole processes on one core, interleaved, in CPU time.

  speed.py UD --against CHECKOUT --quick
  speed.py UD UDPIPE --spacy SPACY/bin/python --best --only raw start --rounds 5 --record

The input is the `en` training set (205,000 words), as tagged CoNLL-U and as raw text. With --quick it is the
dev set (25,000), so start-up counts for more. LAS is that of the same command on the `en_pud` test set. spaCy
has none, as its trees are not UD's.

UDPIPE is a bundle with UDPipe's parser; if it does not exist, it is trained on the input. CHECKOUT has its
Cython modules built in place, and runs with this Python's packages. SPACY is made by:

  micromamba create -p SPACY -c conda-forge python=3.11 spacy spacy-model-en_core_web_sm click
"""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from measuring import (
    MIB,
    UDBOX,
    measure,
    read_bytes,
    read_report,
    record,
    treebank_file,
    udtools_scores,
    write_task,
)
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import in_groups
from udbox.workers.worker import ONE_THREAD

PEERS = Path(__file__).parent / "peers"
PARTS = ("parser", "raw", "start", "worker", "jobs", "run-jobs")
PARAGRAPH_WORDS = 60  # the training set does not mark its paragraphs
COPIES_FOR_JOBS = 4


def count_words(path: Path) -> int:
    return sum(line.partition(b"\t")[0].isdigit() for line in path.read_bytes().split(b"\n"))


def spread(values: list[float], style: str) -> str:
    return f"{median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


def input_file(arguments: argparse.Namespace) -> Path:
    return treebank_file(arguments.ud, "en", "dev.conllu" if arguments.quick else "train.conllu")


class Race:
    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments, self.folder, self.output = arguments, folder, folder / "out.conllu"
        self.figures: dict[str, dict] = {}  # of raw text, by who ran
        # The peers' bytecode was compiled by their installers. Ours is kept outside the checkouts.
        cached = ["env", "PYTHONDONTWRITEBYTECODE=", f"PYTHONPYCACHEPREFIX={folder / 'bytecode'}"]
        self.udbox = [*cached, *UDBOX]
        self.checkouts = {"udbox": (self.udbox, arguments.model or ["en"])}
        if arguments.against:
            other = [*cached, f"PYTHONPATH={arguments.against.absolute() / 'parser'}", *UDBOX]
            self.checkouts[str(arguments.against)] = other, arguments.against_model or ["en"]
        sentences = read_treebank(input_file(arguments))
        self.words = sum(len(sentence.words) for sentence in sentences)
        paragraphs = (
            " ".join(each.text() for each in group) for group in in_groups(sentences, PARAGRAPH_WORDS)
        )
        self.inputs = {
            "conllu": self.write("in.conllu", "".join(each.to_conllu() for each in sentences).encode()),
            "text": self.write("in.txt", "".join(f"{each}\n\n" for each in paragraphs).encode()),
        }
        self.one_sentence = self.write("one.txt", b"The ferry left before dawn.\n")
        for command in self.commands("text", self.one_sentence).values():  # untimed, to fill the caches
            measure(*command)

    def write(self, name: str, data: bytes) -> Path:
        (self.folder / name).write_bytes(data)
        return self.folder / name

    def commands(self, input_format: str, source: Path) -> dict[str, list]:
        arguments, files = self.arguments, [input_format, source, self.output]
        commands = {
            f"{name} {model}": [*command, "parse", "--model", model, "-o", self.output, source]
            for name, (command, models) in self.checkouts.items()
            for model in models
        }
        if arguments.best:
            commands["udbox best"] = [*self.udbox, "parse", "-m", "en", "--best", "-o", self.output, source]
        if arguments.udpipe:
            model = arguments.udpipe / "udpipe.model"
            commands["UDPipe"] = [sys.executable, PEERS / "udpipe_peer.py", model, *files]
        if arguments.spacy:
            commands["spaCy"] = [arguments.spacy, PEERS / "spacy_peer.py", *files]
        return commands

    def interleaved(self, commands: dict[str, list], words: int) -> dict[str, list]:
        costs = {name: [] for name in commands}
        for _ in range(self.arguments.rounds):
            for name, command in commands.items():
                costs[name].append(measure(*command, one_core=not self.arguments.any_core))
                if abs(count_words(self.output) - words) > words * 0.05:  # tokenizers differ a little
                    sys.exit(f"{name} wrote {count_words(self.output)} words, not {words}")
                self.output.unlink()
        return costs

    def throughput(self, input_format: str) -> None:
        gold = treebank_file(self.arguments.ud, "en_pud", "test.conllu")
        given = gold if input_format == "conllu" else treebank_file(self.arguments.ud, "en_pud", "test.txt")
        scored = self.commands(input_format, self.write("scored", read_bytes(given)))
        costs = self.interleaved(self.commands(input_format, self.inputs[input_format]), self.words)
        ours = median(cost.cpu_seconds for cost in next(iter(costs.values())))
        print(f"{self.words:,} words from {'gold tags' if input_format == 'conllu' else 'raw text'}:")
        for name, rounds in costs.items():
            las = "-"
            if name != "spaCy" and not self.arguments.quick:
                measure(*scored[name])
                las = f"{udtools_scores(gold, self.output)['LAS']:.2f}"
            speed = spread([self.words / cost.cpu_seconds for cost in rounds], ",.0f")
            peak = max(cost.peak_rss_bytes for cost in rounds) / MIB
            ratio = median(cost.cpu_seconds for cost in rounds) / ours
            print(f"  {name}: {speed} words/s, {ratio:.2f} times the first's time, {peak:.0f} MiB, LAS {las}")
            if input_format == "text":
                rate = float(f"{self.words / median(cost.cpu_seconds for cost in rounds):.3g}")
                self.figures.setdefault(name, {}).update(words_a_second=int(rate), peak_mib=round(peak))

    def parser(self) -> None:
        self.throughput("conllu")

    def raw(self) -> None:
        self.throughput("text")

    def start(self) -> None:
        print("One sentence of raw text, from start to exit:")
        for name, rounds in self.interleaved(self.commands("text", self.one_sentence), 6).items():
            cpu, wall = ([getattr(cost, f"{kind}_seconds") for cost in rounds] for kind in ("cpu", "wall"))
            print(f"  {name}: {spread(cpu, '.3f')} s of CPU time, {spread(wall, '.2f')} s by the clock")
            self.figures.setdefault(name, {})["start_seconds"] = round(median(cpu), 2)

    def worker(self) -> None:
        write_task(self.folder / "task", {"en": self.inputs["text"].read_bytes()})
        print("A worker of udbox run, on the raw text:")
        for name, (command, models) in self.checkouts.items():
            for model in models:
                own = ["--models", model] if Path(model).is_dir() else []
                with tempfile.TemporaryDirectory() as answers:
                    measure(*command, "run", "--input", self.folder / "task", "--output", answers, *own)
                    (report,) = read_report(Path(answers))
                print(f"  {name} {report['model']}: peak RSS {report['peak_rss_bytes'] / MIB:.0f} MiB")

    def jobs(self) -> None:
        for input_format, source in self.inputs.items():
            large = self.write("large", source.read_bytes() * COPIES_FOR_JOBS)
            print(f"udbox parse on {COPIES_FOR_JOBS} copies of the {input_format}, by the clock:")
            self.two_cores("parse", "--model", "en", large, "--output")

    def run_jobs(self) -> None:
        sets = {f"en_copy{number}": self.inputs["text"].read_bytes() for number in range(COPIES_FOR_JOBS)}
        write_task(self.folder / "copies", sets)
        print(f"udbox run on {COPIES_FOR_JOBS} copies of the text, with one model, by the clock:")
        self.two_cores("run", "--input", self.folder / "copies", "--output")

    def two_cores(self, *options: object) -> None:
        """Two unrelated processes at once show how much the machine's second core can give."""
        seconds = {"--jobs 1": [], "--jobs 2": [], "two of --jobs 1 at once": []}
        alone, split, paired = seconds.values()

        def timed(jobs: int) -> tuple[float, list[bytes]]:
            with tempfile.TemporaryDirectory() as folder:
                output = Path(folder, "output")
                cost = measure(*self.udbox, *options, output, "--jobs", jobs)
                files = sorted(output.glob("*.conllu")) if output.is_dir() else [output]
                return cost.wall_seconds, [file.read_bytes() for file in files]

        for _ in range(self.arguments.rounds):
            (one, expected), (two, found) = timed(1), timed(2)
            if found != expected:
                sys.exit("--jobs changed the output")
            alone.append(one)
            split.append(two)
            with ThreadPoolExecutor(2) as threads:
                paired.append(max(wall for wall, _ in threads.map(timed, (1, 1))))
        for name, rounds in seconds.items():
            gain = median(alone) / median(rounds) * (2 if rounds is paired else 1)
            print(f"  {name}: {spread(rounds, '.1f')} s, {gain:.2f} times the first's words a second")
        print(f"  --jobs 2 gets {median(paired) / median(split) / 2:.0%} of what the two at once get")


def train_udpipe(arguments: argparse.Namespace) -> None:
    options = ["--train", input_file(arguments), "--treebank", "en", "--epochs", arguments.epochs]
    if arguments.tagger_from:
        options += ["--udpipe", arguments.tagger_from]
    measure(*UDBOX, "train", "--parser", "udpipe", "--output", arguments.udpipe, *options)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("udpipe", type=Path, nargs="?", help="a bundle with UDPipe's parser")
    cli.add_argument("--spacy", type=Path, metavar="PYTHON", help="a Python that has en_core_web_sm")
    cli.add_argument("--model", action="append", help="an English bundle; may be repeated (default: en)")
    cli.add_argument("--best", action="store_true", help="also `best`, once it is downloaded")
    cli.add_argument("--record", action="store_true", help="keep the figures for scripts/write-docs")
    cli.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout of udbox")
    cli.add_argument("--against-model", action="append", metavar="MODEL", help="like --model, for that one")
    cli.add_argument(
        "--tagger-from",
        type=Path,
        metavar="FILE",
        help="a UDPipe model, so that only a parser need be trained",
    )
    cli.add_argument("--quick", action="store_true", help="one round on the dev set, with no LAS")
    cli.add_argument("--any-core", action="store_true", help="pin no process, as on a busy machine")
    cli.add_argument("--epochs", type=int, default=10, help="of UDPipe's parser, if it is trained")
    cli.add_argument("--rounds", type=int, help="default: 3, or 1 with --quick")
    cli.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = cli.parse_args()
    is_usual = not (arguments.quick or arguments.model or arguments.against)
    if arguments.record and not (is_usual and arguments.udpipe and {"raw", "start"} <= {*arguments.only}):
        cli.error("--record needs UDPIPE, `raw` and `start`, and takes no --quick, --model or --against")
    arguments.rounds = arguments.rounds or (1 if arguments.quick else 3)
    os.environ.update(ONE_THREAD)
    sys.stdout.reconfigure(line_buffering=True)
    if arguments.udpipe and not arguments.udpipe.exists():
        train_udpipe(arguments)
    with tempfile.TemporaryDirectory() as folder:
        race = Race(arguments, Path(folder))
        for part in arguments.only:
            getattr(race, part.replace("-", "_"))()
    if arguments.record:
        record("speed", {"rounds": arguments.rounds, "words": race.words, "raw": race.figures})


if __name__ == "__main__":
    main()
