import os

import pytest

from installing import ENVIRONMENT
from support import TINY_BUNDLES, TRUTH, conllu, sentences_of, toy_treebank

for variable in (
    "UDBOX_MODELS",
    "UDBOX_ENCODERS",
    "inputDataset",
    "outputDir",
    "TIRA_INPUT_DATASET",
    "TIRA_OUTPUT_DIR",
):
    os.environ.pop(variable, None)

# Most of their tests train a model, which takes seconds.
SLOW_FILES = {"test_best.py", "test_dinn.py", "test_prepare.py", "test_train.py", "test_transfer.py"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.name in SLOW_FILES:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    """What the user has downloaded must not change a result, nor a test write there."""
    os.environ["XDG_CACHE_HOME"] = ENVIRONMENT["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def toy_files(tmp_path_factory):
    """The toy language's training and dev files."""
    folder = tmp_path_factory.mktemp("toy")
    for name, count, seed in (("train", 150, 1), ("dev", 40, 2)):
        (folder / f"{name}.conllu").write_text(conllu(toy_treebank(count, seed)))
    return folder / "train.conllu", folder / "dev.conllu"


@pytest.fixture
def english():
    return sentences_of((TRUTH / "en.conllu").read_text() + (TRUTH / "en_pud.conllu").read_text())


@pytest.fixture(scope="session", params=TINY_BUNDLES)
def tiny_bundle(request):
    """One of each kind of parser."""
    return TINY_BUNDLES[request.param]
