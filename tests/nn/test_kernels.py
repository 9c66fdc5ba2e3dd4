"""The C kernels give the same bits with every compiler, and on emulated CPUs of both kinds."""

import platform
import re
import shutil
import subprocess

import pytest

from support import ROOT

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(
        (platform.system(), platform.machine()) != ("Linux", "x86_64"), reason="needs Linux on x86-64"
    ),
]

FLAGS = re.findall(r'"(-[Of][\w=-]+)"', (ROOT / "setup.py").read_text("utf-8"))
ARM_COMPILERS = {"gcc": ["aarch64-linux-gnu-gcc"], "clang": ["clang", "--target=aarch64-linux-gnu"]}


def needs(*programs):
    if missing := [name for name in programs if not shutil.which(name)]:
        pytest.skip(f"needs {' and '.join(missing)}")


def built(folder, *compiler):
    needs(compiler[0])
    sources = ["-I", ROOT / "parser/udbox/nn/runtime", ROOT / "tests/kernels.c"]
    subprocess.run([*compiler, *FLAGS, *sources, "-lm", "-o", folder / "kernels"], check=True)
    return folder / "kernels"


def hashes(*command):
    """By instruction set."""
    lines = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()
    return dict(map(str.split, lines))


@pytest.fixture(scope="module")
def native(tmp_path_factory):
    return built(tmp_path_factory.mktemp("native"), "cc")


@pytest.fixture(scope="module")
def expected(native):
    return hashes(native)["portable"]


def test_every_instruction_set_of_this_cpu_gives_the_same_bits(native, expected):
    assert "-ffp-contract=off" in FLAGS
    assert set(hashes(native).values()) == {expected}


@pytest.mark.parametrize("compiler", ["gcc-11", "clang"])
def test_other_compilers_give_the_same_bits(compiler, native, tmp_path):
    assert hashes(built(tmp_path, compiler)) == hashes(native)


@pytest.mark.parametrize(("cpu", "sets"), [("Nehalem", ["portable"]), ("Haswell", ["avx2", "portable"])])
def test_older_x86_cpus_give_the_same_bits(cpu, sets, native, expected):
    needs("qemu-x86_64")
    assert hashes("qemu-x86_64", "-cpu", cpu, native) == dict.fromkeys(sets, expected)


@pytest.mark.parametrize("compiler", ARM_COMPILERS.values(), ids=ARM_COMPILERS)
def test_arm_cpus_with_and_without_dot_products_give_the_same_bits(compiler, expected, tmp_path):
    needs("qemu-aarch64", "aarch64-linux-gnu-gcc")
    program = built(tmp_path, *compiler, "-static")
    for cpu, sets in (
        ("cortex-a53", ["neon", "portable"]),
        ("neoverse-n1", ["neon-dot", "neon", "portable"]),
    ):
        assert hashes("qemu-aarch64", "-cpu", cpu, program) == dict.fromkeys(sets, expected)
