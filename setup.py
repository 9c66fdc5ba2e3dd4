"""What pyproject.toml cannot say: the Cython modules, and the data that the wheel carries."""

import shutil
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup
from setuptools.command.build_py import build_py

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
            for folder in ("models", "metadata"):
                shutil.copytree(folder, shipped / folder)


extensions = [
    Extension(
        ".".join(path.with_suffix("").parts[1:]),
        [str(path)],
        include_dirs=[str(KERNELS)],
        depends=[str(header) for header in KERNELS.glob("*.h")],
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
    cmdclass={"build_py": BuildWithShippedData},
)
