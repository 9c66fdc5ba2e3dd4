"""with_spacy.py MODEL INPUT OUTPUT: raw text to CoNLL-U. spaCy's English trees and labels are not UD's."""

import sys
from pathlib import Path

import spacy

model, source, target = sys.argv[1:]
nlp = spacy.load(model, exclude=["ner"])
# spaCy makes a token of any white space but a single space, and CoNLL-U has no place for one.
paragraphs = (" ".join(each.split()) for each in Path(source).read_text("utf-8").split("\n\n"))
with Path(target).open("w", encoding="utf-8") as output:
    for document in nlp.pipe(filter(None, paragraphs), batch_size=32):
        for sentence in document.sents:
            for number, word in enumerate(sentence, 1):
                is_root = word.head.i == word.i
                head, label = (0, "root") if is_root else (word.head.i - sentence.start + 1, word.dep_)
                columns = number, word.text, word.lemma_, word.pos_, word.tag_, str(word.morph), head, label
                print(*(str(column) or "_" for column in columns), "_", "_", sep="\t", file=output)
            print(file=output)
