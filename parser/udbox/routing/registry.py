"""Finding bundles: in the user's folders, then those of UDBOX_MODELS, then the shipped ones."""

import os
import re
from collections.abc import Callable, Collection, Sequence
from pathlib import Path

from udbox import parsers, segmenters, taggers
from udbox.bundle.encoders import CHECK_FILE
from udbox.bundle.manifest import MANIFEST_FILE, MAX_CHARACTERS, PACKED_SUFFIX, UDPIPE_FILE
from udbox.bundle.migrate import RENAMED_FILES
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import SEEN_FILE
from udbox.routing.model import Model
from udbox.task import catalogue
from udbox.util import shipped_data
from udbox.util.errors import ModelError, UsageError

MODELS_VARIABLE = "UDBOX_MODELS"
BEST = "best"
# These tell a bundle that has lost its manifest from other folders.
COMPONENT_FILES = frozenset((*taggers.FILES, *segmenters.FILES, SEEN_FILE)).union(
    *map(parsers.files_of, parsers.KINDS)
)

# A `treebank:` that begins a list's item names a source of training data.
_TREEBANK_LANGUAGE = re.compile(rb"""treebank(?<!- treebank)["']?\s*:\s*["']?([A-Za-z0-9-]*)""")


def find_models(folders: Sequence[Path] = (), only: Callable[[Path], bool] | None = None) -> list[Model]:
    """One model for each bundle, or for each of its members. `only` spares reading some folders."""
    return [
        model
        for path, precedence, is_shipped in _places(folders)
        if not _awaits_download(path) and (only is None or only(path))
        for model in models_in(path, precedence, is_shipped)
    ]


def with_best(folders: Sequence[Path]) -> list[Path]:
    """For `--best`: the folders, and the one that `udbox download best` writes unless they have its like."""
    cached = shipped_data.cached_models()
    if any(path.name == BEST and not _awaits_download(path) for path, *_ in _places(folders)):
        return list(folders)
    if not os.path.isdir(cached / BEST):  # noqa: PTH112 (never raises)
        remedy = (
            f"run `udbox download {BEST}`; if you gave that an --output, give the same folder as --models"
        )
        raise ModelError(f"{BEST} has not been downloaded", remedy, cached)
    return [*folders, cached]


def find_downloadable(folders: Sequence[Path] = ()) -> dict[str, Path]:
    """By name, the bundles that are no models until `udbox download` has added their encoder."""
    return {path.name: path for path, *_ in reversed(_places(folders)) if _awaits_download(path)}


def downloadable_for(language: str, folders: Sequence[Path] = ()) -> str | None:
    """What to give `udbox download`."""
    found = find_downloadable(folders).items()
    return next((download_name(name) for name, path in found if language in _keys_on_disk(path)), None)


def download_name(bundle: str) -> str:
    """`best` also brings the networks for other licences, such as `best-nc`."""
    return bundle.partition("-")[0]


def _awaits_download(path: Path) -> bool:
    return os.path.exists(path / CHECK_FILE)  # noqa: PTH110 (never raises)


def _places(folders: Sequence[Path]) -> list[tuple[Path, int, bool]]:
    """Each bundle's folder, its precedence, and whether it is shipped."""
    implied = [Path(name) for name in os.environ.get(MODELS_VARIABLE, "").split(os.pathsep) if name]
    own = [*folders, *filter(os.path.isdir, implied)]
    shipped = [folder for folder in shipped_data.model_folders() if folder.is_dir()]
    shipped_paths = {path.name: path for folder in reversed(shipped) for path in _bundle_folders(folder)}
    precedences: dict[Path, int] = {}
    for precedence, folder in enumerate(own):
        for path in _bundle_folders(Path(os.path.abspath(folder))):  # noqa: PTH100 (links keep their names)
            precedences.setdefault(path, precedence)
    for _, path in sorted(shipped_paths.items()):  # the open and the restricted ones count as one folder
        precedences.setdefault(path, len(own))
    return [(path, rank, shipped_paths.get(path.name) == path) for path, rank in precedences.items()]


def models_in(path: Path, precedence: int = 0, is_shipped: bool = False) -> list[Model]:
    whole, defect = None, ""
    try:
        whole = Bundle.open(path).whole
    except ModelError as error:
        defect = str(error)
    except OSError as error:
        defect = f"{path}: cannot be read ({error.strerror})"
    keys: Sequence[str | None] = list(whole.treebanks) if whole else _keys_on_disk(path)
    return [
        Model(path, precedence, whole and whole.view(key), defect, key, is_shipped) for key in keys or [None]
    ]


def may_serve(path: Path, languages: Collection[str]) -> bool:
    """False only if a manifest's text shows, without parsing, that its bundle is for other languages."""
    manifest = path / MANIFEST_FILE
    try:
        if not manifest.is_file() or manifest.stat().st_size > MAX_CHARACTERS:
            return True
        named = {each.decode().lower() for each in _TREEBANK_LANGUAGE.findall(manifest.read_bytes())}
    except OSError:
        return True
    return not named or bool(named & {*languages, ""})


def registry_warnings(models: Sequence[Model], folders: Sequence[Path]) -> list[str]:
    remedy = "name the folder directly above the bundles' own"
    damaged = {model.path: model.defect for model in models if model.defect and not model.system}
    return [
        *(f"{folder} holds no bundles; {remedy}" for folder in folders if not _bundle_folders(folder)),
        *(f"model {path.name} is damaged: {defect}" for path, defect in damaged.items()),
    ]


def _bundle_folders(folder: Path) -> list[Path]:
    try:
        if (folder / MANIFEST_FILE).exists():
            return [folder]
        children = sorted(child for child in folder.iterdir() if child.is_dir() and child.name[0] != ".")
    except OSError as error:
        cause = f"cannot open the models folder ({error.strerror})"
        raise UsageError(cause, "name a folder that holds bundles", folder) from None
    return [child for child in children if _is_meant_as_bundle(child)]


def _is_meant_as_bundle(folder: Path) -> bool:
    if os.path.lexists(folder / MANIFEST_FILE):
        return True
    try:
        names = {child.name.removesuffix(PACKED_SUFFIX) for child in folder.iterdir()}
        return any(name in COMPONENT_FILES or name in RENAMED_FILES for name in names)
    except OSError:
        return catalogue.find(folder.name) is not None


def _keys_on_disk(folder: Path) -> list[str]:
    """The members of a bundle whose manifest is lost, by their own files' names."""
    suffixes = [
        f".{name}{packed}" for name in (UDPIPE_FILE, *COMPONENT_FILES) for packed in ("", PACKED_SUFFIX)
    ]
    names = [path.name for path in folder.glob("[!.]*.*.*")]
    return sorted(
        {name.removesuffix(suffix) for name in names for suffix in suffixes if name.endswith(suffix)}
    )
