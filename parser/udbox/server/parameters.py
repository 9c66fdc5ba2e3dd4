"""UDPipe's parameters, and what they ask of a worker."""

from collections.abc import Mapping
from dataclasses import dataclass

from udbox.util.errors import UsageError, quoted

Fields = Mapping[str, bytes]

_NAMES = ("data", "model", "tokenizer", "input", "tagger", "parser", "output")
_INPUTS = ("conllu", "horizontal", "vertical")
_OUTPUTS = (*_INPUTS, "plaintext")
_OPTIONS = {  # by stage or format. `confidence` is our own
    "tokenizer": ("normalized_spaces", "presegmented", "ranges"),
    "tagger": ("none",),
    "parser": ("none", "confidence"),
    "conllu": ("v2",),
    "horizontal": ("paragraphs",),
    "vertical": ("paragraphs",),
    "plaintext": ("normalized_spaces",),
}
_UNSUPPORTED_OPTIONS = ("joint_with_parsing", "v1")  # UDPipe's, which would change the result


@dataclass(frozen=True)
class Order:
    data: bytes
    input_format: str  # text, lines, or one of _INPUTS
    output_format: str
    tags: bool
    parses: bool
    confidence: bool
    keeps_spaces: bool
    ranges: bool
    output_options: set[str]
    warnings: list[str]

    @property
    def tokenizes(self) -> bool:
        return self.input_format not in _INPUTS


def read_order(fields: Fields) -> Order:
    """Raises a UsageError for what we do not support. Like UDPipe, it passes over unknown options."""
    if "data" not in fields:
        raise UsageError("the parameter 'data' is missing", "give it the text to process")
    remedy = f"there are {', '.join(_NAMES)}, and an & in the text must be sent as %26"
    warnings = [
        f"the parameter {quoted(name)} was ignored; {remedy}" for name in fields if name not in _NAMES
    ][:3]

    def options_of(owner: str, written: str) -> set[str]:
        options = dict(each.strip().partition("=")[::2] for each in written.split(";", 20) if each.strip())
        known = f"it takes {', '.join(_OPTIONS[owner])}"
        for name, value in options.items():
            if name in _UNSUPPORTED_OPTIONS:
                raise UsageError(f"{owner}'s option {quoted(name)} is not supported", known)
            if value.startswith("file:"):
                raise UsageError("an option that names a file is not supported", "give its value instead")
            if name not in _OPTIONS[owner]:
                warnings.append(f"{owner}'s option {quoted(name)} was ignored; {known}")
        return set(options)

    def stage(name: str) -> set[str]:
        return options_of(name, text_of(fields, name))

    def format_of(field: str, choices: tuple[str, ...]) -> tuple[str, set[str]]:
        name, _, written = (text_of(fields, field).strip() or "conllu").partition("=")
        if name not in choices:
            remedy = f"give one of {', '.join(choices)}" + "; for raw text, add tokenizer=" * (
                field == "input"
            )
            raise UsageError(f"the {field} format {quoted(name)} is not supported", remedy)
        return name, options_of(name, written)

    tokenizer, tagger, parser = stage("tokenizer"), stage("tagger"), stage("parser")
    if "tokenizer" in fields:
        input_format = "lines" if "presegmented" in tokenizer else "text"
    else:
        input_format, _ = format_of("input", _INPUTS)
    output_format, output_options = format_of("output", _OUTPUTS)
    return Order(
        fields["data"],
        input_format,
        output_format,
        tags="tagger" in fields and "none" not in tagger,
        parses="parser" in fields and "none" not in parser,
        confidence="confidence" in parser,
        keeps_spaces="tokenizer" in fields and "normalized_spaces" not in tokenizer,
        ranges="ranges" in tokenizer,
        output_options=output_options,
        warnings=warnings,
    )


def text_of(fields: Fields, name: str) -> str:
    return fields.get(name, b"").decode(errors="replace")
