"""Parsing inputs in pieces and in several processes, and many files into a folder."""
