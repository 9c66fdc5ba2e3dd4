"""CoNLL-U with its trees taken out, line by line, so that a sentence of any size takes little memory."""

from collections.abc import Iterator

from udbox.formats.conllu import unindented
from udbox.formats.misc import CONFIDENCE, with_misc
from udbox.formats.plus import COLUMN_NAMES, HEADER
from udbox.util.files import TextSource

_OF_THE_TREE = ("HEAD", "DEPREL", "DEPS")


def without_trees(source: TextSource) -> Iterator[str]:
    """Lines with their newlines. Empty nodes and confidences go too, as they belong to the tree."""
    names = list(COLUMN_NAMES)
    for line in source.lines():
        line = unindented(line.removeprefix("\ufeff"))
        if header := HEADER.match(line):
            names = header[1].upper().split()
        if line.startswith("#") or not line.strip():
            yield line + "\n"
            continue
        row = dict(zip(names, line.split("\t"), strict=False))
        row |= {name: "_" for name in _OF_THE_TREE if name in row}
        if CONFIDENCE in row.get("MISC", ""):
            row["MISC"] = with_misc(row["MISC"], CONFIDENCE, None)
        if "." not in row.get("ID", ""):
            yield "\t".join(row.values()) + "\n"
