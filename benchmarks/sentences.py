"""Sentences and Words F1 of the shipped segmenters, with no tagging or parsing.

sentences.py ud UD de_gsd.current fi      each treebank's dev set, under any folder of UD
sentences.py ud UD nl_alpino.current --part train
sentences.py text TEXT de ru              the lines that tools/sentence_cues.py leaves out, in paragraphs
sentences.py text TEXT de --layout headings

Most shipped models were trained on most of their dev sets, and none on TEXT. Its lines are not all single
sentences, so no segmenter can reach 100 there. With `headings`, each paragraph has a short line without its
stop above it; with `wrapped`, paragraphs are wrapped at 50 or 72 columns.
"""

import argparse
import lzma
import random
import textwrap
from itertools import accumulate, islice, pairwise
from pathlib import Path
from statistics import fmean

from udbox.api.parsing import open_pipeline
from udbox.formats.conllu import read_conllu
from udbox.formats.text import UNSPACED_LANGUAGES
from udbox.segmenters.training.scores import segmentation_scores
from udbox.util.files import TextSource

HELD_OUT = 10  # as in tools/sentence_cues.py
PARAGRAPH, MOST = 5, 1500  # sentences
STOPS = tuple(".?!。？！।؟۔։")


def treebank_scores(ud: Path, key: str, part: str) -> list[float]:
    code = key.removesuffix(".current")
    path = next(ud.glob(f"*/{code}-ud-{part}.conllu*"))
    gold = list(islice(read_conllu(TextSource.open(path)), MOST))
    pipeline = open_pipeline(key, [], None, "2017" if key == code else None, None)
    scores = segmentation_scores(pipeline.segmenter, gold)
    return [scores["sentences"], scores["words"]]


def held_out_paragraphs(folder: Path) -> list[list[str]]:
    """Only lines that end in a stop."""
    texts = (lzma.decompress(path.read_bytes()).decode().splitlines() for path in sorted(folder.glob("*.xz")))
    lines = [line for text in texts for line in text[HELD_OUT - 1 :: HELD_OUT] if line.endswith(STOPS)]
    random.Random(1).shuffle(lines)
    return [lines[at : at + PARAGRAPH] for at in range(0, min(len(lines), MOST), PARAGRAPH)]


def text_scores(text: Path, language: str, layout: str) -> list[float]:
    space, gold, written = "" if language in UNSPACED_LANGUAGES else " ", [], []
    for number, lines in enumerate(held_out_paragraphs(text / language)):
        body = space.join(lines)
        if layout == "headings":
            heading, *rest = sorted(lines, key=lambda each: each != min(lines, key=len))
            lines, body = [heading[:-1], *rest], f"{heading[:-1]}\n{space.join(rest)}"
        elif layout == "wrapped":
            body = textwrap.fill(body, (50, 72)[number % 2], break_on_hyphens=False)
        gold += lines
        written.append(body)
    found = open_pipeline(language, [], None, None, None).read(TextSource.of("\n\n".join(written)), "text")
    ours, theirs = (
        set(pairwise(accumulate((len("".join(each.split())) for each in side), initial=0)))
        for side in ([each.text() for each in found], gold)
    )
    return [200 * len(ours & theirs) / (len(ours) + len(theirs))]


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("kind", choices=["ud", "text"])
    cli.add_argument("folder", type=Path)
    cli.add_argument("names", nargs="+", metavar="NAME")
    cli.add_argument("--part", default="dev", choices=["dev", "train"])
    cli.add_argument("--layout", default="plain", choices=["plain", "headings", "wrapped"])
    arguments, rows = cli.parse_args(), []
    print(f"{'':22} Sentences" + "     Words" * (arguments.kind == "ud"))
    for name in arguments.names:
        if arguments.kind == "ud":
            rows.append(treebank_scores(arguments.folder, name, arguments.part))
        else:
            rows.append(text_scores(arguments.folder, name, arguments.layout))
        print(f"{name:22}" + "".join(f"{each:10.2f}" for each in rows[-1]), flush=True)
    print(f"{'mean':22}" + "".join(f"{fmean(column):10.2f}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
