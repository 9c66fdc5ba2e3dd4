from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

class Table:
    lengths: NDArray[np.int32]
    has_empty_nodes: bool
    respell: Callable[[int, list[str]], list[str]] | None
    has_blank_forms: bool
    def distinct(self, start: int, end: int) -> tuple[list[Any], NDArray[np.int32]]: ...
    def with_arcs(
        self, heads: NDArray[np.int32], labels: NDArray[np.int32], names: Sequence[str], keep_deps: bool
    ) -> str: ...

def read_table(text: str, longest: int) -> Table | None: ...
