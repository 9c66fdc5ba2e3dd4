"""How often the segmenter's rules contradict a treebank, on every dev set that has raw text.

rules.py UD

It needs no model: each rule's decision is compared with the gold sentences and tokens.
"""

import argparse
import re
from collections import Counter
from itertools import accumulate, pairwise
from pathlib import Path

from measuring import treebank_file
from udbox.formats.conllu import read_conllu
from udbox.formats.list_items import MARKER
from udbox.formats.sentence import FORM
from udbox.formats.text import PARAGRAPH_END, SENTENCE_END, unwrapped
from udbox.segmenters.atoms import find_atoms
from udbox.util.files import TextSource


def size(text: str) -> int:
    return len("".join(text.split()))


def compare(ud: Path, code: str) -> Counter:
    gold = read_conllu(TextSource.open(treebank_file(ud, code, "dev.conllu")))
    sizes = [[size(token[FORM]) for token in sentence.tokens()] for sentence in gold]
    ends = set(accumulate(map(sum, sizes)))
    tokens = set(pairwise(accumulate((each for sentence in sizes for each in sentence), initial=0)))
    source = TextSource.open(treebank_file(ud, code, "dev.txt"))
    text = "".join(unwrapped(source, code.partition("_")[0], "lists"))
    counts: Counter = Counter()
    for end in accumulate(map(size, text.split(SENTENCE_END)[:-1])):
        counts["list items", end in ends] += 1
    stretches = re.split(f"[{PARAGRAPH_END}{SENTENCE_END}]", text)
    for stretch, start in zip(stretches, accumulate(map(size, stretches), initial=0), strict=False):
        if marker := MARKER.match(stretch):
            counts["markers kept with their items", start + size(marker[0]) not in ends] += 1
    done = offset = 0
    for start, end in find_atoms(text):
        done, offset = start, offset + size(text[done:start])
        counts["URLs, addresses and emoji", (offset, offset + end - start) in tokens] += 1
    return counts


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks: CODE/CODE-ud-dev.{conllu,txt}[.xz]")
    ud = cli.parse_args().ud
    codes = sorted(each.name for each in ud.iterdir() if treebank_file(ud, each.name, "dev.txt").exists())
    found = {code: compare(ud, code) for code in codes}
    for rule in ("list items", "markers kept with their items", "URLs, addresses and emoji"):
        right, wrong = (sum(counts[rule, agrees] for counts in found.values()) for agrees in (True, False))
        where = ", ".join(
            f"{code} {counts[rule, False]}" for code, counts in found.items() if counts[rule, False]
        )
        print(f"{rule}, {len(codes)} sets: {right} agree with the gold, {wrong} do not ({where})")


if __name__ == "__main__":
    main()
