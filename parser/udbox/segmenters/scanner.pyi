from collections.abc import Callable

from udbox.nn.runtime.gru import Gru

class Scanner:
    def __init__(
        self, network: Gru, row_of: Callable[[str], int], window: int, spaces_in_words: bool
    ) -> None: ...
    def scan(self, text: str) -> tuple[list[str], list[bool], list[bool]]: ...
