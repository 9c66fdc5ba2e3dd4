"""Neural networks: `runtime` runs them, and `training` learns their weights."""
