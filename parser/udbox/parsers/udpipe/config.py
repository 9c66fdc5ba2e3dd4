"""The preset: UDPipe's own defaults."""

from dataclasses import dataclass

from udbox.util.ranges import check_ranges

_ORACLES = {"projective": "dynamic", "swap": "static_lazy", "link2": "static"}


@dataclass(frozen=True)
class Settings:
    transition_system: str = "projective"
    hidden_units: int = 200

    own_tagger = False
    encoder_layers = 0
    epochs_without_dev = 0
    words_per_second = 600

    def check(self) -> None:
        check_ranges(self, {})
        if self.transition_system not in _ORACLES:
            raise ValueError(f"transition_system must be one of {', '.join(_ORACLES)}")

    def epochs(self, words: int) -> int:
        return 10

    def udpipe_options(self, epochs: int) -> str:
        system = (
            f"transition_system={self.transition_system};transition_oracle={_ORACLES[self.transition_system]}"
        )
        return f"iterations={epochs};{system};hidden_layer={self.hidden_units}"


PRESETS = {"default": Settings()}
