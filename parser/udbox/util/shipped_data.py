"""Where the shipped `models` and `metadata` folders are: in the wheel, or at the top of a checkout."""

import os
from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

MODELS = _ROOT / "models"
METADATA = _ROOT / "metadata"
RESTRICTED_PACKAGE = "udbox_models_restricted"


def model_folders() -> list[Path]:
    """The shipped models, then the restricted ones if their distribution is installed."""
    restricted = find_spec(RESTRICTED_PACKAGE)
    places = (restricted and restricted.submodule_search_locations) or []
    return [MODELS, *(Path(place, "models") for place in places)]


def cached_models() -> Path:
    """Where `udbox download` writes unless it is told otherwise."""
    return Path(os.environ.get("XDG_CACHE_HOME") or "~/.cache", "udbox", "models").expanduser()
