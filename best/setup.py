"""A wheel of some of ../models. It is built from a checkout, and has no source archive."""

import runpy

runpy.run_path("../build_support.py")["setup_models"]("best")
