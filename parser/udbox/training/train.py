"""The recipe that the options of `udbox train` stand for."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from udbox import segmenters
from udbox.bundle.licences import PRIVATE, conflict, is_private
from udbox.bundle.manifest import UDPIPE_FILE
from udbox.bundle.reading import Bundle
from udbox.encoders.bilstm import ENCODER_FILE
from udbox.features.spelling import normalised
from udbox.features.stored import Stored, Words
from udbox.features.training_data import Role, Source
from udbox.features.vectors import Vectors, read_vectors
from udbox.formats.sentence import FORM
from udbox.parsers.dinn.files import NETWORK_FILE
from udbox.parsers.protocol import Config, NetworkConfig, UDPipeConfig
from udbox.segmenters.training.word_counts import read_word_counts
from udbox.task import catalogue
from udbox.training.assembler import build
from udbox.training.checkpoints import beside
from udbox.training.dictionary import DictionarySource
from udbox.training.pretrained import exported_encoder
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Pretrained, Recipe, check_licences
from udbox.training.release import Treebank
from udbox.training.request import TrainingRequest
from udbox.training.sentences import MAX_TRAINING_SENTENCE_WORDS, held_out_start, learnable, read_gold
from udbox.training.teacher import Teacher, taught, taught_epochs
from udbox.training.udpipe import PUBLISHED_NAME, check_udpipe
from udbox.util.errors import InputError, UsageError

_SEGMENTER_WORDS = 8000  # with fewer, a base's segmenter is kept


def train_bundle(request: TrainingRequest, progress: Progress) -> Bundle:
    config = request.checked_config()
    if isinstance(config, UDPipeConfig) and isinstance(request.udpipe, Path):
        if check_udpipe(request.udpipe):
            return build(_wrapping(request, config, progress), progress)
        if not request.train:
            raise UsageError("this UDPipe model has no parser", "give --train, to train one", request.udpipe)
    if not (request.train or request.text):
        raise UsageError("there is nothing to train on", "give --train FILE")
    teacher = Teacher.named(request) if request.teacher else None
    members = [read_member(request, code, progress) for code in request.codes]
    if request.dictionary:
        members[0] = replace(
            members[0], dictionary=DictionarySource.read(request.dictionary, members[0].code)
        )
    if path := request.word_list:
        licence = request.word_list_licence or "not stated"
        members[0] = members[0].with_word_list(read_word_counts(path), path.name, licence, "not stated")
    members = _licensed(request, members, teacher, progress)
    if teacher is None:
        return build(recipe_for(request, config, members, progress), progress)
    if not members[0].own:  # the teacher's trees stand for the gold
        conventions = request.conventions or teacher.choice.bundle.manifest.conventions
        licences = [*members[0].other_licences, *filter(None, [request.licence])]
        members[0] = replace(members[0], conventions=conventions, other_licences=licences)
    with beside(request.output, "labels") as labels:  # a run with other settings uses them too
        members[0] = taught(members[0], request.text, request.text_licence, teacher, labels, progress)
        del teacher  # its memory is needed
        return build(recipe_for(request, config, members, progress), progress)


def _licensed(
    request: TrainingRequest, members: list[Member], teacher: Teacher | None, progress: Progress
) -> list[Member]:
    """Refuses what the recipe would, but before the teacher's long work."""
    models = [(f"the teacher {teacher.choice.name}", teacher.licence)] if teacher else []
    if request.base:
        models.append((f"the base {request.base_bundle.name}", request.base_bundle.manifest.licence or ""))
    # Some stored bundles mix licences. No choice of data would mend that, so they are not refused.
    if unfit := [name for name, licence in models if conflict([licence]) or is_private([licence])]:
        if not request.private:
            progress.note(
                f"warning: {unfit[0]} may not be passed on under any one licence, nor may this bundle"
            )
        return [replace(each, other_licences=[*each.other_licences, PRIVATE]) for each in members]
    given = [("--text", request.text_licence or ""), ("--licence", request.licence or "")]
    check_licences([*(each for member in members for each in member.terms), *models, *given])
    return members


def read_member(request: TrainingRequest, code: str, progress: Progress) -> Member:
    """One treebank's files, checked."""
    given = [*((request.treebank, path, request.dev) for path in request.train), *request.also]
    paths = [path for each, path, _ in given if each.lower() == code]
    devs = [request.dev] * (code == request.codes[0]) + [
        dev for each, _, dev in given if each.lower() == code
    ]

    def stated(path: Path, key: str) -> str:
        return Treebank(code, [path], []).stated(key) or "not stated"

    credit = request.credit or "; ".join(dict.fromkeys(stated(path, "Contributors") for path in paths))
    gold = [
        Source(
            read_gold(path, code),
            licence=request.licence or stated(path, "License"),
            record={"name": path.name},
        )
        for path in paths
    ]
    dev = read_gold(path, code) if (path := next(filter(None, devs), None)) else Stored.of(())
    if gold:
        _check_gold(
            Stored.joined(each.sentences for each in gold), paths, code * bool(request.also), progress
        )
    if gold and not dev and (request.also or request.text):  # too long a training to do twice
        last = gold[-1].sentences
        start = held_out_start(last)
        gold[-1], dev = replace(gold[-1], sentences=last[:start]), last[start:]
    sources = [*gold, Source(dev, Role.HELD_OUT)]
    return Member(
        code,
        sources,
        key=code if request.also else "",
        conventions=request.data_conventions,
        other_licences=[PRIVATE] * request.private,
        record={"credit": credit or "not stated"},
    )


def recipe_for(
    request: TrainingRequest, config: Config, members: Sequence[Member], progress: Progress
) -> Recipe:
    first, words = members[0], sum(member.own.words for member in members)
    for code in request.codes:
        if (
            not catalogue.is_known(code)
            and (language := catalogue.language_of(code)) != catalogue.MULTILINGUAL
        ):
            unknown = f"{code!r} is not a treebank that udbox knows{catalogue.hint(code)}"
            progress.note(f"note: the model will serve the language {language!r}; {unknown}")
    if (request.jackknife or 0) > len(first.own):
        cause = f"{len(first.own)} sentence(s) cannot make {request.jackknife} folds"
        raise UsageError(cause, "lower --jackknife")
    segmenting = request.udpipe_settings(words)
    recipe = Recipe(
        [_with_segmenter(request, member, progress) for member in members],
        request.kind,
        config,
        request.epochs or config.epochs(words),
        request.output,
        request.preset,
        request.seed,
        tagger=request.tagger or ("own" if config.own_tagger else "udpipe"),
        second_stage_epochs=segmenting.second_stage_epochs,
        jackknife=request.jackknife,
        packed=bool(request.also),
        settings={"jackknife": request.jackknife, "tokenizer_noise": segmenting.tokenizer_noise},
    )
    if request.text:
        recipe = replace(recipe, epochs=request.epochs or taught_epochs(config, members))
    if request.dev and not request.also:
        recipe = replace(recipe, epoch_choice="held out", held_out_name="dev set")
    elif not (request.also or request.text):
        if config.epochs_without_dev:
            recipe = replace(recipe, epochs=request.epochs or config.epochs_without_dev)
        elif isinstance(config, NetworkConfig):
            recipe = replace(recipe, epoch_choice="split", held_out_name="held-out fifth of the training set")
    if request.embeddings:
        vectors = _read_vectors(request.embeddings, first.own, progress)
        rows, dimensions = vectors.values.shape
        entry = {"file": request.embeddings.name, "words": rows, "dimensions": dimensions}
        recipe = replace(recipe, vectors=vectors, settings={**recipe.settings, "embeddings": entry})
    if config.encoder_layers:
        encoder = exported_encoder(request.encoder_name, config.encoder_layers, request.output, progress)
        recipe = replace(recipe, encoder=Pretrained(*encoder))
    if request.base:
        progress.note(f"starting from {request.base_bundle.name}")
        recipe = _with_base(recipe, request.base_bundle)
    return recipe


def _wrapping(request: TrainingRequest, config: Config, progress: Progress) -> Recipe:
    is_unused = request.train or request.epochs or request.overrides
    unused = "; --train, --epochs and --set play no part" if is_unused else ""
    progress.note(f"{request.udpipe} has a parser, which is used as it is{unused}")
    request = replace(request, train=[], overrides=[])
    member = read_member(request, request.codes[0], progress)
    member = replace(member, other_licences=[*member.other_licences, request.licence or "not stated"])
    return replace(recipe_for(request, config, [member], progress), epochs=0)


def _check_gold(gold: Stored, paths: Sequence[Path], code: str, progress: Progress) -> None:
    limit, count = MAX_TRAINING_SENTENCE_WORDS, len(gold)
    if (left_out := count - len(learnable(gold))) == count:
        raise InputError(f"every sentence has more than {limit} words", "split them", paths[0])
    progress.note(
        f"{code and code + ': '}{count:,} training sentence{'s' * (count > 1)}, {gold.words:,} words"
    )
    if left_out:
        progress.note(f"the parser leaves out {left_out} sentence(s) of over {limit} words")


def _with_segmenter(request: TrainingRequest, member: Member, progress: Progress) -> Member:
    if request.udpipe == "none":
        return member
    if isinstance(path := request.udpipe, Path):
        is_published = PUBLISHED_NAME.fullmatch(path.name.lower())
        licences = (
            [f"{member.licence}; the published UDPipe model in this bundle is CC BY-NC-SA"]
            if is_published
            else []
        )
        return replace(
            member,
            udpipe=path.read_bytes(),
            other_licences=[*member.other_licences, *licences],
            provenance={"udpipe": {"taken_from": path.name}},
        )
    base = request.base_bundle if request.base else None
    if base and base.manifest.has_udpipe and member.own.words < _SEGMENTER_WORDS and not member.word_list:
        progress.note(f"there is too little text for a tokenizer, so that of {base.name} is kept")
        return replace(with_segmenter_of(base, member), provenance={"udpipe": {"taken_from": base.name}})
    return replace(member, udpipe=request.udpipe_settings(member.own.words))


def with_segmenter_of(bundle: Bundle, member: Member) -> Member:
    kept = {name: data for name in segmenters.FILES if (data := bundle.read(name))}
    if not kept.keys() >= set(segmenters.REFINER_FILES):  # a network that only other members use
        kept = {name: data for name, data in kept.items() if name not in segmenters.REFINER_FILES}
    return replace(member, udpipe=bundle.read(UDPIPE_FILE), kept=kept)


def _with_base(recipe: Recipe, base: Bundle) -> Recipe:
    """The base's licence binds the new bundle too."""
    licence = base.manifest.licence or "not stated"
    record: dict[str, Any] = {
        "model": base.name,
        "sha256": base.manifest.files.get(NETWORK_FILE) or base.manifest.files[ENCODER_FILE],
        "licence": licence,
        "credit": base.manifest.training_data.get("credit", "not stated"),
    }
    members = [replace(each, other_licences=[*each.other_licences, licence]) for each in recipe.members]
    return replace(recipe, members=members, base=base, provenance={"fine_tuned_from": record})


def _read_vectors(path: Path, gold: Stored, progress: Progress) -> Vectors:
    forms = set(map(normalised, {word[FORM] for word in Words(gold)}))
    vectors = read_vectors(path, forms)
    if not (covered := len(forms.intersection(vectors.words))):
        raise InputError("no word of the treebank has a vector", "check the language", path)
    progress.note(f"{len(vectors.words):,} vectors kept, for {covered / len(forms):.0%} of the vocabulary")
    return vectors
