"""Fetching an encoder's files from the Hugging Face Hub."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from huggingface_hub import hf_hub_download, try_to_load_from_cache

from udbox.util.errors import ModelError, quoted
from udbox.util.output import require_room, writing_errors
from udbox.util.sizes import format_size

FILES = ("config.json", "tokenizer.json", "model.safetensors")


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
    folder = parent / f".download-{revision[:12]}"
    try:
        with writing_errors(folder), _network_errors(name, revision):
            found = (
                hf_hub_download(name, each, revision=revision, local_dir=folder, dry_run=True)
                for each in FILES
            )
            sizes = [each.file_size or 0 for each in found]
        with writing_errors(folder):
            require_room(parent, sum(sizes) + room)
            for file, size in zip(FILES, sizes, strict=True):
                note(f"fetching {file} of {name}: {format_size(size)}")
                with _network_errors(name, revision):
                    hf_hub_download(name, file, revision=revision, local_dir=folder)
        yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _network_errors(name: str, revision: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the hub's and its HTTP client's errors share no narrower base
        if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError):
            raise  # the disk's
        reason = quoted(str(error).strip().partition("\n")[0], 160)
        remedy = (
            "check the network, and run the same command again. On a machine that has none, copy "
            f"{', '.join(FILES)} of {name} at {revision} into a folder, and give that as --encoder"
        )
        raise ModelError(f"the Hugging Face Hub could not be read ({reason})", remedy) from None
