"""What is to be trained, how, and roughly at what cost."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from udbox import parsers
from udbox.bundle.licences import PRIVATE
from udbox.bundle.manifest import MANIFEST_FILE
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import check_destination
from udbox.parsers.protocol import NetworkConfig
from udbox.routing.registry import COMPONENT_FILES
from udbox.task import catalogue
from udbox.task.metadata import read_task
from udbox.task.ud_release import release_of
from udbox.training.prepare.job import LOG_FOLDER, is_as_asked
from udbox.training.progress import Progress
from udbox.training.release import Treebank, find_treebanks, model_for, published_models
from udbox.training.request import TrainingRequest
from udbox.training.sampling import EPOCH_WORDS, TRANSFER_EPOCHS
from udbox.training.transfer.sources import allowed_treebanks
from udbox.util.errors import InputError, ModelError, OutputError, UsageError, quoted
from udbox.util.sizes import GIB

_SPLIT_COST = 1.8  # choosing the epochs on four fifths, then training on all
_TOKENIZER_EPOCH_SECONDS = 7
_TAGGED_WORDS_PER_SECOND = 1800
_ENCODED_WORDS_PER_SECOND = 4000  # through one layer of a pretrained encoder
_RANKING_SECONDS = 60
_BASE_BUDGET, _BUDGET_PER_WORD = 3 * GIB // 2, 9000  # the latter is for UDPipe's training
_ENCODER_BUDGET = 3 * GIB // 2
_SECOND_STAGE_WORDS_PER_SECOND = 20_000
EVERY_TREEBANK = "all"

_NOT_AS_ASKED = "it was not made with these options and files; --force trains it again"
_SMALL_WORDS = 20_000  # with no dev set; the eight small treebanks of 2017 are all below it
_TINY_WORDS = 5000


@dataclass(frozen=True)
class PrepareRequest:
    release: Path
    output: Path
    treebanks: Sequence[str] = ()
    task: Path | None = None
    parser: str = "covington"
    preset: str = "default"
    udpipe_models: Path | None = None
    epochs: int | None = None
    seed: int = 1
    overrides: Sequence[str] = ()
    jobs: int | None = None
    memory: int | None = None
    force: bool = False
    encoder: str | None = None
    together: str | None = None
    conventions: str | None = None
    private: bool = False


@dataclass(frozen=True)
class Job:
    code: str
    action: str  # train, transfer, wrap, keep, skip, or fail if that is plain beforehand
    request: TrainingRequest | None = None
    words: int = 0
    seconds: float = 0.0
    budget: int = 0
    note: str = ""


def plan_jobs(request: PrepareRequest, largest_budget: int, progress: Progress) -> list[Job]:
    """The longest first, so that none is left to run alone at the end."""
    settings = {
        name: getattr(request, name)
        for name in ("parser", "preset", "epochs", "seed", "overrides", "encoder", "conventions", "private")
    }
    template = TrainingRequest([], catalogue.MULTILINGUAL, request.output, **settings)
    template.check_tools(template.config())
    template.check_encoder(may_download=False)
    if request.output.is_file() or (request.output / MANIFEST_FILE).exists():
        cause = "this is a file" if request.output.is_file() else "this is a bundle"
        raise OutputError(cause, "name a folder to hold the bundles, such as my-models", request.output)
    treebanks = find_treebanks(request.release, progress.note)
    template = replace(template, conventions=request.conventions or _conventions_of(treebanks))
    models = published_models(request.udpipe_models) if request.udpipe_models else None
    chosen, jobs = _chosen(request, treebanks), []
    if not (request.treebanks or request.task) and (others := len(treebanks) - len(chosen)):
        progress.note(f"note: {others} treebank(s) were not in the 2017 task; --treebanks all includes them")
    for code in [request.together] if request.together is not None else chosen:
        try:
            if request.together is None:
                job = _job(code, treebanks, template, models, request)
            else:
                found = {each: treebanks[each] for each in chosen if each in treebanks}
                job = _joint_job(found, template, request, progress)
            jobs.append(replace(job, budget=min(job.budget, largest_budget)))
        except InputError as error:
            jobs.append(Job(code, "fail", note=str(error)))
        except OutputError as error:
            jobs.append(Job(code, "fail", note=f"{error.path}: {error.cause}; move it out of the way"))
    return sorted(jobs, key=lambda job: -job.seconds)


def wall_seconds(jobs: Sequence[Job], lanes: int) -> float:
    ends = [0.0] * lanes
    for job in jobs:
        ends[ends.index(min(ends))] += job.seconds
    return max(ends)


def _conventions_of(treebanks: dict[str, Treebank]) -> str:
    files = {each.code: each.files[0] for each in treebanks.values() if each.files}
    return catalogue.conventions_of(release_of(files) if files else None)


def _chosen(request: PrepareRequest, treebanks: dict[str, Treebank]) -> list[str]:
    if EVERY_TREEBANK in request.treebanks:
        return list(treebanks)
    chosen = [catalogue.canonical(code) for code in request.treebanks]
    for code in (code for code in chosen if code not in treebanks):
        cause = f"the release has no training data for {quoted(code)}"
        raise UsageError(cause, f"use some of: {', '.join(treebanks)}", request.release)
    trainable = [code for code, treebank in treebanks.items() if treebank.train]
    for code in (
        catalogue.canonical(each.code) for each in (read_task(request.task) if request.task else [])
    ):
        language = catalogue.language_of(code)
        related = [other for other in trainable if catalogue.language_of(other) == language]
        chosen += [each for each in (code, language) if each in related][:1] or related or [code]
    return (
        list(dict.fromkeys(chosen)) or [code for code in treebanks if catalogue.find(code)] or list(treebanks)
    )


def _job(
    code: str,
    treebanks: dict[str, Treebank],
    template: TrainingRequest,
    models: dict[str, Path] | None,
    request: PrepareRequest,
) -> Job:
    if (treebank := treebanks.get(code)) is None:
        return Job(code, "skip", note="the release has no training data for it")
    published = model_for(treebank, models) if models else None
    output = request.output / (code if request.parser == parsers.KINDS[0] else f"{code}-{request.parser}")
    training = replace(template, treebank=code, output=output, udpipe=published or "train")
    is_network, words = isinstance(training.config(), NetworkConfig), 0
    if published and not is_network:
        action = "wrap"
    elif not treebank.train:
        return Job(code, "skip", note="it has no training set")
    elif not treebank.has_words():
        return Job(code, "skip", note="its files hold no words, only trees")
    else:
        licence, credit, words = (
            treebank.stated("License"),
            treebank.stated("Contributors"),
            treebank.count_words(),
        )
        dev = next(iter(treebank.dev), None)
        training = replace(training, train=treebank.train, dev=dev, licence=licence, credit=credit)
        is_small = words < (_TINY_WORDS if dev else _SMALL_WORDS)
        action = "transfer" if is_network and is_small and len(treebanks) > 1 else "train"
    check_destination(output, code, COMPONENT_FILES)
    defect = "" if request.force else _defect_of(output)
    if not (request.force or defect):
        return Job(code, "keep", training, words, note="" if is_as_asked(training) else _NOT_AS_ASKED)
    notes = [
        *(
            []
            if models is None
            else [published.name if published else "no published model: UDPipe is trained"]
        ),
        *([f"{len(training.train)} training files are joined"] if len(training.train) > 1 else []),
        *(
            [f"it replaces the bundle that is there{defect and f', as {defect}'}"]
            if (output / MANIFEST_FILE).exists()
            else []
        ),
    ]
    budget = request.memory or _budget_for(training, words)
    return Job(code, action, training, words, _seconds_for(action, training, words), budget, "; ".join(notes))


def _joint_job(
    treebanks: dict[str, Treebank], template: TrainingRequest, request: PrepareRequest, progress: Progress
) -> Job:
    name = request.together or ""
    if Path(name).name != name or name[:1] in ("", ".") or name == LOG_FOLDER:
        raise UsageError(
            f"{quoted(name)} cannot name a bundle", "give --together a plain name, such as slavic"
        )
    if request.udpipe_models:
        raise UsageError("--together cannot be used with --udpipe-models", "leave out one of them")
    offered = {code: each.licence for code, each in treebanks.items() if each.has_words()}
    are_named = request.treebanks and EVERY_TREEBANK not in request.treebanks
    fixed, fewest = [("--private", PRIVATE)] * request.private, len(offered) if are_named else 2
    usable = [treebanks[code] for code in allowed_treebanks(offered, fixed, fewest, progress)]
    if len(usable) < 2:
        raise UsageError("--together needs two treebanks or more", "name them with --treebanks")
    # A treebank with only a dev set is trained on that.
    (code, _, dev), *_ = parts = [
        (catalogue.canonical(each.code), path, next(iter(each.dev), None) if each.train else None)
        for each in usable
        for path in each.files
    ]
    also = [each for each in parts if each[0] != code]
    training = replace(
        template, treebank=code, train=usable[0].files, dev=dev, also=also, output=request.output / name
    )
    training.checked_config()
    words = [each.count_words() for each in usable]
    if not (request.force or _defect_of(training.output)):
        return Job(name, "keep", training, sum(words), note="" if is_as_asked(training) else _NOT_AS_ASKED)
    tokenizers = sum(training.udpipe_settings(each).tokenizer_epochs for each in words[1:])
    seconds = _seconds_for("train", training, sum(words)) + tokenizers * _TOKENIZER_EPOCH_SECONDS
    return Job(
        name,
        "train",
        training,
        sum(words),
        seconds,
        request.memory or _budget_for(training, sum(words)),
        " ".join(training.codes),
    )


def _defect_of(bundle: Path) -> str:
    try:
        Bundle.open(bundle).verify()
    except ModelError as error:
        return error.cause
    return ""


def _budget_for(training: TrainingRequest, words: int) -> int:
    encoder = _ENCODER_BUDGET if training.config().encoder_layers else 0
    return _BASE_BUDGET + encoder + _BUDGET_PER_WORD * words


def _seconds_for(action: str, training: TrainingRequest, words: int) -> float:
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
        seconds += udpipe.tokenizer_epochs * _TOKENIZER_EPOCH_SECONDS
        seconds += udpipe.udpipe_tagger * udpipe.tagger_iterations * words / _TAGGED_WORDS_PER_SECOND
    return seconds + udpipe.second_stage_epochs * words / _SECOND_STAGE_WORDS_PER_SECOND
