"""A corpus as many records or files against the same text in one file, and --offsets and --jobs.

    python benchmarks/corpus.py TREEBANK.conllu [--model en] [--records 100000] [--files 10000] [--growth 10]

Each text is one of the treebank's sentences. Speeds are by the CPU time of whole processes, but that of
--jobs is by the clock, and needs two idle cores.
"""

import argparse
import json
import shlex
import shutil
import sys
import tempfile
from itertools import cycle, islice, zip_longest
from pathlib import Path

from measuring import MIB, UDBOX, Cost, measure, read_bytes
from udbox.formats.conllu import read_conllu, read_trees
from udbox.formats.sentence import MISC
from udbox.util.files import TextSource

JOBS_COPIES = 8  # of the treebank, for each process
PARSE_MANY = """
import collections, json, sys, udbox
texts = (json.loads(line)["text"] for line in open(sys.argv[2], encoding="utf-8"))
collections.deque(udbox.load(sys.argv[1]).parse_many(texts), maxlen=0)
"""
PARSE_ONE = """
import collections, sys, udbox
collections.deque(udbox.load(sys.argv[1]).parse_file(sys.argv[2]), maxlen=0)
"""


class Bench:
    def __init__(self, folder: Path, sentences: list[str], model: str, repeat: int) -> None:
        self.folder, self.sentences, self.model, self.repeat = folder, sentences, model, repeat

    def written(self, kind: str, count: int) -> Path:
        path, texts = self.folder / f"{count}.{kind}", islice(cycle(self.sentences), count)
        if kind == "files":
            path.mkdir()
            for number, text in enumerate(texts):
                (path / f"document-{number}.txt").write_text(text + "\n", "utf-8")
        elif kind == "jsonl":
            records = (json.dumps({"id": number, "text": text}) + "\n" for number, text in enumerate(texts))
            path.write_text("".join(records), "utf-8")
        else:
            path.write_text("\n".join(texts) + "\n", "utf-8")  # running text, as one paragraph
        return path

    def parse(self, path: Path, *flags: str, output: str = "out.conllu") -> list[object]:
        place = ["--output-dir", self.folder / "out"] if path.is_dir() else ["-o", self.folder / output]
        return [*UDBOX, "parse", "--model", self.model, path, *place, *flags]

    def costs(self, *commands: list[object], repeat: int | None = None) -> list[Cost]:
        """Each command's fastest run. They take turns, so that a busy machine slows them alike."""

        def once(command: list[object]) -> Cost:
            shutil.rmtree(self.folder / "out", ignore_errors=True)
            return measure(*command)

        rounds = [list(map(once, commands)) for _ in range(repeat or self.repeat)]
        return [min(runs, key=lambda cost: cost.cpu_seconds) for runs in zip(*rounds, strict=True)]

    def has_same_trees(self, *outputs: str) -> bool:
        pairs = zip_longest(*(read_conllu(TextSource.open(self.folder / name)) for name in outputs))
        return all(
            one and other and [row[:MISC] for row in one.rows] == [row[:MISC] for row in other.rows]
            for one, other in pairs
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("treebank", type=Path)
    parser.add_argument("--model", default="en")
    parser.add_argument("--records", type=int, default=100_000)
    parser.add_argument("--files", type=int, default=10_000)
    parser.add_argument("--growth", type=int, default=10, help="for the memory rows; 1 leaves them out")
    parser.add_argument("--repeat", type=int, default=1)
    given = parser.parse_args()
    verdicts = []

    def row(measure: str, value: str, target: str, is_met: bool) -> None:
        verdicts.append(is_met)
        print(f"{measure:<52}{value:<24}{target:<14}{'' if is_met else 'MISSED'}".rstrip(), flush=True)

    def speed(measure: str, cost: Cost, baseline: Cost) -> None:
        share = baseline.cpu_seconds / cost.cpu_seconds
        row(f"{measure}, of one text's speed", f"{share:.0%}", "at least 75%", share >= 0.75)

    with tempfile.TemporaryDirectory() as folder:
        sentences = [each.text() for each in read_trees(given.treebank)]
        bench = Bench(Path(folder), sentences, given.model, given.repeat)
        for kind, name, count in (("jsonl", "records", given.records), ("files", "files", given.files)):
            one, many = bench.costs(*(bench.parse(bench.written(each, count)) for each in ("txt", kind)))
            speed(f"{count:,} {name}", many, one)
            if given.growth > 1:
                (more,) = bench.costs(bench.parse(bench.written(kind, count * given.growth)), repeat=1)
                growth = more.peak_rss_bytes / many.peak_rss_bytes - 1
                peaks = f"{growth:+.1%} ({more.peak_rss_bytes / MIB:.0f} MiB)"
                row(f"Peak memory for {count * given.growth:,} {name}", peaks, "within 10%", growth <= 0.1)
        text, records = bench.written("txt", given.files), bench.written("jsonl", given.files)
        one, many = bench.costs(
            *(
                [sys.executable, "-c", code, given.model, path]
                for code, path in ((PARSE_ONE, text), (PARSE_MANY, records))
            )
        )
        speed(f"parse_many on {given.files:,} texts", many, one)
        plain, offsets = bench.costs(
            bench.parse(text), bench.parse(text, "--offsets", output="offsets.conllu")
        )
        slower = offsets.cpu_seconds / plain.cpu_seconds - 1
        row("Time that --offsets adds", f"{slower:+.1%}", "at most 10%", slower <= 0.1)
        is_same = bench.has_same_trees("out.conllu", "offsets.conllu")
        row("Trees with --offsets", "the same" if is_same else "different", "the same", is_same)
        (tagged := bench.folder / "once.conllu").write_bytes(read_bytes(given.treebank) * JOBS_COPIES)
        (twice := bench.folder / "twice.conllu").write_bytes(tagged.read_bytes() * 2)
        apart = [shlex.join(map(str, bench.parse(tagged, output=name))) for name in "ab"]
        unrelated, jobs = bench.costs(
            ["sh", "-c", " & ".join(apart) + " && wait $!"], bench.parse(twice, "--jobs", "2")
        )
        share = unrelated.wall_seconds / jobs.wall_seconds
        both = f"{share:.0%} (CPU: {unrelated.cpu_seconds / jobs.cpu_seconds:.0%})"
        row("--jobs 2, of two unrelated processes' speed", both, "at least 95%", share >= 0.95)
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
