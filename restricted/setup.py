"""The restricted bundles of ../models, as a wheel. It is built from a checkout, and has no source archive."""

import runpy
from pathlib import Path

from setuptools import setup
from setuptools.command.build_py import build_py

support = runpy.run_path("../build_support.py")


class BuildWithModels(build_py):
    def run(self) -> None:
        super().run()
        support["copy_models"](Path(self.build_lib, "udbox_models_restricted", "models"), restricted=True)


setup(version=support["VERSION"], cmdclass={"build_py": BuildWithModels})
