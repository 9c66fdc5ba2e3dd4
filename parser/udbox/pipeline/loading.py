"""Making a bundle's parser."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from udbox import parsers
from udbox.bundle.manifest import MANIFEST_FILE, RESTORE
from udbox.bundle.reading import Bundle
from udbox.nn.weights import ModelFiles
from udbox.parsers.protocol import Parser
from udbox.util.errors import ModelError, quoted

if TYPE_CHECKING:
    from udbox.nn.runtime.udpipe import UDPipe


def load_parser(bundle: Bundle, udpipe: "Callable[[], UDPipe] | None") -> Parser:
    kind = bundle.manifest.parser
    if kind not in parsers.KINDS:
        raise ModelError(
            f"this udbox has no parser {quoted(kind)}", "upgrade it", bundle.path / MANIFEST_FILE
        )
    files, encoder_path, encoder = bundle.parser_files(), bundle.encoder_path(), None
    try:
        if encoder_path:
            from udbox.nn.runtime.pretrained.encoder import Encoder

            encoder = Encoder(encoder_path)
        return parsers.load_parser(
            kind, ModelFiles(files, bundle.path, bundle.manifest.stored_names), udpipe, encoder
        )
    except (MemoryError, ImportError, ModelError):
        raise
    except Exception as error:  # ONNX Runtime's errors share no narrower base
        cause = f"the files do not make a {kind} parser ({quoted(error, 200)})"
        raise ModelError(cause, RESTORE, bundle.path) from None
