"""Fetching an encoder's files from the Hugging Face Hub.

The Hub's client starts a stopped download again from nothing, so the partial files are kept here.
"""

import fcntl
import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import get_hf_file_metadata, hf_hub_url, try_to_load_from_cache
from huggingface_hub.file_download import http_get

from udbox.util.errors import ModelError, OutputError, quoted
from udbox.util.output import require_room, sha256_of, writing_errors
from udbox.util.sizes import format_size

FILES = ("config.json", "tokenizer.json", "model.safetensors")

_TIMEOUT_SECONDS = 60
_SHA256_LENGTH = 64  # the tag of a large file is its SHA-256


@contextmanager
def fetched(name: str, revision: str, parent: Path, room: int, note: Callable[[str], None]) -> Iterator[Path]:
    """A folder with FILES: in the Hub's own cache if they are there, else in `parent` until the block ends.

    `room` is the bytes that the caller needs beside them.
    """
    cached = [try_to_load_from_cache(name, file, revision=revision) for file in FILES]
    if all(isinstance(path, str) for path in cached):
        note(f"{name} is in the Hugging Face cache")
        yield Path(str(cached[0])).parent
        return
    folder, urls = (
        parent / f".download-{revision[:12]}",
        [hf_hub_url(name, file, revision=revision) for file in FILES],
    )
    with _network_errors(name, revision):
        found = [get_hf_file_metadata(url, timeout=_TIMEOUT_SECONDS) for url in urls]
    with writing_errors(folder):
        done = sum(path.stat().st_size for path in folder.glob("*"))
        require_room(parent, sum(each.size or 0 for each in found) - done + room)
        folder.mkdir(parents=True, exist_ok=True)
    with _locked(folder):
        for file, url, metadata in zip(FILES, urls, found, strict=True):
            with writing_errors(folder), (path := folder / file).open("ab") as partial:
                start, size = partial.tell(), metadata.size
                resumed = f", of which {format_size(start)} are here" if start else ""
                note(f"fetching {file} of {name}: {format_size(size or 0)}{resumed}")
                if start <= (size or 0):
                    with _network_errors(name, revision):
                        http_get(url, partial, resume_size=start, expected_size=size, displayed_filename=file)
            has_checksum = len(metadata.etag or "") == _SHA256_LENGTH
            if start > (size or 0) or (has_checksum and sha256_of(path) != metadata.etag):
                path.unlink()
                raise ModelError(f"{file} arrived damaged", "run the same command again")
        try:
            yield folder
        except ModelError:
            shutil.rmtree(folder)
            raise
        shutil.rmtree(folder)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    handle = os.open(folder, os.O_RDONLY)
    try:
        try:
            fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise OutputError("another download is writing here", "wait for it", folder.parent) from None
        yield
    finally:
        os.close(handle)


@contextmanager
def _network_errors(name: str, revision: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's and its HTTP client's errors share no narrower base
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise  # the disk's
        reason = quoted(str(error).strip().partition("\n")[0], 160)
        remedy = (
            "check the network, and run the same command again to go on. On a machine that has none, copy "
            f"{', '.join(FILES)} of {name} at {revision} into a folder, and give that as --encoder"
        )
        raise ModelError(f"the Hugging Face Hub could not be read ({reason})", remedy) from None
