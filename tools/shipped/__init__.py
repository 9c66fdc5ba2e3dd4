"""Building the bundles in models/, for scripts/build-models."""
