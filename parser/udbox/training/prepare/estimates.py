"""Roughly how long a training takes, and how much memory it needs."""

from udbox.parsers.protocol import NetworkConfig
from udbox.training.request import TrainingRequest
from udbox.training.sampling import EPOCH_WORDS, TRANSFER_EPOCHS
from udbox.util.sizes import GIB

_SPLIT_COST = 1.8  # choosing the epochs on four fifths, then training on all
TOKENIZER_EPOCH_SECONDS = 7
_TAGGED_WORDS_PER_SECOND = 1800
_ENCODED_WORDS_PER_SECOND = 4000  # through one layer of a pretrained encoder
_RANKING_SECONDS = 60
_BASE_BUDGET, _BUDGET_PER_WORD = 3 * GIB // 2, 9000
_ENCODER_BUDGET = 3 * GIB // 2
_SECOND_STAGE_WORDS_PER_SECOND = 20_000


def budget_for(training: TrainingRequest, words: int) -> int:
    encoder = _ENCODER_BUDGET if training.config().encoder_layers else 0
    return _BASE_BUDGET + encoder + _BUDGET_PER_WORD * words


def seconds_for(action: str, training: TrainingRequest, words: int) -> float:
    config, udpipe = training.config(), training.udpipe_settings(words)
    if action == "wrap":
        return 10
    if action == "transfer":
        seen = (training.epochs or TRANSFER_EPOCHS) * (EPOCH_WORDS + min(3 * words, EPOCH_WORDS))
        seconds = _RANKING_SECONDS + seen / config.words_per_second
    else:
        fixed = 0 if training.dev else config.epochs_without_dev
        splits = not (training.dev or fixed) and isinstance(config, NetworkConfig)
        seen = (training.epochs or fixed or config.epochs(words)) * words
        seconds = seen * (_SPLIT_COST if splits else 1) / config.words_per_second
    seconds += config.encoder_layers * words / _ENCODED_WORDS_PER_SECOND
    if training.udpipe == "train":
        seconds += udpipe.tokenizer_epochs * TOKENIZER_EPOCH_SECONDS
        seconds += udpipe.udpipe_tagger * udpipe.tagger_iterations * words / _TAGGED_WORDS_PER_SECOND
    return seconds + udpipe.second_stage_epochs * words / _SECOND_STAGE_WORDS_PER_SECOND
