"""Where the shipped `models` and `metadata` folders are: in the wheel, or at the top of a checkout."""

import os
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

MODELS = _ROOT / "models"
METADATA = _ROOT / "metadata"
MODEL_PACKAGES = ("udbox_models_best", "udbox_models_restricted")


def model_folders() -> list[Path]:
    """The shipped models, then those of the other distributions that are installed."""
    found = filter(None, map(find_spec, MODEL_PACKAGES))
    return [
        MODELS,
        *(Path(place, "models") for each in found for place in each.submodule_search_locations or []),
    ]


def cached_models() -> Path:
    """Where `udbox download` writes unless it is told otherwise."""
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "udbox", "models").expanduser()
