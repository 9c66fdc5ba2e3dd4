"""Making a task from a UD release: input/ for the systems, and truth/ for the scorer."""

import json
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import islice
from pathlib import Path

from udbox.appliance.plan import RunRequest
from udbox.appliance.run import run_task
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE, count_seen, notable_share
from udbox.formats.conllu import read_conllu, read_trees, without_trees
from udbox.formats.sentence import FORM
from udbox.formats.wrapping import wrapped_lines
from udbox.routing.candidates import Route
from udbox.routing.model import Model
from udbox.routing.router import Router
from udbox.scoring.input_text import raw_text
from udbox.scoring.submission import check_output
from udbox.task import catalogue
from udbox.task.metadata import METADATA_FILE, MODEL_KEY
from udbox.task.report import FLAT, SetReport
from udbox.task.ud_release import check_release, find_sets, release_of, select_sets
from udbox.util.errors import InputError, ModelError, OutputError, UsageError
from udbox.util.files import TextSource, require_regular_file
from udbox.util.output import atomic_file, locked_folder, writing_errors

Entry = dict[str, str]  # of metadata.json

_FILES = {"input": ("rawfile", "psegmorfile"), "truth": ("goldfile",)}


@dataclass(frozen=True)
class TaskRequest:
    release_folder: Path
    output: Path
    split: str = "test"
    treebanks: Sequence[str] = ()
    release: str | None = None
    model_folders: Sequence[Path] = ()
    routing: Path | None = None
    jobs: int | None = None


@dataclass
class MadeTask:
    input: Path
    truth: Path
    release: str | None  # as noted in metadata.json: only one that is later than 2.0
    sets: list[SetReport] = field(default_factory=list)  # the prediction of each psegmorfile
    seen: list[str] = field(default_factory=list)  # the sets with none, as their models were trained on them
    notes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # a damaged treebank is left out; a psegmorfile may be


def make_task(
    request: TaskRequest, on_attempt: Callable[[SetReport], None] = lambda report: None
) -> MadeTask:
    """The task is built aside, and replaces an earlier one only when it is whole."""
    sets = find_sets(request.release_folder, request.split)
    if release := request.release or release_of(sets):
        check_release(release)
    if request.treebanks:
        sets = select_sets(sets, request.treebanks, request.split)
    is_later = release is not None and catalogue.release_number(release) > (2, 0)
    task = MadeTask(request.output / "input", request.output / "truth", release if is_later else None)
    with locked_folder(request.output), writing_errors(request.output):
        earlier = [file for folder in (task.input, task.truth) for file in _files_made_earlier(folder)]
        with tempfile.TemporaryDirectory(prefix=".udbox-", dir=request.output) as name:
            draft = Path(name)
            for part in _FILES:
                (draft / part).mkdir()
            entries = [entry for code, path in sets.items() if (entry := _add_set(task, code, path, draft))]
            if not entries:
                cause = f"no treebank is usable: {[*task.errors, *task.notes][0]}"
                raise InputError(cause, "choose others", request.release_folder)
            _add_psegmorfiles(task, entries, draft, request, on_attempt)
            for file in earlier:
                file.unlink()
            for part, keys in _FILES.items():
                (request.output / part).mkdir(exist_ok=True)
                _write(request.output / part / METADATA_FILE, [json.dumps(entries, indent=1), "\n"])
                for file_name in (entry[key] for entry in entries for key in keys if key in entry):
                    (draft / part / file_name).replace(request.output / part / file_name)
    return task


def _files_made_earlier(folder: Path) -> list[Path]:
    """The files that will be replaced. A folder that holds anything else is refused."""
    files = sorted(folder.glob("[!.]*")) if folder.is_dir() else []
    ours = set()
    with suppress(InputError, ValueError, TypeError, LookupError):
        entries = json.loads(TextSource.open(folder / METADATA_FILE, regular=True).read(1 << 24))
        if all(MODEL_KEY in entry for entry in entries):
            ours = {METADATA_FILE} | {
                entry[key] for entry in entries for key in _FILES[folder.name] if key in entry
            }
    if others := [file for file in files if file.name not in ours]:
        raise OutputError("make-task did not write this file", "move it, or give another --output", others[0])
    if folder.exists() and not folder.is_dir():
        raise UsageError("this is not a folder", "move it, or give another --output", folder)
    return files


def _add_set(task: MadeTask, code: str, path: Path, draft: Path) -> Entry | None:
    """Write the gold file and the raw text."""
    language, _, suffix = code.partition("_")
    gold, raw = draft / "truth" / f"{code}.conllu", draft / "input" / f"{code}.txt"
    try:
        require_regular_file(path)
        forms = [
            word[FORM] for each in islice(read_conllu(TextSource.open(path)), 200) for word in each.words
        ]
        if 2 * forms.count("_") > len(forms):
            task.notes.append(f"{code} is passed over, as its words are withheld from the release")
            return None
        _write(gold, (sentence.to_conllu() for sentence in read_trees(path)))
    except InputError as error:
        task.errors.append(f"{code} is left out: {error}")
        return None
    _write(raw, _raw_text(gold, path, language))
    if not check_output(gold, raw_text(raw), "2017", most=1).is_valid:
        defects = check_output(gold, raw_text(raw), "current", most=1).defects
        if defects:
            task.notes.append(f"{code} may not be scorable: in its gold file, {defects[0]}")
        elif not task.release:
            task.notes.append(
                f"{code} cannot be scored by 2017's rules, as the converter breaks a line at a no-break "
                "space inside a word; use --rules 2018 or --rules current"
            )
    entry = {"lcode": language, "tcode": suffix or "0", "ltcode": code, "rawfile": raw.name}
    return (
        entry
        | {"outfile": gold.name, "goldfile": gold.name}
        | ({"release": task.release} if task.release else {})
    )


def _raw_text(gold: Path, original: Path, language: str) -> Iterator[str]:
    """The release's own .txt file if it has the gold's text: the converter has changed a little since 2.0."""
    for shipped in sorted(original.parent.glob(original.name.partition(".")[0] + ".txt*")):
        with suppress(InputError):
            if shipped.is_file() and check_output(gold, raw_text(shipped), "current", most=1).is_valid:
                return TextSource.open(shipped).blocks
    return (line + "\n" for line in wrapped_lines(read_conllu(TextSource.open(gold)), language))


def _add_psegmorfiles(
    task: MadeTask,
    entries: list[Entry],
    draft: Path,
    request: TaskRequest,
    on_attempt: Callable[[SetReport], None],
) -> None:
    """An ordinary run on the raw text alone predicts them, so no gold word or tag can reach one."""
    _write(draft / "input" / METADATA_FILE, [json.dumps(entries)])
    folders = draft / "input", draft / "parsed", request.model_folders
    # Unusual spaces in this raw text all come from FORMs, where 2017's rules put them back.
    unseen = partial(_by_unseen_models, task, draft / "truth", request.split)
    run = RunRequest(
        *folders, request.routing, "raw", jobs=request.jobs, rules="2017", isolation="none", revise=unseen
    )
    task.sets = run_task(run, on_attempt=on_attempt).sets
    reports = {report.outfile: report for report in task.sets}
    for entry in entries:
        entry[MODEL_KEY] = ""
        if (report := reports.get(entry["outfile"])) is None:
            continue
        failures = "; ".join(
            f"{each.model}: {each.reason}" for each in report.attempts if each.outcome != "ok"
        )
        if report.model in (None, FLAT):
            task.errors.append(f"{report.code} has no psegmorfile, as no model could make it ({failures})")
            continue
        if failures:
            task.notes.append(f"the psegmorfile of {report.code} is a fallback's ({failures})")
        entry |= {"psegmorfile": f"{report.code}-udpipe.conllu", MODEL_KEY: report.model or ""}
        _write(
            draft / "input" / entry["psegmorfile"],
            without_trees(TextSource.open(draft / "parsed" / entry["outfile"])),
        )


def _by_unseen_models(task: MadeTask, truth: Path, split: str, router: Router, route: Route) -> Route | None:
    """A model that was trained on a set would give its gold tags away. No other language's will do."""
    task_set = route.task_set
    gold = list(read_conllu(TextSource.open(truth / task_set.goldfile)))

    @cache
    def file_of(path: Path) -> bytes | None:
        with suppress(ModelError):
            return Bundle.open(path).read(SEEN_FILE)
        return None

    def has_seen(model: Model) -> bool:
        if model.manifest and (data := file_of(model.path)) is not None:
            seen, among = count_seen(data, gold)
            return notable_share(seen, among) is not None or seen == among > 0
        is_its_treebank = model.treebank == catalogue.canonical(task_set.code)
        return model.manifest is not None and is_its_treebank and split in model.manifest.parts

    unseen = [each for each in route.candidates if not has_seen(each.model)]
    if unseen[:1] == route.candidates[:1]:
        return Route(task_set, unseen)
    planned = route.candidates[0].model
    if own := [each for each in unseen if each.model.language == planned.language]:
        task.notes.append(
            f"{planned.name} was trained on {task_set.code}, so {own[0].model.name} makes its psegmorfile"
        )
        return Route(task_set, own)
    task.seen.append(task_set.code)
    task.notes.append(
        f"{task_set.code} has no psegmorfile, as {planned.name} was trained on it and no other model is fit"
    )
    return None


def _write(path: Path, pieces: Iterable[str]) -> None:
    with atomic_file(path) as file:
        file.writelines(pieces)
