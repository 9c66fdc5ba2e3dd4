# Which model answers which test set. Copy this file, change it, and pass it as --routing FILE;
# a key that your copy leaves out keeps the value below. `udbox route` shows the result.

# For a set with no model of its own, such as a PUD set, the language's treebank to try first:
#   most-data    the one whose model saw most words. The unsuffixed treebank keeps first place unless its
#                model saw no training set and another saw over twice as much
#   unsuffixed   always the unsuffixed one
#   largest      the largest in 2017, as in BIST-Covington's official run
policy: most-data

# `2017` or `current`: UD 2.0's annotation or today's, where a language has models of both.
# Left empty, it is today's, but for a task that notes no release after 2.2. --conventions overrides it.
conventions:

# Test set: model name. A pin comes before every rule.
#   pins:
#     en_pud: en_lines
pins: {}

# Language: its relatives, nearest first, for when it has no model. Each line overrides those of
# relatives.yaml, and an empty list sends the language to the default models.
#   relatives:
#     mt: [it]
#     hi: []
relatives: {}

# The default models, in order: for a language with no model and no relative, and for a set whose own
# models have all failed. Those that are not installed are passed over.
fallback: [xx, en]

# Which parser wins when several models in one folder match a rule.
parsers: [covington, dinn, udpipe]

# The RAM budget of a model that `budgets` does not name. --memory overrides both.
memory: 1GiB

# Model name: RAM budget.
#   budgets:
#     en: 300MiB
budgets: {}

# Other people's parsers, by name. A name can be used in `pins`, `fallback` and `budgets`.
#   systems:
#     theirs:
#       command: [python, parse.py, --lang, "{lcode}", "{input}", "{output}"]   # a list: no shell
#       reads: psegmor        # raw, psegmor, udpipe or task
#       treebanks: [de, fr]   # optional: routed by the usual rules, ahead of bundles
#       writable: [cache]     # optional, like sockets, devices, network and temporary: see docs/reference/systems.md
systems: {}
