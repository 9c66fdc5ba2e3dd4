"""UDPipe's tagger."""

from ufal import udpipe

from udbox.formats.sentence import FEATS, FORM, LEMMA, UPOS, XPOS, Sentence
from udbox.nn.runtime.udpipe import UDPipe, safe
from udbox.segmenters.atoms import is_atom
from udbox.taggers.tag_set import Analysis
from udbox.util.errors import ModelError


class UDPipeTagger:
    def __init__(self, model: UDPipe) -> None:
        self._udpipe = model

    def tag(self, sentence: Sentence, replace_lemmas: bool) -> None:
        sentence.set_analyses(self.analyses(sentence), replace_lemmas)

    def analyses(self, sentence: Sentence) -> list[Analysis]:
        tagged, error = udpipe.Sentence(), udpipe.ProcessingError()
        forms = [word[FORM] for word in sentence.words]
        for form in forms:
            tagged.addWord(safe(form))
        if not self._udpipe.model.tag(tagged, udpipe.Model.DEFAULT, error):
            remedy = "use the bundle's own tagger (--tagger own), or a UDPipe model that has one"
            raise ModelError(f"UDPipe cannot tag: {error.message.rstrip('!')}", remedy, self._udpipe.path)
        # A form that `safe` changed has lost what its lemma needs.
        return [
            (
                row[LEMMA] if row[FORM] == form and not is_atom(form) else form,
                row[UPOS],
                row[XPOS],
                row[FEATS],
            )
            for form, row in zip(forms, self._udpipe.rows(tagged), strict=True)
        ]
