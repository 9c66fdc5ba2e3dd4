"""`udbox parse` as a co-process: it answers what has come, while its input stays open."""

import gzip
import json
import os
import random
import select
import subprocess

import pytest

from support import TINY_BUNDLE, UDBOX, udbox
from udbox.formats.pieces import START, bursts
from udbox.util.errors import InputError
from udbox.util.files import TextSource

LINES = ["Dolus käit.", "Bamus dirit salum.", "Kenus morit."]
RECORDS = [json.dumps({"text": line}) for line in LINES]


def answer(process):
    text = b""
    while not text.endswith(b"\n\n"):
        assert select.select([process.stdout], [], [], 60)[0], "no answer came"
        block = os.read(process.stdout.fileno(), 1 << 16)
        assert block, process.stderr.read()
        text += block
    return text.decode()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("lines", "flags"),
    [
        (LINES, "--from lines --offsets"),
        (LINES, "--from lines --offsets --jobs 2"),
        (LINES, "--from horizontal"),
        (RECORDS, "--from jsonl --jobs 2"),
        (["not JSON\n" + each for each in RECORDS], "--from jsonl --skip-bad-records"),
    ],
)
def test_each_line_is_answered_as_in_a_file(lines, flags, tmp_path):
    (file := tmp_path / "input").write_bytes(data := ("\ufeff" + "\r\n".join(lines) + "\r\n").encode())
    arguments = ["parse", "-m", str(TINY_BUNDLE), *flags.split()]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*UDBOX, *arguments], bufsize=0, **pipes) as process:
        output = ""
        while data:  # each write goes on into the next line
            end = data.index(b"\r\n") + 5
            process.stdin.write(data[:end])
            output, data = output + answer(process), data[end:]
        assert process.communicate()[0] == b"" and process.returncode == 0
    assert output == udbox(*arguments, file).stdout


@pytest.mark.slow
def test_a_pipe_may_still_be_packed_or_all_bad():
    arguments = ["parse", "-m", TINY_BUNDLE, "--from", "jsonl", "--skip-bad-records"]
    assert udbox(*arguments, stdin=gzip.compress("\n".join(RECORDS).encode())).stdout.count("# newdoc") == 3
    assert "<stdin>:1: every record is bad" in udbox(*arguments, stdin="a\nb\n", status=2).stderr


@pytest.mark.parametrize("seed", range(20))
def test_bursts_are_whole_lines_and_know_their_place(seed):
    chance = random.Random(seed)
    blocks = ["".join(chance.choices(["a", " ", "\n", "\r\n"], k=chance.randrange(4))) for _ in range(60)]
    seen = ""
    for place, burst in bursts(iter(blocks), START, 1000):
        assert (place.line, place.offset, seen[-1:] in "\n") == (seen.count("\n") + 1, len(seen), True)
        seen += "".join(burst)
    assert seen == "".join(blocks)


def test_an_endless_line_is_refused_without_being_held():
    _, burst = next(bursts(iter(lambda: "a" * 10, None), START, 100))
    with pytest.raises(InputError, match="longer than the limit"):
        next(TextSource.of_blocks(burst, "pipe").lines(100))
