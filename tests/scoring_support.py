"""What the tests of scoring share: hand-written rows, random analyses, and commands run in this process."""

import random

from click.testing import CliRunner

from support import conllu
from udbox.cli import udbox as commands
from udbox.formats.sentence import Sentence

LABELS = ["nsubj", "obj", "obl:tmod", "obl", "case", "det", "punct", "aux:pass", "conj", "neg"]


def saved(folder, **texts):
    for name, text in texts.items():
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return [folder / name for name in texts]


def rows(*specs):
    """Each spec is "ID FORM HEAD DEPREL", or a whole line if it has fewer parts."""
    lines = []
    for spec in specs:
        parts = spec.split(" ")
        lines.append("\t".join([*parts[:2], *"____", *parts[2:], *"__"]) if len(parts) == 4 else spec)
    return "\n".join(lines) + "\n"


def random_segmentation(text, chance, agreement):
    """Choices are seeded by position, so two segmentations make the same one with probability `agreement`."""

    def chooser(*key):
        return random.Random(f"{text}{key}") if chance.random() < agreement else chance

    cuts = [0, *(at for at in range(1, len(text)) if chooser("cut", at).random() < 0.45), len(text)]
    sentences, places = [Sentence([], [])], [[]]
    for start, end in zip(cuts, cuts[1:], strict=False):  # noqa: RUF007
        sentence, forms = sentences[-1], [text[start:end]]
        if (choose := chooser("split", start)).random() < 0.25:
            forms = choose.choices(["a", "b", "A", "ab", "ba"], k=choose.randint(2, 3))
            first = len(sentence.words) + 1
            sentence.rows.append([f"{first}-{first + len(forms) - 1}", text[start:end], *"________"])
        for index, form in enumerate(forms):
            choose = chooser("tags", start, index)
            tags = [
                choose.choice(each)
                for each in (
                    "x_",
                    "NNV",
                    "PQ",
                    ["_", "Case=A|Odd=1", "Case=A", "Case=B", "Mood=C|Case=A", "Case=A|Mood=C"],
                )
            ]
            sentence.rows.append(
                [str(len(sentence.words) + 1), form, *tags, "_", choose.choice(LABELS), "_", "_"]
            )
            sentence.words.append(sentence.rows[-1])
            places[-1].append((start, index))
        if end < len(text) and chooser("stop", end).random() < 0.2:
            sentences.append(Sentence([], []))
            places.append([])
    for sentence, own_places in zip(sentences, places, strict=True):
        for number, (word, place) in enumerate(zip(sentence.words, own_places, strict=True)):
            word[6] = str(max(number - chooser("head", place).randrange(2), min(number, 1)))
            word[8] = chooser("deps", place).choice(["_", f"{word[6]}:{word[7]}", "0:obl:in|1:obl:on|1.1:x"])
    return conllu(sentences)


def noised(sentences, share, seed):
    chance, copies = random.Random(seed), [sentence.copy() for sentence in sentences]
    for word in (word for sentence in copies for word in sentence.words):
        word[7] = "dep" if chance.random() < share else word[7]
    return conllu(copies)


def command(*arguments, status=0):
    """As support.udbox, without a process's start-up. An error that the command raises goes on up."""
    done = CliRunner().invoke(
        commands, list(map(str, arguments)), standalone_mode=False, catch_exceptions=False
    )
    assert (done.return_value or 0) == status, done.output
    return done
