"""Training one bundle for several treebanks."""
