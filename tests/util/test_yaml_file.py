from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

import msgspec
import pytest
import yaml

from udbox.util import shipped_data
from udbox.util.errors import ModelError
from udbox.util.yaml_file import Size, YamlFile

Code = Annotated[str, msgspec.Meta(pattern=r"^[a-z]+\Z", title="a code", description="write de")]


class Part(msgspec.Struct):
    words: int = msgspec.field(name="size")
    kinds: tuple[Literal["train", "dev", "2017"], ...] = ()
    score: float | None = None


@dataclass(frozen=True)
class Whole:
    name: str = ""
    memory: Size | None = None
    words: list[str] = field(default_factory=list)
    parts: dict[Code, Part] = field(default_factory=dict)
    settings: dict[str, Any] = field(default_factory=dict)


def load(folder, text, **options):
    (folder / "a.yaml").write_text(text)
    return YamlFile(folder / "a.yaml", ModelError, "mend it").load(Whole, **options)


def test_values_are_read_as_their_types_say(tmp_path):
    text = """
        name: &name 007
        memory: 2MiB
        words: [no, 1.10, true, *name]
        parts: {no: {size: 3, kinds: 2017, score: 70}, de: {size: 4, kinds: , other: 1}}
        settings: {a: [no, 1.10, true, 2020-01-01], b: }
    """
    assert load(tmp_path, text) == Whole(
        "007",
        2 << 20,
        ["no", "1.10", "true", "007"],
        {"no": Part(3, ("2017",), 70.0), "de": Part(4)},
        {"a": ["no", 1.1, True, "2020-01-01"], "b": None},
    )
    assert load(tmp_path, "# nothing") == load(tmp_path, "name:\nparts:") == Whole()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: a\nnmae: b", "2: unknown key 'nmae'; did you mean 'name'?"),
        ("name: [a]", "1: 'name' must be text, not ['a']; mend it"),
        ("memory: 300", "1: '300' is not a size; give it a unit: did you mean 300MiB?"),
        ("words: a", "1: 'words' must be a list, not 'a'; mend it"),
        ("parts: [de]", "1: 'parts' must hold 'name: value' lines, not ['de']; mend it"),
        ("parts:\n  de: {size: 1}\n  fr:\n    size: x", "4: 'size' must be a whole number, not 'x'; mend it"),
        ("parts:\n  de: {size: 1}\n  fr:\n    score: 1", "3: 'size' has no value; mend it"),
        ("parts:\n  de: {size: 1}\n  F1: {size: 1}", "3: 'F1' is not a code; write de"),
        ("parts:\n  de:\n    kinds:\n    - dev\n    - x", "5: there is no kind 'x'; use train, dev or 2017"),
        ("name: a\n---\nname: b", "2: bad YAML: there is a second document; mend it"),
        ("settings: !!set {a}", "1: bad YAML: the tag 'tag:yaml.org,2002:set' cannot be used; mend it"),
    ],
    ids=range(11),
)
def test_a_mistake_has_its_line_cause_and_remedy(tmp_path, text, message):
    with pytest.raises(ModelError) as caught:
        load(tmp_path, text, forbid_unknown_keys=True)
    assert str(caught.value) == f"{tmp_path / 'a.yaml'}:{message}"


def test_a_shipped_manifest_reads_as_in_pyyaml():
    path = shipped_data.MODELS / "russian" / "model.yaml"
    assert YamlFile(path, ModelError, "").load(dict[str, Any]) == yaml.load(
        path.read_bytes(), yaml.CSafeLoader
    )
