"""The encoder's arithmetic for a word, its speed, and the peak of this CPU (x86-64, with a C compiler)."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np

from measuring import treebank_file
from udbox.encoders.bilstm import ENCODER_FILE
from udbox.features.lexicon import Lexicon
from udbox.formats.conllu import read_treebank
from udbox.nn.batching import batches
from udbox.nn.runtime.layers import INSTRUCTION_SETS, ROWS_PER_TILE, Dense, Rows
from udbox.nn.weights import read_arrays
from udbox.parsers.covington.parser import LEXICON_FILE, CovingtonParser
from udbox.pipeline import BATCH_WORDS
from udbox.routing.choice import choose_model
from udbox.taggers.tagger import TAGGER_FILE


def least_seconds(work) -> float:
    def seconds() -> float:
        start = time.process_time()
        work()
        return time.process_time() - start

    return min(seconds() for _ in range(10))


def peak() -> float:
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "peak")
        subprocess.run(
            ["cc", "-O2", "-march=native", "-o", program, Path(__file__).with_name("peak.c")], check=True
        )
        return float(subprocess.check_output([program]))


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("ud", type=Path, help="a folder of treebanks")
    sentences = read_treebank(treebank_file(cli.parse_args().ud, "en", "dev.conllu"))
    files = choose_model("en").bundle.parser_files()
    arrays = read_arrays(files[ENCODER_FILE])
    products = sum(
        each.size
        for name, each in arrays.items()
        if name.startswith(("lstm", "projection")) and each.ndim == 2
    )
    tagger = sum(each.size for each in read_arrays(files[TAGGER_FILE]).values() if each.ndim == 2)
    print(f"multiply-adds a word: the encoder {products:,}, the tagger {tagger:,}")

    parser, encoded = CovingtonParser(files), Lexicon.from_json(files[LEXICON_FILE]).encode(sentences)
    in_turn = list(batches(encoded.lengths, np.argsort(encoded.lengths), BATCH_WORDS, ROWS_PER_TILE))
    seconds = least_seconds(
        lambda: [len(parser.encode(encoded.ids[each.words], each, tag=False)) for each in in_turn]
    )
    speed, limit = len(encoded.ids) / seconds, peak()
    print(f"this CPU's peak: {limit / 1e9:.0f} billion a second, or {limit / products:,.0f} words")
    print(f"the encoder: {speed:,.0f} words a second, {speed * products / limit:.0%} of the peak")
    weights, scales = arrays["projection.table"], arrays["projection.scales"]
    inputs = np.ones((BATCH_WORDS, weights.shape[1]), np.float32)
    for name in INSTRUCTION_SETS:
        layer = Dense(weights, scales, instructions=name)
        rate = BATCH_WORDS * weights.size / least_seconds(lambda layer=layer: layer(Rows(inputs)))
        print(f"its last product alone, with {name}: {rate / 1e9:.0f} billion a second")


if __name__ == "__main__":
    main()
