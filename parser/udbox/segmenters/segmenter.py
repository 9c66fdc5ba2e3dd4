"""The segmenter's passes, in their order. Parsing and tuning both get their segmenter here."""

from collections.abc import Callable, Mapping
from functools import partial

from udbox.bundle.reading import Bundle
from udbox.formats.scripts import foreign_letters, letters_of
from udbox.formats.sentence import Sentence
from udbox.nn.runtime.udpipe_file import read_tokenizer
from udbox.nn.weights import ModelFiles
from udbox.segmenters import FILES
from udbox.segmenters.atoms import keep_atoms_whole, with_atoms_masked
from udbox.segmenters.clitics import load_clitics
from udbox.segmenters.clusters import keep_clusters_whole
from udbox.segmenters.dashes import with_dashes_apart
from udbox.segmenters.exceptions import load_exceptions
from udbox.segmenters.folded_text import FoldedText
from udbox.segmenters.folding import Spelling, spelling_for
from udbox.segmenters.passes import Pass, Stretch, TextEdit
from udbox.segmenters.punctuation import WITHOUT_SPACES, PunctuationRules, keep_list_markers_in_sentence
from udbox.segmenters.quotes import load_marks, part_marks
from udbox.segmenters.refiner import load_refiner
from udbox.segmenters.segmenting import Segmenter
from udbox.segmenters.spacing import load_spacing
from udbox.task.catalogue import MULTILINGUAL
from udbox.util import shipped_data

Tokenize = Callable[[str], list[Sentence]]

_FEWEST_LETTERS = 10  # of a script that a tokenizer knows; a treebank may quote a few of any


def build_segmenter(
    files: Mapping[str, bytes],
    tokenize: Tokenize,
    language: str = "",
    spelling: Spelling | None = None,
    treebank: str = "",
) -> Segmenter:
    """`files` are one treebank's, by their plain names; a pass whose file is not among them is left out.

    `tokenize` is UDPipe's tokenizer.
    `spelling` is for one that was trained on another than the language's usual one.
    """
    folding, masking = FoldedText(spelling or Spelling(language)), TextEdit(with_atoms_masked)
    spacing = TextEdit(rules.spaced) if (rules := load_spacing(files)) else None
    dashes = None if language in WITHOUT_SPACES else TextEdit(partial(with_dashes_apart, language))
    exceptions, refiner, clitics = load_exceptions(files), load_refiner(files), load_clitics(files, language)

    passes: list[Pass | None] = [
        # The text, as the models are to see it.
        folding.do,
        dashes.do if dashes else None,
        spacing.do if spacing else None,
        # The first stage.
        masking.do,
        partial(_tokenize, tokenize),
        exceptions.apply if exceptions else None,
        masking.undo,
        # The second stage.
        refiner.refine if refiner else None,
        spacing.undo if spacing else None,
        dashes.undo if dashes else None,
        # Rules. A later one overrules an earlier one.
        PunctuationRules(language, treebank).apply,
        partial(part_marks, load_marks(files)),
        keep_atoms_whole,
        keep_clusters_whole,
        clitics.split if clitics else None,
        keep_list_markers_in_sentence,
        # The user's own characters.
        folding.undo,
    ]
    return Segmenter(partial(_run, [each for each in passes if each]))


def segmenting_bundle(bundle: Bundle) -> Bundle:
    """A model that saw no treebank may have borrowed a tokenizer of another script, which would cut its words
    apart. The shipped multilingual one has learnt not to."""
    scripts = bundle.manifest.scripts[:1]
    if bundle.manifest.train_sentences or not scripts or not (model := read_tokenizer(bundle.udpipe_path())):
        return bundle
    letters = letters_of("".join(model.rows))
    is_known = letters.total() - foreign_letters(letters, scripts).total() >= _FEWEST_LETTERS
    return bundle if is_known else Bundle.open(shipped_data.MODELS / MULTILINGUAL)


def load_segmenter(bundle: Bundle, tokenize: Tokenize, language: str) -> Segmenter:
    manifest = bundle.manifest
    files = {name: data for name in FILES if (data := bundle.read(name)) is not None}
    return build_segmenter(
        ModelFiles(files, bundle.path, manifest.stored_names),
        tokenize,
        language,
        spelling_for(bundle, language),
        manifest.treebank + ".current" * (manifest.conventions != "2017"),
    )


def _run(passes: list[Pass], texts: list[str]) -> list[list[Sentence]]:
    stretches = list(map(Stretch, texts))
    filled = [stretch for stretch in stretches if stretch.text.strip(" ")]
    for each in passes:
        each(filled)
    return [stretch.sentences for stretch in stretches]


def _tokenize(tokenize: Tokenize, stretches: list[Stretch]) -> None:
    for stretch in stretches:
        stretch.sentences = tokenize(stretch.text)
