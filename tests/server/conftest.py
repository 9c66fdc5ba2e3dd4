import pytest

from service import serving
from support import copy_bundle


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It has every shipped model. In its current folder are two bundles that no client may reach."""
    folder = tmp_path_factory.mktemp("server")
    for name in ("de", "private"):
        copy_bundle(folder / name, training_data={"sentences": 1, "licence": "private"})
    with serving(folder, "--jobs", 2) as running:
        yield running
