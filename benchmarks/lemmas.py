"""Lemmas and tags of shipped models on the held-out end of their dev sets, with gold words.

lemmas.py UD_CURRENT de_gsd fi_tdt                     as shipped, and with tags.json made anew
lemmas.py UD_CURRENT de_gsd --dictionaries TEXT WORK   and with the dictionary that an open bundle gets
lemmas.py UD_CURRENT da_ddt --train                    tags.json learns from the training set too

No network is trained. The errors are the UD validator's, of a feature that the UPOS may not have.
"""

import argparse
import io
import re
import sys
from collections import defaultdict
from pathlib import Path
from statistics import mean

from udtools import Validator

from udbox.bundle.licences import SHARE_ALIKE
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import text_key
from udbox.features.stored import Stored, Words
from udbox.formats.sentence import FEATS, LEMMA, UPOS, Sentence
from udbox.parsers import load_parser
from udbox.pipeline import BATCH_WORDS
from udbox.taggers.dictionary import DICTIONARY_FILE
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import TAG_SET_FILE
from udbox.training.sentences import held_out_start, read_gold

MODELS = Path(__file__).resolve().parents[1] / "models"
COLUMNS = {"Lemmas": slice(LEMMA, UPOS), "UPOS": slice(UPOS, UPOS + 1), "AllTags": slice(UPOS, FEATS + 1)}


def feature_errors(sentences: list[Sentence], language: str) -> int:
    text = io.StringIO("".join(each.to_conllu() for each in sentences))
    Validator(lang=language, level=4, output=(log := io.StringIO())).validate_file_handle(text)
    return len(re.findall(r"feature-(?:value-)?upos-not-permitted", log.getvalue()))


def tagged(files: dict[str, bytes], gold: list[Sentence]) -> list[Sentence]:
    copies = [each.copy() for each in gold]
    for each, tree in zip(
        copies, load_parser("covington", files).parse(gold, BATCH_WORDS, True), strict=True
    ):
        for word, analysis in zip(each.words, tree.analyses, strict=True):
            word[LEMMA : FEATS + 1] = analysis
    return copies


def accuracy(gold: list[Sentence], ours: list[Sentence], columns: slice) -> float:
    pairs = (zip(one.words, other.words, strict=True) for one, other in zip(gold, ours, strict=True))
    return 100 * mean(one[columns] == other[columns] for each in pairs for one, other in each)


def variants(code: str, own: Stored, dictionaries: list[Path] | None) -> dict[str, dict[str, bytes]]:
    key = f"{code}.current"
    bundles = (Bundle.open(each.parent) for each in sorted(MODELS.glob("*/model.yaml")))
    bundle = next(each for each in bundles if key in each.treebanks and not each.manifest.encoder)
    files = bundle.for_treebank(key).parser_files()
    tag_set = TagSet.from_json(files[TAG_SET_FILE]).with_lemmas_of(Words(own))
    found = {"as shipped": files, "made anew": files | {TAG_SET_FILE: tag_set.to_json()}}
    if dictionaries:
        found["dictionary"] = dict(found["made anew"])
        sys.path.insert(0, str(MODELS.with_name("tools")))
        from shipped.dictionaries import dictionary_for

        if source := dictionary_for(code, SHARE_ALIKE, *dictionaries):
            dictionary = source.beside(tag_set.lemmatiser.tables, Words(own))
            found["dictionary"][DICTIONARY_FILE] = dictionary.to_json()
    return found


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="today's treebanks: UD_NAME/CODE-ud-dev.conllu[.xz]")
    cli.add_argument("codes", nargs="+", metavar="CODE")
    cli.add_argument("--dictionaries", type=Path, nargs=2, help="the folder of raw text, and one to work in")
    cli.add_argument("--train", action="store_true")
    cli.add_argument("--validate", action="store_true", help="count the validator's errors too")
    arguments, scores = cli.parse_args(), defaultdict(list)
    for code in arguments.codes:
        dev = read_gold(next(arguments.ud.glob(f"*/{code}-ud-dev.conllu*")), code)
        own, gold = dev[: held_out_start(dev)], list(dev[held_out_start(dev) :])
        for path in arguments.ud.glob(f"*/{code}-ud-train.conllu*") if arguments.train else ():
            barred = set(map(text_key, gold))
            own = Stored.joined(
                [own, Stored.of(each for each in read_gold(path, code) if text_key(each) not in barred)]
            )
        language = code.partition("_")[0]
        for name, files in variants(code, own, arguments.dictionaries).items():
            ours = tagged(files, gold)
            scores[name].append([accuracy(gold, ours, columns) for columns in COLUMNS.values()])
            line = ", ".join(map("{} {:.2f}".format, COLUMNS, scores[name][-1]))
            if arguments.validate:
                line += f", {feature_errors(ours, language)} errors (gold {feature_errors(gold, language)})"
            print(f"{code:13} {name:11} {line}", flush=True)
    for name, rows in scores.items():
        print(
            f"{'mean':13} {name:11}",
            ", ".join(map("{} {:.2f}".format, COLUMNS, map(mean, zip(*rows, strict=True)))),
        )


if __name__ == "__main__":
    main()
