"""Where the shipped `models` and `metadata` folders are: in the wheel, or at the top of a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]
_ROOT = _PACKAGE / "shipped" if (_PACKAGE / "shipped").is_dir() else _PACKAGE.parents[1]

MODELS = _ROOT / "models"
METADATA = _ROOT / "metadata"
