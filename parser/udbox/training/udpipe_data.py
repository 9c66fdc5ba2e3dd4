"""A treebank as UDPipe can train on it. Its tagger stores lengths and counts in one byte each."""

import re
from collections import Counter
from collections.abc import Collection, Sequence

from udbox.formats.misc import has_space_after
from udbox.formats.sentence import DEPREL, FEATS, FORM, HEAD, ID, LEMMA, MISC, UPOS, XPOS, Row, Sentence

# In bytes. A lemma may be stored together with its form, and the three tags always are together.
_LONGEST_WORD, _LONGEST_UPOS, _LONGEST_TAGS = 120, 40, 250
_MOST_FORMS = 255  # of a lemma
_MOST_WORDS = 255  # of a multiword token
_FIT_FOR_AN_OPTION = re.compile(r"[^,;~]+")


def crowded_lemmas(sentences: Sequence[Sentence]) -> list[str]:
    """Those with too many forms, such as a placeholder for all foreign words."""
    pairs = {(_shortened(word[LEMMA]), word[FORM]) for sentence in sentences for word in sentence.words}
    counts = Counter(lemma for lemma, _ in pairs if lemma != "_")
    return sorted(lemma for lemma, count in counts.items() if count > _MOST_FORMS)


def flat_lemmas_option(crowded: Collection[str]) -> str:
    """What to add to the tagger's options, so that it stores each form of these lemmas apart."""
    listed = list(filter(_FIT_FOR_AN_OPTION.fullmatch, crowded))
    return f";dictionary_flat_lemmas={','.join(['greek.expression', *listed])}" if listed else ""


def for_udpipe(sentence: Sentence, with_tree: bool, crowded: Collection[str] = ()) -> str:
    """Only what UDPipe learns from, since its reader is stricter than ours about the rest."""
    comments = [comment for comment in sentence.comments if comment.startswith(("# newdoc", "# newpar"))]
    rows = []
    for row in sentence.rows:
        spacing = "_" if has_space_after(row[MISC]) else "SpaceAfter=No"
        form = _shortened(row[FORM])
        if "-" in row[ID]:
            first, last = map(int, row[ID].split("-"))
            if last - first < _MOST_WORDS:
                rows.append([row[ID], form, *"_______", spacing])
        elif "." not in row[ID]:
            lemma = _shortened(row[LEMMA])
            if lemma in crowded and not _FIT_FOR_AN_OPTION.fullmatch(lemma):
                lemma = "_"
            rows.append(
                [row[ID], form, lemma, *_tags(row), *(_arc(row) if with_tree else "__"), "_", spacing]
            )
    return Sentence(rows, [], comments).to_conllu()


def _arc(word: Row) -> list[str]:
    """UDPipe insists that the root, and only the root, has the label `root`."""
    label = _shortened(word[DEPREL]).replace(" ", "_")
    return [word[HEAD], "root" if word[HEAD] == "0" else "dep" if label == "root" else label]


def _tags(word: Row) -> list[str]:
    """If they are too long together, the last features go."""
    upos, xpos = _shortened(word[UPOS], _LONGEST_UPOS), _shortened(word[XPOS])
    features = word[FEATS].replace("\0", "\ufffd").split("|")
    while len("|".join([upos, xpos, *features]).encode()) > _LONGEST_TAGS:
        features.pop()
    return [tag.replace(" ", "_") for tag in (upos, xpos, "|".join(features) or "_")]


def _shortened(value: str, longest: int = _LONGEST_WORD) -> str:
    """Without NUL, and without its middle if it is too long: a tagger learns from the ends."""
    data = value.replace("\0", "\ufffd").encode()
    if len(data) > longest:
        data = data[: longest // 2] + data[-(longest // 2) :]
    return data.decode(errors="ignore")
