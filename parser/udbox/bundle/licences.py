"""Which licences let a bundle into the main wheel. The build runs this file alone, so it imports no udbox."""

import re

_OPEN = re.compile(r"(CC[ -]BY(-SA)?|CC0)([ -]\d\.\d)?|PD|public domain", re.IGNORECASE)


def is_open(licence: str | None) -> bool:
    """True for CC BY, CC BY-SA, CC0 and the public domain. Any other licence, or none, is restricted."""
    return bool(_OPEN.fullmatch((licence or "").strip()))
