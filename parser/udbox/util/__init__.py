"""Files, YAML, sizes, errors and the version."""
