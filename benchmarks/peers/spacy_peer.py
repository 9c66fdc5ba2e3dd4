"""spacy_peer.py MODEL conllu|text IN OUT: a spaCy model's tok2vec and parser, and for text its tagger too."""

import sys
from pathlib import Path

import spacy
from spacy.tokens import Doc

UNUSED = ["ner", "lemmatizer", "trainable_lemmatizer", "attribute_ruler", "senter"]

model, input_format, source, target = sys.argv[1:]
nlp = spacy.load(model, exclude=UNUSED + ["tagger", "morphologizer"] * (input_format == "conllu"))
blocks = Path(source).read_text("utf-8").strip("\n").split("\n\n")
if input_format == "conllu":
    rows = ([line.split("\t") for line in block.split("\n")] for block in blocks)
    inputs, batch = (Doc(nlp.vocab, [row[1] for row in each if row[0].isdigit()]) for each in rows), 128
else:
    inputs, batch = (block.replace("\n", " ") for block in blocks), 32
with Path(target).open("w", encoding="utf-8") as output:
    for document in nlp.pipe(inputs, batch_size=batch):
        for sentence in document.sents:
            before = sentence.start - 1
            for word in sentence:
                head = 0 if word.head.i == word.i else word.head.i - before
                tags = "\t".join(each or "_" for each in (word.pos_, word.tag_, str(word.morph)))
                output.write(
                    f"{word.i - before}\t{word.text}\t_\t{tags}\t{head}\t{word.dep_.lower()}\t_\t_\n"
                )
            output.write("\n")
