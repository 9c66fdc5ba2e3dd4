"""What makes a list of heads a tree. `heads[k]` is the head of word k + 1, and 0 is the root."""

from collections.abc import Sequence

from udbox.formats.sentence import HEAD, Sentence
from udbox.util.errors import InputError, quoted

# The official scorer follows heads by recursion, and overflows near 1,000.
MAX_DEPTH = 900


def depths(heads: Sequence[int]) -> list[int]:
    """Each word's distance from the root, or -1 for a word on or below a cycle."""
    unseen, open_or_cyclic = -2, -1
    depth = [0] + [unseen] * len(heads)
    for start in range(1, len(heads) + 1):
        path = []
        node = start
        while depth[node] == unseen:
            depth[node] = open_or_cyclic
            path.append(node)
            node = heads[node - 1]
        if depth[node] >= 0:
            for distance, word in enumerate(reversed(path), depth[node] + 1):
                depth[word] = distance
    return depth[1:]


def checked_heads(sentence: Sentence, name: str) -> list[int]:
    """The sentence's heads, which must form one tree."""

    def defect(word: int, cause: str, remedy: str = "correct the HEAD column") -> InputError:
        return InputError(cause, remedy, name, sentence.line_of(sentence.words[word]))

    heads = []
    for index, word in enumerate(sentence.words):
        head = word[HEAD]
        if head == "_":
            raise defect(index, "HEAD is empty", "give a file in which every sentence has a tree")
        if not (head.isascii() and head.isdigit() and len(head) < 10 and int(head) <= len(sentence.words)):
            raise defect(index, f"HEAD {quoted(head)} is neither 0 nor a word of this sentence")
        heads.append(int(head))
    if -1 in (depth := depths(heads)):
        on_cycle = depth.index(-1)
        for _ in heads:
            on_cycle = heads[on_cycle] - 1
        raise defect(on_cycle, f"word {on_cycle + 1} is its own ancestor: the heads form a cycle")
    if heads.count(0) > 1:
        second = heads.index(0, heads.index(0) + 1)
        raise defect(second, f"the sentence has {heads.count(0)} roots", "give exactly one word HEAD 0")
    return heads


def within_depth(heads: Sequence[int], limit: int = MAX_DEPTH) -> list[int]:
    """The same tree, but any subtree that starts deeper than `limit` hangs from the root word."""
    root = heads.index(0) + 1
    return [
        root if depth > limit and (depth - 2) % (limit - 1) == 0 else head
        for head, depth in zip(heads, depths(heads), strict=True)
    ]


def set_flat_tree(sentence: Sentence) -> None:
    """The tree that needs no model: every word depends on the first."""
    others = len(sentence.words) - 1
    sentence.set_tree([0] + [1] * others, ["root"] + ["dep"] * others)


def crossing_arcs(heads: Sequence[int]) -> list[bool]:
    """For each word, whether its arc is non-projective: it spans a word that its head does not dominate."""
    children: list[list[int]] = [[] for _ in range(len(heads) + 1)]
    for word, head in enumerate(heads, 1):
        children[head].append(word)
    order, stack = [], [0]
    while stack:
        order.append(stack.pop())
        stack.extend(children[order[-1]])
    rank, size = [0] * len(order), [1] * len(order)
    for position, node in reversed(list(enumerate(order))):
        rank[node] = position
        if node:
            size[heads[node - 1]] += size[node]
    return [
        any(
            not rank[head] <= rank[between] < rank[head] + size[head]
            for between in range(min(word, head) + 1, max(word, head))
        )
        for word, head in enumerate(heads, 1)
    ]
