"""A small model's lessons: raw text, cut by its own segmenter and labelled by the teacher of its licence."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import msgspec

from shipped.text import Lines
from udbox.bundle.encoders import CHECK_FILE, ENCODERS_FOLDER, checksum_of
from udbox.bundle.manifest import UDPIPE_FILE
from udbox.bundle.reading import Bundle
from udbox.bundle.writing import write_bundle
from udbox.features.stored import Stored
from udbox.features.training_data import LemmaWords
from udbox.formats.conllu import read_conllu
from udbox.formats.sentence import Sentence
from udbox.pipeline.choice import Choice
from udbox.segmenters.folding import Spelling
from udbox.taggers.dictionary import DICTIONARY_FILE
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import TAG_SET_FILE
from udbox.task.catalogue import language_of
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.recipe import Member
from udbox.training.sentences import checksum
from udbox.training.teacher import Teacher, lesson, with_lessons
from udbox.util.files import TextSource


def _teacher_for(member: Member, shipped: Bundle, encoder_checksum: str, work: Path) -> Teacher:
    """As `udbox download` will complete it, once the member's bundle has shipped."""
    assert isinstance(member.udpipe, bytes) and member.kept is not None
    files = {name: shipped.read(name) or b"" for name in shipped.manifest.files if name != CHECK_FILE}
    files |= {**member.kept, UDPIPE_FILE: member.udpipe}
    if member.dictionary:
        tables = TagSet.from_json(files[TAG_SET_FILE]).lemmatiser.tables
        words = LemmaWords(member.sources)
        files[DICTIONARY_FILE] = member.dictionary.beside(tables, words).to_json()
    encoder = {**shipped.manifest.encoder, "sha256": encoder_checksum}
    manifest = replace(shipped.manifest, encoder=encoder, training_data=shipped.whole.training_data)
    bundle = write_bundle(work / "teachers" / f"{shipped.path.name}-{shipped.key}", manifest, files)
    return Teacher(Choice(replace(bundle, encoder_folder=work / ENCODERS_FOLDER), None, manifest.language))


class _Labels:
    """A teacher's trees, kept by sentence, so that a new segmenter or more text costs only what is new."""

    def __init__(self, teacher: Teacher, shipped: Bundle, folder: Path) -> None:
        folder.mkdir(exist_ok=True)
        own = [repr(shipped.manifest.files).encode(), teacher.choice.bundle.read(DICTIONARY_FILE) or b""]
        self._teacher, self._folder = teacher, Checkpoints(folder)
        self._name = f"{shipped.key}-{checksum(own)[:12]}"
        kept = self._folder.load_bytes(self._name)
        self._trees = msgspec.msgpack.decode(kept, type=dict[str, str]) if kept else {}

    def of(self, text: Stored) -> Iterator[Sentence]:
        keys = [checksum([each.to_conllu().encode()])[:20] for each in text]
        new = {key: each for key, each in zip(keys, text, strict=True) if key not in self._trees}
        trees = self._teacher.annotated(list(new.values()))
        self._trees |= {key: each.to_conllu() for key, each in zip(new, trees, strict=True)}
        if new:
            self._folder.save_bytes(self._name, msgspec.msgpack.encode(self._trees))
        return read_conllu(TextSource.of("".join(self._trees[key] for key in keys)))


def taught(
    member: Member, texts: Lines, shipped: Bundle, encoder: Path, work: Path, progress: Progress
) -> Member:
    teacher, lessons = _teacher_for(member, shipped, checksum_of(encoder), work), []
    labels, folder = _Labels(teacher, shipped, work / "labels"), teacher.choice.bundle.path
    path = folder.with_name(f"{folder.name}.txt")
    record = {**teacher.record, "model": shipped.public_name, "credit": shipped.whole.training_data["credit"]}
    for text, lines in texts:
        path.write_text("\n".join(lines), "utf-8")
        trees = labels.of(teacher.segmented(path, Spelling(language_of(member.code))))
        path.unlink()
        facts = {"name": text.row["file"].partition(".")[0], "credit": text.row["credit"], "teacher": record}
        lessons.append(lesson(member, trees, text.licence, facts))
        progress.note(f"{member.key}: {lessons[-1].sentences.words:,} words of {facts['name']}")
    return with_lessons(member, lessons, teacher)
