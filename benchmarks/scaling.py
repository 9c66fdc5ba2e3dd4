"""How `udbox run` scales.

words: whether memory stays flat and time linear at ten times the words, and how large the supervisor gets.
       The text is the hardest kind: one paragraph, in which no word comes twice.
sets:  whether time stays linear from 500 to 2,000 sets of one sentence.
jobs:  what --jobs 2 gains by the clock on one model's sets, beside what two unrelated processes gain.
"""

import argparse
import random
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

import psutil

from measuring import MIB, UDBOX, measure, read_report, write_task
from udbox.workers.processes import high_water_mark

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstv" for vowel in "aeiou"]
ENDINGS = ("", "", "s", "ed", "ing", "ly", "tion", "al")


def new_words(count: int) -> bytes:
    chance = random.Random(1)
    words = []
    for number in chance.sample(range(len(SYLLABLES) ** 4), count):
        stem = "".join(SYLLABLES[number // len(SYLLABLES) ** place % len(SYLLABLES)] for place in range(4))
        word = stem + chance.choice(ENDINGS)
        word = word.title() if not words or words[-1].endswith(".") else word
        words.append(word + "." * (chance.random() < 0.06))
    return "\n".join(" ".join(words[start : start + 7]) for start in range(0, count, 7)).encode()


def measure_run(count: int, source: str) -> tuple[float, int]:
    with tempfile.TemporaryDirectory() as name:
        task, output = Path(name, "in"), Path(name, "out")
        write_task(task, {"en": (text := new_words(count))})
        if source == "psegmor":
            with (task / "en-udpipe.conllu").open("w") as file:
                for forms in filter(None, map(str.split, text.decode().split("."))):
                    file.writelines(
                        f"{n}\t{form}\t_\tNOUN\tNN" + "\t_" * 5 + "\n" for n, form in enumerate(forms, 1)
                    )
                    file.write("\n")
        before = psutil.Process().cpu_times()
        command = [*UDBOX, "run", "--input", task, "--output", output, "--source", source]
        process, supervisor = subprocess.Popen(command, stderr=subprocess.DEVNULL), 0
        while process.poll() is None:
            supervisor = max(supervisor, high_water_mark(process.pid))
            time.sleep(0.05)
        after = psutil.Process().cpu_times()
        (entry,) = read_report(output)
    assert entry["status"] == "ok", entry
    seconds = after.children_user + after.children_system - before.children_user - before.children_system
    memory = f"worker {entry['peak_rss_bytes'] / MIB:.1f} MiB, supervisor {supervisor / MIB:.1f} MiB"
    print(f"{source}, {entry['words']:,} words: {seconds:.1f} CPU-seconds, {memory}", flush=True)
    return seconds, entry["peak_rss_bytes"]


def measure_sets() -> None:
    for count in (500, 2000):
        with tempfile.TemporaryDirectory() as name:
            write_task(Path(name, "in"), {f"en_{number + 1}": b"The dog barks." for number in range(count)})
            cost = measure(
                *UDBOX, "run", "--input", Path(name, "in"), "--output", Path(name, "out"), "--jobs", 1
            )
        print(f"{count:,} sets: {cost.cpu_seconds:.1f} CPU-seconds", flush=True)


def measure_jobs(words: int, rounds: int) -> None:
    lines = new_words(words).split(b"\n")

    def in_paragraphs(own: list[bytes]) -> bytes:
        return b"\n\n".join(b"\n".join(own[start : start + 20]) for start in range(0, len(own), 20))

    layouts = {
        "four sets": {f"en_{number + 1}": in_paragraphs(lines[number::4]) for number in range(4)},
        "one set": {"en": in_paragraphs(lines)},
    }
    for layout, texts in layouts.items():
        with tempfile.TemporaryDirectory() as name:
            write_task(Path(name, "in"), texts)

            def wall_seconds(jobs: int, runs: int = 1, folder: str = name) -> float:
                start, command = (
                    time.monotonic(),
                    [*UDBOX, "run", "--input", "in", "--jobs", str(jobs), "--output"],
                )
                started = [
                    subprocess.Popen([*command, str(n)], cwd=folder, stderr=subprocess.DEVNULL)
                    for n in range(runs)
                ]
                assert not any([process.wait() for process in started])  # noqa: C419 (waits for all)
                return time.monotonic() - start

            times = [(wall_seconds(1), wall_seconds(2), wall_seconds(1, 2) / 2) for _ in range(rounds)]
        alone, shared, unrelated = map(statistics.median, zip(*times, strict=True))
        gains = f"--jobs 2 gains {alone / shared:.2f}, two unrelated runs {alone / unrelated:.2f}"
        print(f"{layout}: {alone:.1f} s; {gains}: {unrelated / shared:.0%}", flush=True)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("what", nargs="?", choices=["words", "sets", "jobs"], default="words")
    cli.add_argument("--rounds", type=int, default=3, help="for jobs")
    cli.add_argument("--words", type=int, default=200_000, help="of the smaller run")
    cli.add_argument("--source", choices=["raw", "psegmor"], default="raw")
    arguments = cli.parse_args()
    if arguments.what == "sets":
        measure_sets()
    elif arguments.what == "jobs":
        measure_jobs(arguments.words, arguments.rounds)
    else:
        small, large = (measure_run(arguments.words * factor, arguments.source) for factor in (1, 10))
        print(f"time x {large[0] / small[0]:.2f}, peak RSS x {large[1] / small[1]:.3f}")


if __name__ == "__main__":
    main()
