"""The registry of models, and the rules that choose among them."""
