"""The one place for the version. `--resume` and a cluster's workers are checked against it."""

__version__ = "0.3.0"
