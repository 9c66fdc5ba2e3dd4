"""Making the control characters in users' text visible, so that they cannot act on what is around them."""

import re

# C0 and C1 controls, line and paragraph separators, bidi overrides and isolates, and half surrogates.
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: str) -> str:
    """The text with each control character written as its escape, such as \\x1b or \\u202e."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)
