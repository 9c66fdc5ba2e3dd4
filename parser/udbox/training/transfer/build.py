"""From the ranking to a recipe."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from udbox.bundle.reading import Bundle
from udbox.features.stored import Stored
from udbox.features.training_data import Role, Source
from udbox.formats.sentence import Sentence
from udbox.training.assembler import build
from udbox.training.progress import Progress
from udbox.training.recipe import Member, Recipe
from udbox.training.sampling import TRANSFER_EPOCHS, Draws, Passes
from udbox.training.sentences import count_words, learnable
from udbox.training.train import read_member, recipe_for
from udbox.training.transfer import multilingual
from udbox.training.transfer.mixing import Mix, choose_mix
from udbox.training.transfer.ranking import TARGET_COPIES, Rank, Ranker, Ranking
from udbox.training.transfer.request import TransferRequest
from udbox.training.transfer.sources import allowed_sources, borrowed, find_sources

_TAGGER_WORDS = 5000  # with fewer, a target's tags are UDPipe's, and the sources' words only mislead
_HEAD_FINAL_SHARE = 0.25
_PLAIN = Mix(delexicalised=False, treebank_embeddings=False, fine_tuning=False)


def rank_sources(request: TransferRequest, progress: Progress) -> tuple[Member, Ranking]:
    request.check()
    training = request.training
    target = read_member(training, training.codes[0], progress)
    request.check_target(len(target.own))
    sources = allowed_sources(find_sources(request, progress), target.terms, bool(request.only), progress)
    ranker = Ranker(list(learnable(target.own)), sources, request.model_folders, training.seed, progress)
    return target, ranker.rank(request.method)


def transfer_bundle(
    request: TransferRequest, progress: Progress, on_ranking: Callable[[Ranking], None] = lambda ranking: None
) -> Bundle:
    target, ranking = rank_sources(request, progress)
    on_ranking(ranking)
    return build(_recipe(request, target, ranking, progress), progress)


def _recipe(request: TransferRequest, member: Member, ranking: Ranking, progress: Progress) -> Recipe:
    target, is_auto = list(learnable(member.own)), request.method == "auto"
    sources = [_source(rank) for rank in ranking.taken]
    if not target:
        member = replace(
            member, segmenter_text=Stored.of(multilingual.for_udpipe([each.sentences for each in sources]))
        )
    if not target and request.is_multilingual:
        sources += map(_reordered, list(sources))
    mix, record = _chosen_mix(request, target, sources, progress) if is_auto else (_PLAIN, {})
    copies = {"auto": 1, "top3": 0}.get(request.method, TARGET_COPIES)
    own = [replace(each, weight=copies) if each.role == Role.GOLD else each for each in member.sources]
    held_out_name = "dev set" if member.dev else "target, before training on it"
    if not (copies or member.dev):  # UDPipe has seen the target, so its tags are not worth predicting
        own.append(Source(Stored.of(target), Role.HELD_OUT, retagged=Stored.of(target)))
        held_out_name = "target, which chose the epoch"
    member = replace(member, sources=[*own, *mix.applied(target, sources)])

    config = request.config(bool(copies) and count_words(target) >= _TAGGER_WORDS, mix.delexicalised)
    words = sum(each.sentences.words * each.copies for each in member.learnt)
    epochs = TRANSFER_EPOCHS if is_auto else min(config.epochs(words), TRANSFER_EPOCHS)
    scores = {rank.source.code: round(rank.score, 1) for rank in ranking.ranks if ranking.measure}
    transfer = {"method": request.method, **record, "measure": ranking.measure, "ranking": scores}
    recipe = recipe_for(request.training, config, [member], progress)
    return replace(
        recipe,
        epochs=request.training.epochs or (0 if member.dev else config.epochs_without_dev) or epochs,
        epoch_choice="held out" if member.dev else "last",
        held_out_name=held_out_name,
        sampling=partial(Draws.of, fine_tune=mix.fine_tuning) if is_auto else Passes.of,
        settings={**recipe.settings, "transfer": transfer},
    )


def _source(rank: Rank) -> Source:
    donor = rank.source
    record = {"treebank": donor.code, "part": "dev" if donor.is_dev_set else "train"}
    record["credit"] = donor.treebank.stated("Contributors") or "not stated"
    return borrowed(donor.sentences(), weight=rank.weight, licence=donor.treebank.licence, record=record)


def _reordered(source: Source) -> Source:
    return replace(
        source,
        sentences=Stored.of(map(multilingual.head_final, source.sentences)),
        weight=source.weight * _HEAD_FINAL_SHARE / (1 - _HEAD_FINAL_SHARE),
        record={**source.record, "order": "head-final"},
    )


def _chosen_mix(
    request: TransferRequest, target: Sequence[Sentence], sources: Sequence[Source], progress: Progress
) -> tuple[Mix, dict[str, Any]]:
    mix, scores = replace(_PLAIN, delexicalised=True), dict[str, float]()
    if target:
        usual = Mix(count_words(target) < _TAGGER_WORDS, treebank_embeddings=True, fine_tuning=True)
        mix, scores = choose_mix(usual, target, sources, request.training.seed, progress)
        progress.note(f"chosen: {mix}")
    return mix, {"mix": str(mix), "cross_validation": scores}
