"""Whether an export computes what a network was trained on.

Checksums cannot say, since another machine or library may round a few weights the other way.
"""

from pathlib import Path

import numpy as np

from udbox.formats.sentence import Sentence
from udbox.nn.runtime.pretrained.encoder import Encoder
from udbox.nn.weights import Floats, checked, read_arrays, write_arrays

_LARGEST_ERROR = 0.25  # of a word's vector, as a share of how far words lie from their mean
_TEXTS = (
    "The old keeper counted 14 boats before the fog came in .",
    "Wer hat gestern den Schlüssel für das Tor mitgenommen ?",
    "Ніхто не знав , чому річка змінила русло .",
    "बच्चे शाम को नदी के किनारे खेल रहे थे ।",
    "وصل القطار إلى المدينة قبل الفجر .",
    "明日 の 朝 、 港 で 会い ましょ う 。",
)


def check_file(encoder: Path) -> bytes:
    return write_arrays({"vectors": _vectors(encoder).astype(np.float16)})


def is_right(encoder: Path, data: bytes) -> bool:
    """`data` is another export's `check_file`."""
    found = _vectors(encoder)
    expected = checked(read_arrays(data), "vectors", np.float16, len(found), None).astype(np.float32)
    if found.shape != expected.shape:
        return False
    spread = expected.std(axis=0) + 1e-3  # or a few large channels would decide
    return bool(np.sqrt((((found - expected) / spread) ** 2).mean(axis=1)).max() <= _LARGEST_ERROR)


def _vectors(encoder: Path) -> Floats:
    sentences = [Sentence.from_forms(text.split()) for text in _TEXTS]
    found = dict(Encoder(encoder).vectors(sentences, 100))
    return np.concatenate([found[number].mean(axis=1) for number in range(len(sentences))])
