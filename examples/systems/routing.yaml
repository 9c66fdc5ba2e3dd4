# Other people's parsers, for `udbox run` and `udbox bench`: see docs/reference/systems.md.
# Each command runs in this folder. Keep the systems that you have, and put their models here.
systems:
  udpipe:  # UDPipe 1's own program, on standard input and output
    command: [udpipe, --tokenize, --tag, --parse, --immediate, "{code}.udpipe"]
    reads: raw
  udpipe-py:  # the same through its Python bindings, which udbox installs
    command: [python, with_udpipe.py, "{code}.udpipe"]
    reads: raw
  spacy:
    command: [python, with_spacy.py, en_core_web_sm, "{input}", "{output}"]
    reads: raw
    treebanks: [en]
  stanza:
    command: [python, with_stanza.py, "{code}", "{input}", "{output}"]
    reads: raw
budgets: {stanza: 4GiB}
