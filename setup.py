"""What pyproject.toml cannot say: the Cython modules, and the data that the wheel carries."""

import os
import runpy
import shutil
import sys
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.command.sdist import sdist

copy_models = runpy.run_path("build_support.py")["copy_models"]

# No -march and no fused multiply-add: one wheel runs, and rounds alike, on every CPU.
# Python builds with -fwrapv, under which a loop over a[n + i] gathers its values one by one.
COMPILER_FLAGS = ["-O3", "-g0", "-fno-trapping-math", "-ffp-contract=off", "-fno-wrapv"]
KERNELS = Path("parser/udbox/nn/runtime")


class BuildWithShippedData(build_py):
    def run(self) -> None:
        super().run()
        if not self.editable_mode:
            shipped = Path(self.build_lib, "udbox", "shipped")
            shutil.rmtree(shipped, ignore_errors=True)
            shutil.copytree("metadata", shipped / "metadata")
            copy_models(shipped / "models", "main")


class SourceWithOpenModels(sdist):
    def make_release_tree(self, base_dir: str, files: list[str]) -> None:
        super().make_release_tree(base_dir, files)
        copy_models(Path(base_dir, "models"), "main")


class IncrementalBuild(build_ext):
    def finalize_options(self) -> None:
        super().finalize_options()
        self.parallel = self.parallel or os.cpu_count()
        if self.editable_mode:
            # pip names a new folder each time, which would compile every module at every install.
            self.build_lib = f"build/lib.{self.plat_name}-{sys.implementation.cache_tag}"


extensions = [
    Extension(
        ".".join(path.with_suffix("").parts[1:]),
        [str(path)],
        include_dirs=[str(KERNELS)],
        depends=[str(header) for folder in (KERNELS, path.parent) for header in folder.glob("*.h")],
        extra_compile_args=COMPILER_FLAGS,
    )
    for path in sorted(Path("parser").rglob("*.pyx"))
]
# Typed memory views are compiled once, into this module, instead of into each of the others.
SHARED_MODULE = "udbox._shared"
extensions.append(Extension(SHARED_MODULE, ["parser/udbox/_shared.c"], extra_compile_args=COMPILER_FLAGS))
directives = {"language_level": 3, "boundscheck": False, "wraparound": False, "cdivision": True}

setup(
    ext_modules=cythonize(
        extensions,
        include_path=["parser"],
        compiler_directives=directives,
        shared_utility_qualified_name=SHARED_MODULE,
    ),
    cmdclass={"build_ext": IncrementalBuild, "build_py": BuildWithShippedData, "sdist": SourceWithOpenModels},
)
