"""A small model's lessons: raw text, cut by its own segmenter and labelled by the teacher of its licence."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from shipped.text import Text
from udbox.bundle.encoders import CHECK_FILE, ENCODERS_FOLDER
from udbox.bundle.manifest import UDPIPE_FILE
from udbox.bundle.reading import Bundle
from udbox.bundle.seen import text_key
from udbox.bundle.writing import write_bundle
from udbox.features.stored import Stored
from udbox.features.training_data import LemmaWords, Role, Source
from udbox.pipeline.choice import Choice
from udbox.segmenters.folding import Spelling
from udbox.taggers.dictionary import DICTIONARY_FILE
from udbox.taggers.tag_set import TagSet
from udbox.taggers.tagger import TAG_SET_FILE
from udbox.task.catalogue import language_of
from udbox.training.checkpoints import Checkpoints
from udbox.training.progress import Progress
from udbox.training.recipe import Member
from udbox.training.teacher import Teacher


def teacher_for(member: Member, shipped: Bundle, encoder_checksum: str, work: Path) -> Teacher:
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


def lessons(
    member: Member,
    texts: Sequence[tuple[Text, list[str]]],
    teacher: Teacher,
    shipped: Bundle,
    work: Path,
    progress: Progress,
) -> list[Source]:
    """`texts` has each source with the lines to take from it."""
    (labels := work / "labels").mkdir(exist_ok=True)
    spelling, held_out = Spelling(language_of(member.code)), set(map(text_key, member.dev)) - {""}
    record = {
        "model": shipped.public_name,
        "sha256": teacher.checksum,
        "licence": teacher.licence,
        "credit": shipped.whole.training_data["credit"],
    }
    sources = []
    for text, lines in texts:
        (path := teacher.choice.bundle.path.with_name(f"{member.key}.txt")).write_text(
            "\n".join(lines), "utf-8"
        )
        labelled = teacher.labelled(teacher.segmented(path, spelling), Checkpoints(labels), Progress())
        trees = Stored.of(spelling.sentence(each) for each in labelled if text_key(each) not in held_out)
        facts = {"name": text.row["file"].partition(".")[0], "credit": text.row["credit"], "teacher": record}
        sources.append(Source(trees, Role.MODEL_LABELLED, 1, text.licence, facts))
        progress.note(f"{member.key}: {trees.words:,} words of {facts['name']}")
    return sources
