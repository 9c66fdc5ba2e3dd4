"""The costs of `udbox serve`, on loopback: one sentence's latency, throughput, and a long run with kills.

    python benchmarks/serving.py TEXT [--latency] [--throughput] [--endurance]

TEXT is English, with a sentence on each line; it may be packed with xz. With no part named, all three run.
Latency and throughput are wall times, and need idle cores. The exit status is 1 if a target is missed.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

import psutil

import udbox
from measuring import MIB, UDBOX, measure, read_bytes
from udbox.task import catalogue

CLIENTS, LANGUAGES, STAY = 8, 40, 50  # a client sends STAY requests in one language, and then draws another
PATIENCE = 60  # seconds, after which a request counts as hanging
ALL_STAGES = {"tokenizer": "", "tagger": "", "parser": ""}


@contextmanager
def serving(*flags: str) -> Iterator[tuple[psutil.Process, partial[HTTPConnection]]]:
    with psutil.Popen([*UDBOX, "serve", "--port", "0", *flags], stderr=subprocess.PIPE, text=True) as server:
        port = int(re.search(r":(\d+) ", server.stderr.readline())[1])
        threading.Thread(target=server.stderr.read, daemon=True).start()
        try:
            yield server, partial(HTTPConnection, "127.0.0.1", port, timeout=PATIENCE)
        finally:
            server.terminate()
            server.wait()


def ask(connection: HTTPConnection, model: str, text: str, **fields: str) -> str | None:
    """The result, or None if the server says that the worker was killed."""
    connection.request(
        "POST", "/process", urlencode({"model": model, "data": text, **ALL_STAGES, **fields}).encode()
    )
    body = (response := connection.getresponse()).read()
    if response.status == 500 and b"signal 9" in body:
        return None
    assert response.status == 200, body
    return json.loads(body)["result"]


def latency(lines: list[str], calls: int) -> bool:
    """The two take turns, a hundred calls at a time, so that both meet the same load."""
    pipeline, seconds = udbox.load("en"), {"python": [], "served": []}
    cpu: Counter[str] = Counter()  # with the client's
    with serving("--jobs", "1") as (server, connect), closing(connect()) as connection:
        ways = {"python": lambda text: list(pipeline(text)), "served": partial(ask, connection, "en")}
        for start in range(0, calls + 100, 100):
            for name, call in ways.items():
                before = time.process_time() + _cpu_seconds(server)
                for text in lines[start : start + 100]:
                    began = time.perf_counter()
                    call(text)
                    seconds[name].append(time.perf_counter() - began)
                cpu[name] += (time.process_time() + _cpu_seconds(server) - before) * bool(start)
    own, served = (each[100:] for each in seconds.values())  # the first round warms up
    print(f"Python call: median {median(own) * 1000:.2f} ms, 99th percentile {_p99(own) * 1000:.2f} ms")
    print(f"Served: median {median(served) * 1000:.2f} ms, 99th percentile {_p99(served) * 1000:.2f} ms")
    middle, tail = median(served) / median(own), _p99(served) / median(own)
    print(f"Times the Python call's median: {middle:.2f} (target 2.5) and {tail:.2f} (target 6)")
    mean, ratio = cpu["served"] / len(served), cpu["served"] / cpu["python"]
    print(f"Served: mean CPU time {mean * 1000:.2f} ms, {ratio:.2f} times the Python call's")
    return middle <= 2.5 and tail <= 6


def _cpu_seconds(server: psutil.Process) -> float:
    return sum(sum(each.cpu_times()[:2]) for each in (server, *server.children()))


def _p99(seconds: list[float]) -> float:
    return quantiles(seconds, n=100)[98]


def throughput(lines: list[str], count: int) -> bool:
    """`parse` gets the same documents in one file. Its start-up is subtracted, as the server is warm."""
    documents, words = [""], 0
    for line in lines:
        documents[-1] += line + " "
        if (words := words + len(re.findall(r"\w+|[^\w\s]", line))) >= 1000 * len(documents):
            documents.append("")
    documents = documents[:-1][:count]
    with tempfile.TemporaryDirectory() as folder:
        costs = []
        for text in (lines[0], "\n\n".join(documents)):
            (file := Path(folder, "text.txt")).write_text(text, encoding="utf-8")
            costs.append(measure(*UDBOX, "parse", "-m", "en", "--jobs", 2, file, "-o", Path(folder, "out")))
        words = len(re.findall(r"(?m)^\d+\t", Path(folder, "out").read_text(encoding="utf-8")))
    wall, cpu = costs[1].wall_seconds - costs[0].wall_seconds, costs[1].cpu_seconds - costs[0].cpu_seconds
    with serving("--jobs", "2") as (server, connect), ThreadPoolExecutor(CLIENTS) as clients:

        def send(document: str) -> None:
            with closing(connect()) as connection:
                assert ask(connection, "en", document)

        def clocks() -> tuple[float, float]:
            return time.perf_counter(), _cpu_seconds(server)

        list(clients.map(send, lines[:CLIENTS]))
        before = clocks()
        list(clients.map(send, documents))
        served_wall, served_cpu = (now - then for now, then in zip(clocks(), before, strict=True))
    print(f"{len(documents)} documents, {words:,} words")
    print(f"parse --jobs 2: {words / wall:,.0f} words a second, {words / cpu:,.0f} a CPU-second")
    print(f"Served: {words / served_wall:,.0f} words a second, {words / served_cpu:,.0f} a CPU-second")
    print(f"Ratio: {wall / served_wall:.0%} (target 75%); by CPU time {cpu / served_cpu:.0%}")
    return wall / served_wall >= 0.75


def endurance(lines: list[str], requests: int) -> bool:
    """Each answer is compared with `parse`'s. The languages are those of the Latin script, and share a text.

    Workers are killed only in the first half: new ones would hide a leak in the second.
    """
    chance, texts = random.Random(1), [line for line in lines if line.isascii()][:STAY]
    outcomes: Counter[str] = Counter()
    peaks: dict[int, tuple[int, int]] = {}  # of the server, and of it with its workers, by tenth of the run
    with serving("--jobs", "2", "--memory", "256MiB") as (server, connect):
        with closing(connect()) as connection:
            connection.request("GET", "/models")
            names = json.load(connection.getresponse())["models"]
        latin = [
            code
            for code, each in catalogue.languages().items()
            if code in names and each.scripts == ("Latin",)
        ]
        expected = {code: _parsed(code, texts) for code in chance.sample(latin, LANGUAGES)}

        def visit(code: str) -> None:
            with closing(connect()) as connection:
                for text, rows in zip(texts, expected[code], strict=True):
                    try:
                        result = ask(connection, code, text, tokenizer="presegmented;normalized_spaces")
                    except TimeoutError:
                        outcomes["hung"] += 1
                        return
                    outcomes[
                        "failed" if result is None else "right" if _rows(result) == rows else "wrong"
                    ] += 1

        with ThreadPoolExecutor(CLIENTS // 2) as clients:
            codes = [*expected, *chance.choices(list(expected), k=requests // STAY)][: requests // STAY]
            visits, kills = [clients.submit(visit, code) for code in codes], 0
            while not all(each.done() for each in visits):
                time.sleep(0.25)
                tenth = min(10 * outcomes.total() // requests, 9)
                with suppress(psutil.Error):
                    sizes = [each.memory_info().rss // MIB for each in (server, *server.children())]
                    peaks[tenth] = tuple(map(max, peaks.get(tenth, (0, 0)), (sizes[0], sum(sizes))))
                    if tenth < 5 and chance.random() < 0.1 and (workers := server.children()):
                        chance.choice(workers).kill()
                        kills += 1
            for each in visits:
                each.result()
    own, whole = zip(*peaks.values(), strict=True)
    print(f"{outcomes.total():,} requests in {len(set(codes))} languages, {kills} workers killed")
    print(", ".join(f"{outcomes[name]:,} {name}" for name in ("right", "failed", "wrong", "hung")))
    print(f"Peak MiB in each tenth: the server {own}, with its workers {whole}")
    is_flat = own[-1] <= 1.05 * own[1] and whole[-1] <= 1.05 * max(whole[:-2])
    return is_flat and not outcomes["wrong"] and not outcomes["hung"] and outcomes["failed"] <= kills


def _parsed(code: str, texts: list[str]) -> list[list[str]]:
    command = [*UDBOX, "parse", "-m", code, "--from", "lines"]
    output = subprocess.run(command, input="\n".join(texts).encode(), capture_output=True, check=True).stdout
    return list(map(_rows, output.decode().split("\n\n")[:-1]))


def _rows(sentence: str) -> list[str]:
    return re.findall(r"(?m)^\d.*", sentence)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("text", type=Path)
    parser.add_argument("--latency", type=int, nargs="?", const=2000, metavar="CALLS")
    parser.add_argument("--throughput", type=int, nargs="?", const=200, metavar="DOCUMENTS")
    parser.add_argument("--endurance", type=int, nargs="?", const=20_000, metavar="REQUESTS")
    arguments = parser.parse_args()
    sizes = {latency: arguments.latency, throughput: arguments.throughput, endurance: arguments.endurance}
    if not any(sizes.values()):
        sizes = {latency: 2000, throughput: 200, endurance: 20_000}
    lines = [line for line in read_bytes(arguments.text).decode().splitlines() if line.strip()]
    random.Random(1).shuffle(lines)
    met = [part(lines, size) for part, size in sizes.items() if size]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
