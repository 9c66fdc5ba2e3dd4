"""with_stanza.py LANGUAGE INPUT OUTPUT: raw text to CoNLL-U. Call stanza.download(LANGUAGE) once before."""

import sys
from pathlib import Path

import stanza
from stanza.utils.conll import CoNLL

language, source, target = sys.argv[1:]
# Stanza adds the mwt processor for the languages that need it.
nlp = stanza.Pipeline(language, processors="tokenize,pos,lemma,depparse", download_method=None, use_gpu=False)
line_break = "" if language in ("ja", "zh") else " "
paragraphs = Path(source).read_text("utf-8").strip().split("\n\n")
CoNLL.write_doc2conll(nlp("\n\n".join(each.replace("\n", line_break) for each in paragraphs)), target)
