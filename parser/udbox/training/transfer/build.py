"""From the ranking to the bundle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from udbox.bundle.manifest import Manifest
from udbox.bundle.reading import Bundle
from udbox.features.training_data import TrainingData
from udbox.formats.sentence import Sentence
from udbox.parsers.protocol import Config
from udbox.training.assembly import Assembly, planned_manifest
from udbox.training.corpus import Corpus
from udbox.training.progress import Progress
from udbox.training.sampling import TRANSFER_EPOCHS, SamplingSchedule
from udbox.training.sentences import count_words, learnable, sentence_checksum
from udbox.training.tagging import retagged
from udbox.training.transfer import multilingual
from udbox.training.transfer.mixing import Borrowed, Mix, choose_mix
from udbox.training.transfer.ranking import TARGET_COPIES, Ranker, Ranking
from udbox.training.transfer.request import TransferRequest
from udbox.training.transfer.sources import adapted, borrowing, find_sources

_TAGGER_WORDS = 5000  # with fewer, a target's tags are UDPipe's, and the sources' words only mislead
_HEAD_FINAL_SHARE = 0.25


@dataclass(frozen=True)
class _Course:
    data: TrainingData
    schedule: SamplingSchedule | None = None
    record: dict[str, Any] | None = None  # for the manifest


def rank_sources(request: TransferRequest, progress: Progress) -> tuple[Corpus, Ranking]:
    request.check()
    training = request.training
    corpus = Corpus.read(training, progress)
    request.check_target(len(corpus.train))
    sources = find_sources(request, progress)
    ranker = Ranker(learnable(corpus.train), sources, request.model_folders, training.seed, progress)
    return corpus, ranker.rank(request.method)


def transfer_bundle(
    request: TransferRequest, progress: Progress, on_ranking: Callable[[Ranking], None] = lambda ranking: None
) -> Bundle:
    corpus, ranking = rank_sources(request, progress)
    on_ranking(ranking)
    training, target = request.training, learnable(corpus.train)
    sources = [
        Borrowed(rank.source.code, list(rank.source.sentences()), rank.weight) for rank in ranking.taken
    ]
    course = _course(request, target, sources, progress)
    config = request.config(
        can_tag=min(course.data.own_words, corpus.words) >= _TAGGER_WORDS,
        delexicalised=course.data.sources[-1].delexicalised,
    )
    dev = corpus.dev or (target if request.method == "top3" else [])
    epochs = training.epochs or _usual_epochs(config, course, bool(dev))
    manifest = _described(
        planned_manifest(training, config, corpus, epochs), request, ranking, sources, course
    )

    with Assembly.begun(training, manifest, corpus, progress) as assembly:
        model = assembly.udpipe(corpus.train or multilingual.for_udpipe([each.sentences for each in sources]))
        tags_itself = manifest.tagger == "own"
        # UDPipe has seen the target, so only a dev set's tags are worth predicting.
        is_retagged = bool(model and corpus.dev and not tags_itself)
        scored = retagged(dev, model) if model and is_retagged else dev
        trained = assembly.loop(config).train(
            replace(course.data, vectors=corpus.vectors), scored, epochs, schedule=course.schedule
        )
        of_target = "target, which chose the epoch" if dev else "target, before training on it"
        where = "dev set" if corpus.dev else of_target
        tags = "predicted" if tags_itself or is_retagged else "gold"
        return assembly.finish(
            trained,
            model,
            f"{where}, gold words, {tags} tags",
            target or course.data.sentences,
            [sentence for each in sources for sentence in each.sentences],
        )


def _usual_epochs(config: Config, course: _Course, has_dev: bool) -> int:
    if config.epochs_without_dev and not has_dev:
        return config.epochs_without_dev
    if course.schedule:
        return TRANSFER_EPOCHS
    return min(config.epochs(count_words(course.data.sentences)), TRANSFER_EPOCHS)


def _course(
    request: TransferRequest, target: list[Sentence], sources: list[Borrowed], progress: Progress
) -> _Course:
    seed = request.training.seed
    if request.method != "auto":
        own = [] if request.method == "top3" else target * TARGET_COPIES
        borrowed = [each for source in sources for each in adapted(source.sentences, target, None)]
        return _Course(borrowing(own, borrowed))
    scores: dict[str, float] = {}
    if target:
        usual = Mix(
            delexicalised=count_words(target) < _TAGGER_WORDS, treebank_embeddings=True, fine_tuning=True
        )
        mix, scores = choose_mix(usual, target, sources, seed, progress)
        progress.note(f"chosen: {mix}")
    else:
        mix = Mix(delexicalised=True, treebank_embeddings=False, fine_tuning=False)
        if request.is_multilingual:
            sources = [*sources, *map(_reordered, sources)]
    return _Course(*mix.data(target, sources, seed), {"mix": str(mix), "cross_validation": scores})


def _reordered(source: Borrowed) -> Borrowed:
    weight = source.weight * _HEAD_FINAL_SHARE / (1 - _HEAD_FINAL_SHARE)
    return Borrowed(source.name, [multilingual.head_final(each) for each in source.sentences], weight)


def _described(
    manifest: Manifest,
    request: TransferRequest,
    ranking: Ranking,
    sources: Sequence[Borrowed],
    course: _Course,
) -> Manifest:
    total = sum(source.weight for source in sources)
    taken = [
        {
            "treebank": source.name,
            "part": "dev" if rank.source.is_dev_set else "train",
            "sentences": len(source.sentences),
            **({"share": round(source.weight / total, 3)} if course.schedule else {}),
            **({"licence": licence} if (licence := rank.source.treebank.stated("License")) else {}),
            "sha256": sentence_checksum(source.sentences),
        }
        for rank, source in zip(ranking.taken, sources, strict=True)
    ]
    scores = {rank.source.code: round(rank.score, 1) for rank in ranking.ranks if ranking.measure}
    transfer = {
        "method": request.method,
        **(course.record or {}),
        "measure": ranking.measure,
        "ranking": scores,
    }
    return replace(
        manifest,
        training_data={**manifest.training_data, "sources": taken},
        settings={**manifest.settings, "transfer": transfer},
    )
