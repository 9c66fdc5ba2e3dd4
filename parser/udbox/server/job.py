"""A worker's answer to one request. The server names this module and never imports it."""

import gc
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice, tee
from pathlib import Path
from typing import Any

import psutil

from udbox.corpus.signature import Signature
from udbox.formats.detection import apparent_format, head_of
from udbox.formats.misc import SPACE_KEYS, with_misc
from udbox.formats.sentence import DEPS, FORM, HEAD, LEMMA, MISC, Sentence
from udbox.formats.text import with_headers
from udbox.pipeline import Options, Pipeline, Stats
from udbox.pipeline.reading import for_model
from udbox.routing.choice import choose_model
from udbox.server.formats import read_words, written
from udbox.server.menu import Offer
from udbox.server.parameters import Order
from udbox.task.catalogue import canonical
from udbox.util.decoding import decoded
from udbox.util.errors import InputError
from udbox.util.files import TextSource, in_blocks
from udbox.util.grouping import grouped
from udbox.util.heap import return_freed_memory
from udbox.util.sizes import MIB
from udbox.workers.child import announce

_NAME = "data"  # of the input, in messages
_USUAL_FOOTPRINT = 128 * MIB  # for a bundle that does not give its own
_BYTES_PER_BYTE = 100  # of input: the room that is kept for its text and its sentences
_PIECE = 1 << 18  # characters

_pipelines: dict[Offer, Pipeline] = {}  # the least recently used first
_process = psutil.Process()
gc.freeze()  # so that dropping a model does not scan the modules


def answer(
    offer: Offer, order: Order, folders: Sequence[Path], routing: Path | None, budget: int
) -> dict[str, Any]:
    """Of a long result it has only the last piece. The others go ahead as events, so as not to be held."""
    text = unicodedata.normalize("NFC", "".join(decoded(iter([order.data]), _NAME, "strict")))
    pipeline = _loaded(offer, folders, routing, budget - _BYTES_PER_BYTE * len(order.data))
    pipeline.stats = Stats()  # and with them the warnings of earlier requests
    model, sentences = _read(pipeline, order, text)
    letters = 0

    def counted(sentence: Sentence) -> Sentence:
        nonlocal letters
        letters += sum([len(word[FORM]) for word in sentence.words])
        return sentence

    sentences = map(counted, _annotated(pipeline.model(model), order, sentences))
    texts = written(sentences, order.output_format, order.output_options)
    if order.output_format == "conllu" and order.input_format != "conllu":
        first = ["# newdoc\n" + each for each in islice(texts, 1)]
        texts = Signature.of(pipeline.choice).signed(chain(first, texts), order.input_format, model)
    result = ""
    for group in grouped(texts, len, _PIECE):
        if result:
            announce(result)
        result = "".join(group)
    bundle, warnings = pipeline.choice.models[model].bundle, order.warnings + pipeline.model(model).warnings()
    if "_" in offer.treebank and canonical(offer.treebank) != canonical(bundle.manifest.treebank):
        warnings.append(
            f"there is no model of the treebank {offer.treebank}, so {bundle.public_name} was used"
        )
    return {
        "model": bundle.public_name,
        "licence": bundle.manifest.licence or "not stated",
        "warnings": warnings,
        "result": result,
        "letters": letters,
        "loaded": list(_pipelines),
    }


def _loaded(offer: Offer, folders: Sequence[Path], routing: Path | None, room: int) -> Pipeline:
    """Other models leave until this one could reach its footprint on top of what stays."""
    pipeline = _pipelines.pop(offer, None)
    choice = pipeline.choice if pipeline else choose_model(offer.name, folders, offer.conventions, routing)
    footprint = max(choice.bundle.manifest.footprint.values(), default=_USUAL_FOOTPRINT)
    while _pipelines and _process.memory_info().rss + footprint > room:
        del _pipelines[next(iter(_pipelines))]
        gc.collect()
        return_freed_memory()
    return _pipelines.setdefault(offer, pipeline or Pipeline.of(choice))


def _read(pipeline: Pipeline, order: Order, text: str) -> tuple[int, Iterator[Sentence]]:
    """The sentences, after the place among the pipeline's models of the one for their script."""
    kind = order.input_format
    is_prose = "\t" not in text and text.lstrip()[:1] not in ("", "#")
    if kind == "conllu" and is_prose and apparent_format(head_of(text)) != kind:
        raise InputError("this is not CoNLL-U", "for raw text, add the parameter tokenizer=", _NAME)
    options = Options(input_format=kind, offsets=order.keeps_spaces or order.ranges)
    reader = pipeline.reader(options)
    _, source, start = reader.opened(TextSource.of_blocks(in_blocks(text), _NAME))
    if kind in ("horizontal", "vertical"):
        return start.model, with_headers(read_words("".join(source.blocks), kind))
    sentences = for_model(reader.read(kind, source, count(1), start), 0)
    return start.model, _with_wanted_misc(sentences, order) if order.tokenizes else sentences


def _with_wanted_misc(sentences: Iterable[Sentence], order: Order) -> Iterator[Sentence]:
    """Our offsets are both spaces and ranges, which UDPipe gives separately."""
    unwanted = [*["TokenRange"] * (not order.ranges), *SPACE_KEYS * (not order.keeps_spaces)]
    for sentence in sentences:
        for key in unwanted:
            for row in [row for row in sentence.rows if key in row[MISC]]:
                row[MISC] = with_misc(row[MISC], key, None)
        yield sentence


def _annotated(pipeline: Pipeline, order: Order, sentences: Iterator[Sentence]) -> Iterator[Sentence]:
    """Our models tag and parse in one pass, so the columns that were not asked for are put back."""
    tagger = pipeline.bundle.manifest.tagger if order.tags else None
    options = Options(tagger=tagger, confidence=order.confidence, keep_deps=not order.parses)
    if order.tags == order.parses:
        yield from pipeline.annotate(sentences, options) if order.parses else sentences
        return
    kept = slice(LEMMA, HEAD) if order.parses else slice(HEAD, DEPS)
    given, to_annotate = tee(sentences)
    for new, old in zip(pipeline.annotate(map(Sentence.copy, to_annotate), options), given, strict=True):
        for word, before in zip(new.words, old.words, strict=True):
            word[kept] = before[kept]
        yield new
