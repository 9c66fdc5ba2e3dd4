"""Which embeddings enter the BiLSTM where: the one plan that training and export both follow."""

from udbox.parsers.covington.config import Settings

TAG_CHANNELS = ("upos", "xpos", "feats")


def embedding_sizes(settings: Settings, external_size: int, has_treebanks: bool = False) -> dict[str, int]:
    sizes = {channel: getattr(settings, f"{channel}_size") for channel in ("word", "affix", *TAG_CHANNELS)}
    sizes |= {"external": external_size, "context": settings.context_size if settings.encoder_layers else 0}
    sizes["treebank"] = settings.treebank_size * has_treebanks
    return {channel: size for channel, size in sizes.items() if size}


def first_layers(settings: Settings) -> list[str]:
    """The perceptrons' parameters that are applied to every word, in the order of a word's row."""
    return [
        "move.input",
        *(["label.input"] if settings.labelled_moves else ["label.head", "label.dependent"]),
    ]


def channels_by_layer(settings: Settings, channels: list[str]) -> list[list[str]]:
    layers: list[list[str]] = [[] for _ in range(settings.lstm_layers)]
    for channel in channels:
        first = 1 if settings.own_tagger and channel in TAG_CHANNELS else 0
        for layer in layers if channel == "treebank" else [layers[first]]:
            layer.append(channel)
    return layers
