# The routing table of the image that Dockerfile builds.
systems:
  spacy:
    command: [/opt/spacy/bin/python, with_spacy.py, en_core_web_sm, "{input}", "{output}"]
    reads: raw
    treebanks: [en]
