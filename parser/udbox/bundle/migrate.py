"""All that is known of earlier formats. Their files are converted in memory, as they are read.

A bundle's `format` does not tell the age of its files, which may have been copied from another bundle.
So each is judged by its own name or keys. The supervisor imports this module: numpy waits until it is needed.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec
import yaml

from udbox.util.shipped_data import METADATA

if TYPE_CHECKING:
    from udbox.nn.weights import Arrays, Floats

_Result = TypeVar("_Result")

# Format 1 has Covington's encoder and tagger as ONNX graphs.
RENAMED_FILES = {"encoder.onnx": "encoder.npz", "tagger.onnx": "tagger.npz"}

_RENAMED_SETTINGS = {
    "adaptive": "adam",
    "both_tags": "upos_with_xpos",
    "hidden_input": "input_dropout",
    "large_words": "large_treebank_words",
    "least_lifted": "min_lifted_count",
    "look_alike": "tag_noise",
    "lost_column": "column_dropout",
    "recovery": "train_on_errors",
    "rival_margin": "beam_margin",
    "second_chances": "attach_headless",
    "situations": "distance_features",
    "unknown_word": "word_dropout",
    "untagged": "tag_dropout",
}
_FIRST_AFFIXES = {"prefixes": 3, "suffixes": 5, "trigrams": 0}  # before they could be set
_LEXICON_FILE = "lexicon.json"
_CHANNELS = ("word", "affix", "external", "upos", "xpos", "feats")  # of format 1, in the order of their ids
_OUTPUTS = ("lemma", "upos", "xpos", "feats")  # of its tagger


@cache
def former_bundles() -> dict[str, list[str]]:
    return dict(yaml.load((METADATA / "former-bundles.yaml").read_bytes(), yaml.CSafeLoader))


def current_scores(stored: dict[str, Any]) -> dict[str, Any]:
    """Earlier releases said only in prose that a score was with gold tags."""
    return {"gold_tags": True, **stored} if "gold tags" in str(stored.get("measured_on")) else stored


def current_settings(stored: dict[str, Any]) -> dict[str, Any]:
    """Under today's names, and with those that shape a network but did not exist yet."""
    settings = {_RENAMED_SETTINGS.get(name, name): value for name, value in stored.items()}
    if isinstance(sizes := settings.pop("embedding_sizes", None), dict):
        settings |= {f"{channel}_size": size for channel, size in sizes.items()}
        settings |= {**_FIRST_AFFIXES, "own_tagger": False}
    if "prefixes" in settings:
        settings.setdefault("categories", False)
    return settings


def current_file(name: str, data: bytes, path: Path, read: Callable[[str], bytes | None]) -> bytes:
    """The file `name` as it is written today. `data` is stored at `path`, and `read` gives the others."""
    if name == "encoder.npz" and ".onnx" in path.suffixes:
        channels = _converted(_channels, read(_LEXICON_FILE) or b"", path.with_name(_LEXICON_FILE))
        return _converted(lambda graph: _encoder(graph, channels), data, path)
    if name == "tagger.npz" and ".onnx" in path.suffixes:
        return _converted(_tagger, data, path)
    if name == "perceptrons.npz" and b"monotonic.npy" not in data:
        return _converted(_perceptrons, data, path)
    if name == _LEXICON_FILE and _lacks(data, "whole_feats"):
        return _converted(_lexicon, data, path)
    if name == "tags.json" and _lacks(data, "commonest"):
        return _converted(_tag_set, data, path)
    if name == "prefixes.json" and _lacks(data, "suffixes"):
        return _converted(_clitics, data, path)
    return data


def _lacks(data: bytes, key: str) -> bool:
    """The values are skipped, not read. What is not a JSON object is left for its reader to refuse."""
    try:
        return key not in msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return False


def _converted(convert: Callable[[bytes], _Result], data: bytes, path: Path) -> _Result:
    from udbox.nn.weights import blaming

    with blaming(path):
        return convert(data)


def _lexicon(data: bytes) -> bytes:
    added = {"affix_counts": list(_FIRST_AFFIXES.values()), "whole_feats": False}
    return msgspec.json.encode(added | msgspec.json.decode(data))


def _tag_set(data: bytes) -> bytes:
    """It had no tables of lemmas, and its dictionary had every form, in order of frequency."""
    fields = msgspec.json.decode(data)
    commonest = {upos: next(iter(forms)) for upos, forms in fields["dictionary"].items() if forms}
    return msgspec.json.encode({"commonest": commonest, "lemmas": {}, "edits": {}} | fields)


def _clitics(data: bytes) -> bytes:
    """It had prefixes alone, no tags, and no list of the tokens that UDPipe splits."""
    fields = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    stems = dict.fromkeys(msgspec.json.decode(fields["stems"]), "")
    return msgspec.json.encode(fields | {"suffixes": [["", []]], "stems": stems, "overrules": False})


def _perceptrons(data: bytes) -> bytes:
    import numpy as np

    from udbox.nn.weights import read_arrays, write_arrays

    return write_arrays({"monotonic": np.array(True), **read_arrays(data)})


def _channels(lexicon: bytes) -> dict[tuple[int, int], str]:
    """Each embedding's name, by the first of the columns of ids that it reads, and their number."""
    fields, channels, start = msgspec.json.decode(lexicon), {}, 0
    widths = {"affix": 1 + sum(fields["affix_counts"]), "feats": fields["feats_width"]}
    for name in filter(fields["entries"].__contains__, _CHANNELS):
        channels[start, widths.get(name, 1)] = name
        start += widths.get(name, 1)
    return channels


def _encoder(graph: bytes, channels: dict[tuple[int, int], str]) -> bytes:
    """The graph's constants come in the order of their use: for each layer its embeddings, each of which
    follows the columns that it reads, and its LSTM; and then the projection."""
    import numpy as np

    from udbox.nn.runtime.onnx_weights import graph_weights
    from udbox.nn.training.quantisation import quantised
    from udbox.nn.weights import write_arrays

    constants = list(graph_weights(graph).values())
    arrays: Arrays = {}
    layers: list[list[str]] = [[]]
    for at, constant in enumerate(constants):
        if constant.dtype == np.float16:
            columns = constants[at - 1]
            if (channel := channels.get((int(columns[0]), len(columns)))) is None:
                raise ValueError(f"an embedding reads columns that {_LEXICON_FILE} does not have")
            arrays |= quantised(channel, constant.astype(np.float32), largest=127)
            layers[-1].append(channel)
        elif constant.ndim == 3 == constants[at - 1].ndim:
            arrays |= _lstm(len(layers) - 1, *constants[at - 1 : at + 2])
            layers.append([])
    if constants[-1].ndim == 2:
        arrays |= quantised("projection", constants[-1].T)
    else:  # it is in 8 bits already, and its scales include that of its input
        step, _, table, _, scales = constants[-5:]
        arrays |= {"projection.table": table.T, "projection.scales": scales / step}
    return write_arrays({"channels": np.array([" ".join(each) for each in layers[:-1]]), **arrays})


def _lstm(layer: int, inputs: "Floats", states: "Floats", biases: "Floats") -> "Arrays":
    """ONNX stacks the two directions, has two biases, and puts the output gate before the forget gate."""
    import numpy as np

    from udbox.nn.training.quantisation import quantised
    from udbox.nn.weights import DIRECTIONS

    arrays: Arrays = {}
    for way, from_input, from_state, bias in zip(DIRECTIONS, inputs, states, biases, strict=True):
        if not len(from_input) == len(from_state) == len(bias) / 2:
            raise ValueError("an LSTM's weights have the wrong shape")
        gates = np.arange(len(from_input)).reshape(4, -1)[[0, 2, 1, 3]].ravel()
        arrays |= quantised(f"lstm{layer}.{way}.input", from_input[gates], bias.reshape(2, -1).sum(0)[gates])
        arrays |= quantised(f"lstm{layer}.{way}.state", from_state[gates])
    return arrays


def _tagger(graph: bytes) -> bytes:
    """The graph's constants are each layer's matrix, [inputs, outputs], and its bias."""
    from udbox.nn.runtime.onnx_weights import graph_weights
    from udbox.nn.training.quantisation import quantised
    from udbox.nn.weights import write_arrays

    constants = list(graph_weights(graph).values())
    arrays: Arrays = {}
    for name, matrix, bias in zip(("hidden", *_OUTPUTS), constants[::2], constants[1::2], strict=True):
        arrays |= quantised(name, matrix.T, bias)
    return write_arrays(arrays)
