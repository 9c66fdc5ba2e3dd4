"""`--resume`: telling which sets of an earlier run are still good."""

import hashlib
import json
from pathlib import Path

from udbox.routing.rules import Candidate
from udbox.util.output import sha256_of
from udbox.util.version import __version__


def fingerprint(candidate: Candidate, code: str, source: str, input_sha256: str, output_sha256: str) -> str:
    """Changes with anything that would change the output, and with the output itself."""
    models = [
        model.manifest and (model.name, model.manifest.parser, model.manifest.tagger, model.manifest.files)
        for model in (candidate.model, candidate.preprocessor)
        if model
    ]
    facts: list[object] = [__version__, code, candidate.rule, models, source, input_sha256, output_sha256]
    facts += [candidate.beam] if candidate.beam else []
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def current_fingerprint(candidate: Candidate, code: str, input_path: Path, output_path: Path) -> str | None:
    try:
        if input_path.is_file() and output_path.is_file():
            return fingerprint(
                candidate, code, candidate.sources[0], sha256_of(input_path), sha256_of(output_path)
            )
    except OSError:
        pass
    return None
