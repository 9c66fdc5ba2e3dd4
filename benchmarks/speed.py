"""udbox beside UDPipe 1, spaCy and another checkout: whole processes on one core, interleaved, in CPU time.

  speed.py UD --against CHECKOUT --quick
  speed.py UD UDPIPE --spacy SPACY/bin/python --best --only raw start --rounds 5 --record
  speed.py UD --against CHECKOUT --treebank UD_CURRENT/UD_German-GSD --text TEXT/de

The input is the `en` training set (205,000 words), as tagged CoNLL-U and as raw text. With --quick it is the
dev set (25,000), so start-up counts for more. LAS is that of the same command on the `en_pud` test set. spaCy
has none there, as its English trees are not UD's.

With --treebank the race is in another language, from raw text only. The input is 200,000 words of the lines
in --text, and LAS is on the treebank's test set.

UDPIPE is a bundle with UDPipe's parser. CHECKOUT has its Cython modules built in place, and runs with this
Python's packages. SPACY is made by:

  micromamba create -p SPACY -c conda-forge python=3.11 spacy spacy-model-en_core_web_sm click
"""

import argparse
import os
import random
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from measuring import (
    MIB,
    UDBOX,
    measure,
    raw_text,
    read_bytes,
    read_report,
    record,
    treebank_file,
    udtools_scores,
    write_task,
)
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import Sentence, in_groups
from udbox.workers.worker import ONE_THREAD

PEERS = Path(__file__).parent / "peers"
PARTS = ("parser", "raw", "start", "worker", "jobs", "run-jobs")
PARAGRAPH_WORDS = 60  # the training set does not mark its paragraphs
COPIES_FOR_JOBS = 4
TEXT_WORDS = 200_000  # between spaces


def count_words(path: Path) -> int:
    return sum(line.partition(b"\t")[0].isdigit() for line in path.read_bytes().split(b"\n"))


def spread(values: list[float], style: str) -> str:
    return f"{median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


@dataclass(frozen=True)
class Course:
    code: str  # of the model
    inputs: dict[str, bytes]  # by format
    one_sentence: str
    gold: Path
    gold_text: bytes


def in_paragraphs(sentences: list[Sentence]) -> bytes:
    groups = in_groups(sentences, PARAGRAPH_WORDS)
    return "".join(" ".join(each.text() for each in group) + "\n\n" for group in groups).encode()


def english(ud: Path, is_quick: bool) -> Course:
    sentences = read_treebank(treebank_file(ud, "en", "dev.conllu" if is_quick else "train.conllu"))
    inputs = {
        "conllu": "".join(each.to_conllu() for each in sentences).encode(),
        "text": in_paragraphs(sentences),
    }
    gold, text = (treebank_file(ud, "en_pud", f"test.{kind}") for kind in ("conllu", "txt"))
    return Course("en", inputs, "The ferry left before dawn.", gold, read_bytes(text))


def other_language(treebank: Path, text: Path) -> Course:
    lines = [line for path in sorted(text.iterdir()) for line in read_bytes(path).decode().splitlines()]
    random.Random(1).shuffle(lines)
    sentences = next(in_groups((Sentence.from_forms(line.split()) for line in lines), TEXT_WORDS))
    gold = next(treebank.glob("*-ud-test.conllu*"))
    short = next(each for each in sentences if len(each.words) == 5)
    return Course(
        gold.name.partition("-")[0], {"text": in_paragraphs(sentences)}, short.text(), gold, raw_text(gold)
    )


class Race:
    def __init__(self, arguments: argparse.Namespace, course: Course, folder: Path) -> None:
        self.arguments, self.course = arguments, course
        self.folder, self.output = folder, folder / "out.conllu"
        self.figures: dict[str, dict] = {}  # of raw text, by who ran
        # The peers' bytecode was compiled by their installers. Ours is kept outside the checkouts.
        cached = ["env", "PYTHONDONTWRITEBYTECODE=", f"PYTHONPYCACHEPREFIX={folder / 'bytecode'}"]
        self.udbox = [*cached, *UDBOX]
        self.checkouts = {"udbox": (self.udbox, arguments.model or [course.code])}
        if arguments.against:
            other = [*cached, f"PYTHONPATH={arguments.against.absolute() / 'parser'}", *UDBOX]
            self.checkouts[str(arguments.against)] = other, arguments.against_model or [course.code]
        self.inputs = {name: self.write(f"in.{name}", data) for name, data in course.inputs.items()}
        self.one_sentence = self.write("one.txt", f"{course.one_sentence}\n".encode())
        for command in self.commands("text", self.one_sentence).values():  # untimed, to fill the caches
            measure(*command)
        self.words = self.words_in(next(iter(course.inputs)))

    def words_in(self, input_format: str, source: Path | None = None) -> int:
        """As the first racer finds them."""
        measure(*next(iter(self.commands(input_format, source or self.inputs[input_format]).values())))
        return count_words(self.output)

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
            options = "--model", self.course.code, "--best", "-o", self.output
            commands["udbox best"] = [*self.udbox, "parse", *options, source]
        if arguments.udpipe:
            model = arguments.udpipe / "udpipe.model"
            commands["UDPipe"] = [sys.executable, PEERS / "udpipe_peer.py", model, *files]
        if arguments.spacy:
            commands["spaCy"] = [arguments.spacy, PEERS / "spacy_peer.py", arguments.spacy_model, *files]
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
        gold = self.course.gold
        given = read_bytes(gold) if input_format == "conllu" else self.course.gold_text
        scored = self.commands(input_format, self.write("scored", given))
        costs = self.interleaved(self.commands(input_format, self.inputs[input_format]), self.words)
        ours = median(cost.cpu_seconds for cost in next(iter(costs.values())))
        print(f"{self.words:,} words from {'gold tags' if input_format == 'conllu' else 'raw text'}:")
        for name, rounds in costs.items():
            las = None
            if not (self.arguments.quick or (name == "spaCy" and self.course.code == "en")):
                measure(*scored[name])
                las = round(udtools_scores(gold, self.output)["LAS"], 2)
            speed = spread([self.words / cost.cpu_seconds for cost in rounds], ",.0f")
            peak = max(cost.peak_rss_bytes for cost in rounds) / MIB
            ratio = median(cost.cpu_seconds for cost in rounds) / ours
            print(f"  {name}: {speed} words/s, {ratio:.2f} times the first's time, {peak:.0f} MiB, LAS {las}")
            if input_format == "text":
                rate = float(f"{self.words / median(cost.cpu_seconds for cost in rounds):.3g}")
                self.figures.setdefault(name, {}).update(
                    words_a_second=int(rate), peak_mib=round(peak), LAS=las
                )

    def parser(self) -> None:
        self.throughput("conllu")

    def raw(self) -> None:
        self.throughput("text")

    def start(self) -> None:
        print("One sentence of raw text, from start to exit:")
        words = self.words_in("text", self.one_sentence)
        for name, rounds in self.interleaved(self.commands("text", self.one_sentence), words).items():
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


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("udpipe", type=Path, nargs="?", help="a bundle with UDPipe's parser")
    cli.add_argument("--spacy", type=Path, metavar="PYTHON", help="a Python that has spaCy")
    cli.add_argument("--spacy-model", default="en_core_web_sm")
    cli.add_argument("--treebank", type=Path, metavar="FOLDER", help="one of today's UD, in place of English")
    cli.add_argument("--text", type=Path, metavar="FOLDER", help="of its language, a sentence on each line")
    cli.add_argument("--model", action="append", help="another than the treebank's; may be repeated")
    cli.add_argument("--best", action="store_true", help="also `best`, once it is downloaded")
    cli.add_argument("--record", action="store_true", help="keep the figures for scripts/write-docs")
    cli.add_argument("--against", type=Path, metavar="CHECKOUT", help="another checkout of udbox")
    cli.add_argument("--against-model", action="append", metavar="MODEL", help="like --model, for that one")
    cli.add_argument("--quick", action="store_true", help="one round on the dev set, with no LAS")
    cli.add_argument("--any-core", action="store_true", help="pin no process, as on a busy machine")
    cli.add_argument("--rounds", type=int, help="default: 3, or 1 with --quick")
    cli.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = cli.parse_args()
    if bool(arguments.treebank) != bool(arguments.text):
        cli.error("--treebank and --text go together")
    if arguments.treebank:
        arguments.only = [part for part in arguments.only if part in ("raw", "start")]
    is_usual = not (arguments.quick or arguments.model or arguments.against)
    if arguments.record and not (is_usual and arguments.udpipe and {"raw", "start"} <= {*arguments.only}):
        cli.error("--record needs UDPIPE, `raw` and `start`, and takes no --quick, --model or --against")
    arguments.rounds = arguments.rounds or (1 if arguments.quick else 3)
    os.environ.update(ONE_THREAD)
    sys.stdout.reconfigure(line_buffering=True)
    if arguments.treebank:
        course = other_language(arguments.treebank, arguments.text)
    else:
        course = english(arguments.ud, arguments.quick)
    with tempfile.TemporaryDirectory() as folder:
        race = Race(arguments, course, Path(folder))
        for part in arguments.only:
            getattr(race, part.replace("-", "_"))()
    if arguments.record:
        record(f"speed-{course.code}", {"rounds": arguments.rounds, "words": race.words, "raw": race.figures})


if __name__ == "__main__":
    main()
