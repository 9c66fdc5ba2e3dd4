"""with_stanza.py CODE INPUT OUTPUT: raw text to CoNLL-U. Call stanza.download for the language first."""

import sys
from pathlib import Path

import stanza
from stanza.utils.conll import CoNLL

# To Stanza, zh is simplified Chinese and no is Bokmål. UD's zh and most of its treebanks are traditional.
SIMPLIFIED = ("zh_gsdsimp", "zh_cfl", "zh_beginner", "zh_patentchar")
code, source, target = sys.argv[1:]
language = "nn" if code.startswith("no_nynorsk") else code.partition("_")[0]
if language == "zh":
    language = "zh-hans" if code in SIMPLIFIED else "zh-hant"
# Stanza adds the mwt processor for the languages that need it.
nlp = stanza.Pipeline(language, processors="tokenize,pos,lemma,depparse", download_method=None, use_gpu=False)
line_break = "" if language in ("ja", "lzh", "zh-hans", "zh-hant") else " "
paragraphs = Path(source).read_text("utf-8").strip().split("\n\n")
CoNLL.write_doc2conll(nlp("\n\n".join(each.replace("\n", line_break) for each in paragraphs)), target)
