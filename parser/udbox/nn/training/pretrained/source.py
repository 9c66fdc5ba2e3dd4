"""Reading a BERT-like model as Hugging Face stores it. Its weights must be safetensors, which run no code."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 (teaches numpy bfloat16)
import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from udbox.util.errors import ModelError, UsageError, quoted

MODEL_TYPES = ("bert", "camembert", "roberta", "xlm-roberta")
# A name on the Hub can come to mean other weights, so the default encoder's commit is fixed.
PINNED_REVISIONS = dict.fromkeys(
    ("FacebookAI/xlm-roberta-base", "xlm-roberta-base"), "e73636d4f797dec63c3081bb6ed5c7b0bb3f2089"
)

_CONFIG_FILE, _TOKENIZER_FILE = "config.json", "tokenizer.json"
_HUB_NAME = re.compile(r"\w[\w.-]*(/\w[\w.-]*)?(@\w[\w./-]*)?")
_PREFIX = re.compile(r"^(bert|roberta)\.")
_OLD_NAMES = {"gamma": "weight", "beta": "bias"}
_WHOLE_MODEL = (
    f"give a model with {_CONFIG_FILE}, {_TOKENIZER_FILE} and weights in .safetensors, "
    "as save_pretrained in today's transformers writes it"
)


class Source:
    def __init__(self, name: str) -> None:
        """`name` is a folder or, if there is none, NAME or NAME@REVISION on the Hugging Face Hub."""
        is_local = Path(name).exists()
        self.folder = Path(name) if is_local else _downloaded(name)
        self.revision = None if is_local else self.folder.name  # the cache names a snapshot by its commit
        config = self._config()
        try:
            self.layers, self.heads = int(config["num_hidden_layers"]), int(config["num_attention_heads"])
            self.epsilon = float(config.get("layer_norm_eps", 1e-12))
            # RoBERTa counts positions from after its padding token.
            self.first_position = (
                0 if config["model_type"] == "bert" else int(config.get("pad_token_id", 1)) + 1
            )
        except (KeyError, TypeError, ValueError) as error:
            cause = f"a size is missing or is no number ({error})"
            raise ModelError(cause, "copy the file again", self.folder / _CONFIG_FILE) from None
        self.tokenizer_json = self._text(_TOKENIZER_FILE)
        self._places: dict[str, tuple[Path, str]] = {}
        for path in sorted(self.folder.glob("*.safetensors")):
            try:
                with safe_open(path, "numpy") as file:
                    self._places |= {_plain(key): (path, key) for key in file.keys()}  # noqa: SIM118
            except (SafetensorError, OSError) as error:
                raise ModelError(f"the weights are damaged ({error})", "copy them again", path) from None
        if not self._places:
            raise ModelError("the model has no .safetensors file", _WHOLE_MODEL, self.folder)

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        path, key = self._place(name)
        with safe_open(path, "numpy") as file:
            return np.asarray(file.get_tensor(key), np.float32)

    def in_blocks(self, name: str, rows: int) -> Iterator[NDArray[np.float32]]:
        """A table in blocks of rows. The file is mapped anew for each, so the whole is never in memory."""
        path, key = self._place(name)
        with safe_open(path, "numpy") as file:
            count = file.get_slice(key).get_shape()[0]
        for start in range(0, count, rows):
            with safe_open(path, "numpy") as file:
                yield np.asarray(file.get_slice(key)[start : min(start + rows, count)], np.float32)

    def _place(self, name: str) -> tuple[Path, str]:
        if name not in self._places:
            raise ModelError(f"the weights lack {name}", "copy all of the model's files again", self.folder)
        return self._places[name]

    def _config(self) -> dict[str, Any]:
        path = self.folder / _CONFIG_FILE
        try:
            config = json.loads(self._text(_CONFIG_FILE))
        except json.JSONDecodeError as error:
            raise ModelError(
                f"not valid JSON ({error.msg})", "copy the file again", path, error.lineno
            ) from None
        remedy = f"use an encoder of the type {', '.join(MODEL_TYPES)}"
        if (kind := config.get("model_type") if isinstance(config, dict) else None) not in MODEL_TYPES:
            raise ModelError(f"udbox cannot export a model of the type {quoted(kind)}", remedy, path)
        for key, usual in (("hidden_act", "gelu"), ("position_embedding_type", "absolute")):
            if config.get(key, usual) != usual:
                raise ModelError(
                    f"{key} is {quoted(config[key])}", f"use an encoder in which it is {usual}", path
                )
        return dict(config)

    def _text(self, name: str) -> str:
        try:
            return (self.folder / name).read_text("utf-8-sig", errors="replace")
        except OSError as error:
            cause = f"cannot read the file ({error.strerror})"
            raise ModelError(cause, _WHOLE_MODEL, self.folder / name) from None


def is_hub_name(name: str) -> bool:
    return not Path(name).exists() and bool(_HUB_NAME.fullmatch(name))


def _plain(key: str) -> str:
    stem, _, last = _PREFIX.sub("", key).rpartition(".")
    return f"{stem}.{_OLD_NAMES.get(last, last)}"


def _downloaded(name: str) -> Path:
    remedy = "give --encoder a folder, or a Hugging Face name like FacebookAI/xlm-roberta-base"
    if not is_hub_name(name):
        raise UsageError("there is no such folder", remedy, name)
    from huggingface_hub import snapshot_download

    model, _, revision = name.partition("@")
    wanted = [_CONFIG_FILE, _TOKENIZER_FILE, "model*.safetensors"]
    try:
        return Path(
            snapshot_download(model, revision=revision or PINNED_REVISIONS.get(model), allow_patterns=wanted)
        )
    except Exception as error:  # the hub's and its HTTP client's errors share no narrower base
        reason = quoted(str(error).strip().partition("\n")[0], 160)
        raise ModelError(
            f"{quoted(name)} is no folder, and could not be downloaded ({reason})", remedy
        ) from None
