"""udbox beside UDPipe 1 and spaCy: whole processes on one core, interleaved, in CPU time.

The input is the `en` training set (205,000 words), as tagged CoNLL-U and as raw text. LAS is that of the same
command on the `en_pud` test set; spaCy has none, as its trees are not UD's. UDPIPE is a bundle with UDPipe's
parser. If it does not exist, it is trained on that set, with the shipped model's tokenizer and tagger.

  micromamba create -p SPACY -c conda-forge python=3.11 spacy spacy-model-en_core_web_sm click
  speed.py UD UDPIPE --spacy SPACY/bin/python
"""

import argparse
import compileall
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

import udbox
from measuring import MIB, UDBOX, measure, read_bytes, read_report, treebank_file, udtools_scores, write_task
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import in_groups
from udbox.routing.registry import open_bundle
from udbox.workers.worker import ONE_THREAD

PEERS = Path(__file__).parent / "peers"
PARTS = ("parser", "raw", "start", "worker", "jobs")
PARAGRAPH_WORDS = 60  # the training set does not mark its paragraphs
COPIES_FOR_JOBS = 5


def count_words(path: Path) -> int:
    return sum(line.partition(b"\t")[0].isdigit() for line in path.read_bytes().split(b"\n"))


def spread(values: list[float], style: str) -> str:
    return f"{median(values):{style}} ({min(values):{style}} to {max(values):{style}})"


class Race:
    def __init__(self, arguments: argparse.Namespace, folder: Path) -> None:
        self.arguments, self.folder, self.output = arguments, folder, folder / "out.conllu"
        sentences = read_treebank(treebank_file(arguments.ud, "en", "train.conllu"))
        self.words = sum(len(sentence.words) for sentence in sentences)
        paragraphs = (
            " ".join(each.text() for each in group) for group in in_groups(sentences, PARAGRAPH_WORDS)
        )
        self.inputs = {
            "conllu": self.write("in.conllu", "".join(each.to_conllu() for each in sentences).encode()),
            "text": self.write("in.txt", "".join(f"{each}\n\n" for each in paragraphs).encode()),
        }

    def write(self, name: str, data: bytes) -> Path:
        (self.folder / name).write_bytes(data)
        return self.folder / name

    def commands(self, input_format: str, source: Path) -> dict[str, list]:
        arguments, files = self.arguments, [input_format, source, self.output]
        commands = {
            f"udbox {model}": [*UDBOX, "parse", "--model", model, "-o", self.output, source]
            for model in arguments.model or ["en"]
        }
        commands["UDPipe"] = [
            sys.executable,
            PEERS / "udpipe_peer.py",
            arguments.udpipe / "udpipe.model",
            *files,
        ]
        return commands | (
            {"spaCy": [arguments.spacy, PEERS / "spacy_peer.py", *files]} if arguments.spacy else {}
        )

    def interleaved(self, commands: dict[str, list], words: int) -> dict[str, list]:
        costs = {name: [] for name in commands}
        for _ in range(self.arguments.rounds):
            for name, command in commands.items():
                costs[name].append(measure(*command, one_core=True))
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
            if name != "spaCy":
                measure(*scored[name])
                las = f"{udtools_scores(gold, self.output)['LAS']:.2f}"
            speed = spread([self.words / cost.cpu_seconds for cost in rounds], ",.0f")
            peak = max(cost.peak_rss_bytes for cost in rounds) / MIB
            ratio = median(cost.cpu_seconds for cost in rounds) / ours
            print(f"  {name}: {speed} words/s, {ratio:.2f} times the first's time, {peak:.0f} MiB, LAS {las}")

    def parser(self) -> None:
        self.throughput("conllu")

    def raw(self) -> None:
        self.throughput("text")

    def start(self) -> None:
        source = self.write("one.txt", b"The ferry left before dawn.\n")
        print("One sentence of raw text, from start to exit:")
        for name, rounds in self.interleaved(self.commands("text", source), 6).items():
            cpu, wall = ([getattr(cost, f"{kind}_seconds") for cost in rounds] for kind in ("cpu", "wall"))
            print(f"  {name}: {spread(cpu, '.2f')} s of CPU time, {spread(wall, '.2f')} s by the clock")

    def worker(self) -> None:
        write_task(self.folder / "task", {"en": self.inputs["text"].read_bytes()})
        measure(*UDBOX, "run", "--input", self.folder / "task", "--output", self.folder / "answers")
        peak = read_report(self.folder / "answers")[0]["peak_rss_bytes"] / MIB
        print(f"A worker of udbox run, on the raw text: peak RSS {peak:.0f} MiB")

    def jobs(self) -> None:
        """Two unrelated processes at once show how much the machine's second core can give."""
        for input_format, source in self.inputs.items():
            large = self.write("large", source.read_bytes() * COPIES_FOR_JOBS)
            seconds = {"--jobs 1": [], "--jobs 2": [], "two of --jobs 1 at once": []}

            def parse(jobs: int, name: str, large: Path = large) -> float:
                options = ["--model", "en", "--jobs", jobs, "-o", self.folder / name]
                return measure(*UDBOX, "parse", *options, large).wall_seconds

            alone, split, paired = seconds.values()
            for _ in range(self.arguments.rounds):
                alone.append(parse(1, "alone"))
                split.append(parse(2, "split"))
                with ThreadPoolExecutor(2) as threads:
                    paired.append(max(threads.map(parse, (1, 1), ("first", "second"))))
                if (self.folder / "alone").read_bytes() != (self.folder / "split").read_bytes():
                    sys.exit("--jobs changed the output")
            print(f"{COPIES_FOR_JOBS} copies of the {input_format}, by the clock:")
            for name, rounds in seconds.items():
                gain = median(alone) / median(rounds) * (2 if rounds is paired else 1)
                print(f"  {name}: {spread(rounds, '.1f')} s, {gain:.2f} times the first's words a second")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    cli.add_argument("udpipe", type=Path, help="a bundle with UDPipe's parser")
    cli.add_argument("--spacy", type=Path, metavar="PYTHON", help="a Python that has en_core_web_sm")
    cli.add_argument("--model", action="append", help="an English bundle; may be repeated (default: en)")
    cli.add_argument("--epochs", type=int, default=10, help="of UDPipe's parser, if it is trained")
    cli.add_argument("--rounds", type=int, default=3)
    cli.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    arguments = cli.parse_args()
    os.environ.update(ONE_THREAD)
    compileall.compile_dir(Path(udbox.__file__).parent, quiet=2)  # as pip has done for the peers
    sys.stdout.reconfigure(line_buffering=True)
    if not arguments.udpipe.exists():
        train, dev = (treebank_file(arguments.ud, "en", f"{split}.conllu") for split in ("train", "dev"))
        options = ["--train", train, "--dev", dev, "--treebank", "en", "--output", arguments.udpipe]
        options += ["--epochs", arguments.epochs]
        measure(
            *UDBOX, "train", "--parser", "udpipe", "--udpipe", open_bundle("en", []).udpipe_path(), *options
        )
    with tempfile.TemporaryDirectory() as folder:
        race = Race(arguments, Path(folder))
        for part in arguments.only:
            getattr(race, part)()


if __name__ == "__main__":
    main()
