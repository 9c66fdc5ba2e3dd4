"""Neural networks: `runtime` runs them, and `training` learns their weights."""

RESTORE = "copy the bundle again from its source, or retrain it"  # the remedy for a damaged model
