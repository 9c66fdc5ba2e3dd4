from pathlib import Path

import pytest

from udbox.util.output import atomic_file, replacing


@pytest.mark.parametrize("data", ["é\n", "é\n".encode()])
def test_a_file_is_whole_or_untouched(tmp_path, data):
    (path := tmp_path / "a").write_text("old")
    path.chmod(0o640)
    (link := tmp_path / "link").symlink_to(path)
    with pytest.raises(KeyboardInterrupt), atomic_file(link, isinstance(data, bytes)) as file:
        file.write(data)
        raise KeyboardInterrupt
    assert path.read_text() == "old" and sorted(tmp_path.iterdir()) == [path, link]
    with atomic_file(link, isinstance(data, bytes)) as file:
        file.write(data)
    assert path.read_bytes() == "é\n".encode() and path.stat().st_mode & 0o777 == 0o640
    assert link.is_symlink() and sorted(tmp_path.iterdir()) == [path, link]


def test_a_block_that_leaves_nothing_replaces_nothing(tmp_path):
    (path := tmp_path / "a").write_text("old")
    with replacing(str(path)) as partial:
        Path(partial).write_text("new")
        Path(partial).unlink()
    assert path.read_text() == "old"
