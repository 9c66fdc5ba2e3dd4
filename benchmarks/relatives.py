"""A relative's model beside `xx`, on the dev set of a language that neither was trained on.

relatives.py UD ca:es_gsd.current gl:pt
"""

import argparse
import tempfile
from pathlib import Path

from measuring import UDBOX, measure, read_bytes, treebank_file, udtools_scores


def las(ud: Path, code: str, model: str, suffix: str) -> float:
    with tempfile.TemporaryDirectory() as name:
        source, output = Path(name, f"in.{suffix}"), Path(name, "out.conllu")
        source.write_bytes(read_bytes(treebank_file(ud, code, f"dev.{suffix}")))
        measure(*UDBOX, "parse", "--model", model, "--conventions", "2017", "--output", output, source)
        return udtools_scores(treebank_file(ud, code, "dev.conllu"), output)["LAS"]


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path)
    cli.add_argument("pairs", nargs="+", metavar="CODE:MODEL")
    arguments = cli.parse_args()
    for code, relative in (pair.split(":") for pair in arguments.pairs):
        for start, suffix in (("raw text", "txt"), ("gold tags", "conllu")):
            scores = (f"{model} {las(arguments.ud, code, model, suffix):.2f}" for model in (relative, "xx"))
            print(f"{code}, {start}: {', '.join(scores)}", flush=True)


if __name__ == "__main__":
    main()
