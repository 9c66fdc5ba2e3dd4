"""chain.py INPUT OUTPUT: a baseline that attaches each word of a CoNLL-U file to the word before it."""

import sys
from pathlib import Path

rows = [line.split("\t") for line in Path(sys.argv[1]).read_text("utf-8").split("\n")]
for row in (row for row in rows if row[0].isdigit()):
    row[6:8] = str(int(row[0]) - 1), "root" if row[0] == "1" else "dep"
Path(sys.argv[2]).write_text("\n".join(map("\t".join, rows)), "utf-8")
