"""The network of `best`, in the `models` folder beside this file. udbox finds it by itself."""
