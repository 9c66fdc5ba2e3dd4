"""The restricted bundles, in the `models` folder beside this file. udbox finds them by itself."""
