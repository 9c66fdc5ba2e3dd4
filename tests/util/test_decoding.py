import pytest

from udbox.util.errors import InputError
from udbox.util.files import TextSource

TEXTS = ["Hi\n", "“Some text”", "Россия и мир", "भारत एक देश", "مرحبا بك", "你好，世界。", "1\tA\ta\tDET\n"]


def read(folder, data):
    (folder / "file").write_bytes(data)
    return TextSource.open(folder / "file").read(100)


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_is_read_with_its_mark_and_refused_without(tmp_path, text, encoding):
    assert read(tmp_path, f"\ufeff{text}".encode(encoding)) == text
    with pytest.raises(InputError, match=r"file:1: .*; save .* as UTF-8"):
        read(tmp_path, text.encode(encoding))


@pytest.mark.parametrize(
    "text", ["\0a", "a\0b c \0\n", "1\ta\0b\t_\t_\t_\t_\n", "1\ta\t_\t_\t_\0\0\0\0\0\0\0\0"]
)
def test_a_stray_nul_is_kept(tmp_path, text):
    assert read(tmp_path, text.encode()) == text
