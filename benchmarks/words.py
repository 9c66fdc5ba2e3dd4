"""Words F1 from raw text of a segmenter alone, trained as `udbox train` does it, with UD's own scorer.

words.py zh_gsdsimp WORK TRAIN --dev DEV --word-list FILE

With no DEV, the end of TRAIN is held out. UDPipe's tokenizer gets a short training, and is kept in WORK.
The held-out sentences also choose among the second stage's five votes, and whether clitics are split.
"""

import argparse
import time
from pathlib import Path

from measuring import udtools_scores
from udbox.formats.conllu import read_trees
from udbox.segmenters.folding import Spelling
from udbox.segmenters.refiner import NETWORK_FILE, TREEBANK_FILE
from udbox.segmenters.segmenter import build_segmenter
from udbox.segmenters.tokenizer import load_tokenizer
from udbox.segmenters.training import gru
from udbox.segmenters.training.refiner_learner import train_refiner
from udbox.segmenters.training.rule_files import rule_files
from udbox.segmenters.training.scores import running_text
from udbox.segmenters.training.udpipe_weights import with_weights
from udbox.segmenters.training.word_counts import read_word_counts
from udbox.segmenters.word_list import WORD_LIST_FILE, word_list_file
from udbox.training.udpipe import untrained_tokenizer


def write_flat(path: Path, sentences: list) -> Path:
    """The scorer wants trees."""
    for word in (word for sentence in sentences for word in sentence.words):
        word[6:9] = ("0", "root", "_") if word[0] == "1" else ("1", "dep", "_")
    path.write_text("".join(each.to_conllu() for each in sentences), encoding="utf-8")
    return path


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("code")
    for name in ("work", "train"):
        parser.add_argument(name, type=Path)
    parser.add_argument("--dev", type=Path)
    parser.add_argument("--held-out", type=float, default=0.2, help="the share of TRAIN, with no DEV")
    parser.add_argument("--word-list", type=Path)
    parser.add_argument(
        "--relatives", type=Path, nargs="*", default=[], help="the language's other treebanks"
    )
    parser.add_argument("--steps", type=int, default=400, help="of the tokenizer")
    parser.add_argument("--epochs", type=int, default=0, help="of the second stage")
    parser.add_argument("--device", default="cpu")
    arguments = parser.parse_args()
    work, language = arguments.work / arguments.code, arguments.code.partition("_")[0]
    work.mkdir(parents=True, exist_ok=True)
    train = list(read_trees(arguments.train))
    cut = len(train) if arguments.dev else round(len(train) * (1 - arguments.held_out))
    train, dev = train[:cut], list(read_trees(arguments.dev)) if arguments.dev else train[cut:]
    fold = Spelling(language).sentence
    text, gold = list(map(running_text, dev)), write_flat(work / "gold.conllu", [each.copy() for each in dev])
    train, dev = list(map(fold, train)), list(map(fold, dev))
    if not (model := work / "udpipe.model").exists():
        (weights,) = gru.train_tokenizers([gru.encoded(train, 1)], 24, arguments.steps, 1, arguments.device)
        model.write_bytes(with_weights(untrained_tokenizer(train), weights))
    tokenize, files = load_tokenizer(model).tokenize, {}
    if arguments.word_list:
        files[WORD_LIST_FILE] = word_list_file(read_word_counts(arguments.word_list), language)
    if arguments.epochs:
        lists = [files.get(WORD_LIST_FILE)]
        refiner = train_refiner([train], [1], arguments.epochs, 1, arguments.device, word_lists=lists)
        files |= {NETWORK_FILE: refiner.network, TREEBANK_FILE: refiner.treebanks[0].to_json()}
    relatives = [fold(each) for path in arguments.relatives for each in read_trees(path)]
    kept, _ = rule_files(tokenize, files, train, dev, language=language, relatives=relatives)
    files = {name: data for name, data in files.items() if name != TREEBANK_FILE} | kept
    for name, data in files.items():
        (work / name).write_bytes(data)
    for name, used in (("the tokenizer alone", {}), (" ".join(sorted(files)), files)):
        segmenter, start = build_segmenter(used, tokenize, language=language), time.process_time()
        found = list(segmenter.segment(text))
        speed = sum(len(each.words) for each in found) / (time.process_time() - start)
        scores = udtools_scores(gold, write_flat(work / "found.conllu", found))
        print(f"{arguments.code}: Words {scores['Words']:.2f}, {speed:,.0f} words a CPU-second, with {name}")


if __name__ == "__main__":
    main()
