"""`--rules current` against udtools on each treebank of a UD release, on a noised copy of its smallest set.

It also times the scorer's reader beside the pipeline's.
"""

import argparse
import random
import sys
import tempfile
import time
from pathlib import Path

import udbox
from measuring import udtools_scores
from udbox.formats.conllu import read_treebank
from udbox.formats.sentence import DEPREL, DEPS, FEATS, FORM, LEMMA, UPOS, XPOS, Sentence
from udbox.scoring.document import read_gold


def resegmented(sentence: Sentence, chance: random.Random) -> list[Sentence]:
    """The same text, with no unusual spaces or multiword tokens, and with some words and sentences cut."""
    forms = [part for token in sentence.tokens() for part in token[FORM].split() or [token[FORM]]]
    forms = [
        part for form in forms for part in ([form[0], form[1:]] if chance.random() < 0.1 else [form]) if part
    ]
    cut = chance.randrange(len(forms))
    parts = [Sentence.from_forms(part) for part in (forms[:cut], forms[cut:]) if part]
    for part in parts:
        part.set_tree(range(len(part.words)), ["nmod"] * len(part.words))
    return parts


def noised(sentence: Sentence, chance: random.Random) -> list[Sentence]:
    if chance.random() < 0.15:
        return resegmented(sentence, chance)
    for word in sentence.words:
        word[FEATS] = "|".join(reversed(word[FEATS].split("|")))
        for column in (LEMMA, UPOS, XPOS, FEATS, DEPREL, DEPS):
            if chance.random() < 0.1:
                word[column] = chance.choice(sentence.words)[column]
        if word[DEPS] != "_" and chance.random() < 0.1:
            word[DEPS] += ":subtype"
    return [sentence]


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("ud", type=Path)
    folders = sorted(path for path in cli.parse_args().ud.iterdir() if path.is_dir())
    chance, differing, words, seconds = random.Random(1), [], 0, [0.0, 0.0]
    for folder in folders:
        gold = min(folder.glob("*.conllu*"), key=lambda path: path.stat().st_size)
        start = time.process_time()
        words += len(read_gold(gold))
        middle = time.process_time()
        sentences = read_treebank(gold)
        seconds = [seconds[0] + middle - start, seconds[1] + time.process_time() - middle]
        with tempfile.NamedTemporaryFile("w", encoding="utf-8") as system:
            system.writelines(part.to_conllu() for each in sentences for part in noised(each, chance))
            system.flush()
            ours, theirs = (
                udbox.evaluate(gold, system.name, rules="current"),
                udtools_scores(gold, Path(system.name)),
            )
        differing += [
            (gold.name, metric) for metric, f1 in theirs.items() if abs(ours[metric].f1 - f1) > 1e-9
        ]
    print(f"{len(folders)} treebanks, {words:,} words; figures that differ: {differing or 'none'}")
    print("CPU-seconds to read: the scorer's reader {:.1f}, the pipeline's {:.1f}".format(*seconds))
    sys.exit(bool(differing))


if __name__ == "__main__":
    main()
