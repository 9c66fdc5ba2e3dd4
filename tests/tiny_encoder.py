"""A tiny encoder with random weights, in Hugging Face's layout, and what it should compute."""

import json
import math
import string

import numpy as np
from safetensors.numpy import save_file

WIDTH, HEADS, LAYERS, POSITIONS = 32, 4, 4, 34
LETTERS = string.ascii_letters + "."
VOCABULARY = [
    "[CLS]",
    "[PAD]",
    "[SEP]",
    "[UNK]",
    *LETTERS,
    *(f"##{each}" for each in LETTERS),
    "##us",
    "##it",
]


def make_encoder(folder, model_type="bert", seed=1, width=WIDTH, heads=HEADS):
    """Returns the weights."""
    random, weights = np.random.default_rng(seed), {}

    def add(name, *shape, mean=0.0, size=0.1):
        weights[name] = random.normal(mean, size, shape).astype(np.float32)

    for table, rows in (("word", len(VOCABULARY)), ("position", POSITIONS), ("token_type", 2)):
        add(f"embeddings.{table}_embeddings.weight", rows, width)
    norms = ["embeddings"]
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        square = [
            "attention.self.query",
            "attention.self.key",
            "attention.self.value",
            "attention.output.dense",
        ]
        shapes = dict.fromkeys(square, (width, width))
        shapes |= {"intermediate.dense": (2 * width, width), "output.dense": (width, 2 * width)}
        for name, shape in shapes.items():
            add(f"{layer}.{name}.weight", *shape)
            add(f"{layer}.{name}.bias", shape[0])
        norms += [f"{layer}.attention.output", f"{layer}.output"]
    for name in norms:
        add(f"{name}.LayerNorm.weight", width, mean=1)
        add(f"{name}.LayerNorm.bias", width)

    folder.mkdir(parents=True)
    prefix = "bert" if model_type == "bert" else "roberta"
    save_file({f"{prefix}.{name}": values for name, values in weights.items()}, folder / "model.safetensors")
    config = {
        "model_type": model_type,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": heads,
        "pad_token_id": 1,
    }
    (folder / "config.json").write_text(json.dumps(config))
    flags = dict.fromkeys(("clean_text", "handle_chinese_chars"), True) | {
        "strip_accents": None,
        "lowercase": False,
    }
    pieces = {"unk_token": "[UNK]", "continuing_subword_prefix": "##", "max_input_chars_per_word": 100}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "BertNormalizer", **flags},
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 0], "sep": ["[SEP]", 2]},
        "model": {"type": "WordPiece", **pieces, "vocab": {each: n for n, each in enumerate(VOCABULARY)}},
    }
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    return weights


def states_of(weights, ids, first_position):
    """[layers, subwords, width], in double precision and a head at a time."""

    def dense(values, name):
        return values @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(values, name):
        centred = values - values.mean(axis=1, keepdims=True)
        scaled = centred / centred.std(axis=1, keepdims=True)
        return scaled * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    rows = {"word": ids, "position": first_position + np.arange(len(ids)), "token_type": 0}
    summed = sum(weights[f"embeddings.{name}_embeddings.weight"][rows[name]].astype(float) for name in rows)
    states = [norm(summed, "embeddings")]
    for layer in (f"encoder.layer.{number}" for number in range(LAYERS)):
        parts = (dense(states[-1], f"{layer}.attention.self.{part}") for part in ("query", "key", "value"))
        heads = []
        for query, key, value in zip(*(np.hsplit(part, HEADS) for part in parts), strict=True):
            shares = np.exp(query @ key.T / math.sqrt(WIDTH / HEADS))
            heads.append(shares / shares.sum(axis=1, keepdims=True) @ value)
        seen = dense(np.hstack(heads), f"{layer}.attention.output.dense")
        middle = norm(states[-1] + seen, f"{layer}.attention.output")
        inner = dense(middle, f"{layer}.intermediate.dense")
        inner *= (1 + np.vectorize(math.erf)(inner / math.sqrt(2))) / 2
        states.append(norm(middle + dense(inner, f"{layer}.output.dense"), f"{layer}.output"))
    return np.array(states[1:])
