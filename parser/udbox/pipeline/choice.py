"""The model that was chosen for a name, with its language's models for other scripts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from udbox.bundle.reading import Bundle
from udbox.formats.scripts import HAN_VARIANTS, foreign_letters, han_variant, letters_of, script_name
from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.folding import Spelling
from udbox.task import catalogue
from udbox.util.errors import InputError

_SAMPLED = 20  # sentences of a group, words of a sentence, and characters of a word
# Text is refused if it has this many letters of other scripts, and they are this share of all. Every language
# quotes names and terms in Latin letters, and has a Greek one here and there.
_TOO_FOREIGN, _TOO_LATIN = (4, 2 / 3), (12, 0.9)
_ADDRESS_MARKS = ("://", "@", "www.")


@dataclass(frozen=True)
class Choice:
    bundle: Bundle
    preprocessor: Bundle | None  # segments and tags, if the bundle cannot
    language: str  # the one asked for
    foreign_language: bool = False  # if so, tagged words are parsed by their tags alone
    warnings: tuple[str, ...] = ()  # that the model is not quite the one asked for
    others: tuple["Choice", ...] = ()  # for text in a script that this one does not read
    remedy: str = ""  # for text that none of them reads. Without one, it is parsed all the same

    @property
    def name(self) -> str:
        return self.bundle.name

    @property
    def is_own(self) -> bool:
        """Whether the model is of the language that was asked for."""
        return self.language == self.bundle.manifest.language

    @property
    def models(self) -> tuple["Choice", ...]:
        return self, *self.others

    @property
    def scripts(self) -> tuple[str, ...]:
        """The manifest's, or else its language's. Empty if neither is known."""
        manifest = self.bundle.manifest
        language = None if manifest.is_multilingual else catalogue.language(manifest.language)
        return manifest.scripts or (language.scripts if language else ())

    @property
    def readable_scripts(self) -> tuple[str, ...]:
        """With the one that is transliterated for the model, as Serbian's Cyrillic is."""
        letters = Spelling(self.language).letters.items()
        others = (script_name(own) for own, usual in letters if script_name(usual[0]) in self.scripts)
        return tuple(dict.fromkeys([*self.scripts, *others]))

    def absolute(self) -> "Choice":
        """For a process that has another current folder."""
        return replace(
            self,
            bundle=self.bundle.absolute(),
            preprocessor=self.preprocessor and self.preprocessor.absolute(),
            others=tuple(each.absolute() for each in self.others),
        )

    def reads_all_of(self, text: str) -> bool:
        """A quick test, which most text passes."""
        return not (self.remedy or self.others) or (text.isascii() and "Latin" in self.scripts)

    def model_for(self, text: str, name: str, line: int | None = None, needs_words: bool = True) -> int:
        """The place among `models` of the one for this text. Tagged words can be parsed by their tags."""
        if self.reads_all_of(text):
            return 0
        letters = letters_of(text)
        foreign = [foreign_letters(letters, each.scripts) for each in self.models]
        if readers := [at for at, each in enumerate(foreign) if 2 * each.total() <= letters.total()]:
            variant = han_variant(letters) if len(readers) > 1 else None
            unwanted = set(HAN_VARIANTS) - {variant} if variant else set()
            return min(readers, key=lambda at: not unwanted.isdisjoint(self.models[at].scripts))
        letters = letters_of("".join(filter(_is_prose, text.split())))
        unknown = [_unreadable_script(letters, each.readable_scripts) for each in self.models]
        if all(unknown) and self.remedy and needs_words:
            known = ", ".join(each for each in self.readable_scripts if each not in HAN_VARIANTS)
            cause = (
                f"the text is in {unknown[0]} script, and model {self.bundle.public_name} reads only {known}"
            )
            raise InputError(cause, self.remedy, name, line)
        return 0 if all(unknown) else unknown.index(None)

    def script_warning(self, sentences: Sequence[Sentence]) -> str | None:
        """For a stretch of text that is parsed although most of its letters are of other scripts."""
        sample = sentences[:: len(sentences) // _SAMPLED + 1]
        letters = letters_of(
            "".join(word[FORM][:_SAMPLED] for each in sample for word in each.words[:_SAMPLED])
        )
        foreign = foreign_letters(
            letters, [script for each in self.models for script in each.readable_scripts]
        )
        if foreign.total() * 2 <= letters.total():
            return None
        return (
            f"some of the text is mostly in {foreign.most_common(1)[0][0]} script, which model {self.name} "
            "does not know; give --model the text's language (`udbox models` lists them)"
        )


def _is_prose(word: str) -> bool:
    """Neither an address, nor one letter as in a formula."""
    return sum(map(str.isalpha, word)) > 1 and not any(mark in word for mark in _ADDRESS_MARKS)


def _unreadable_script(letters: Counter[str], scripts: Sequence[str]) -> str | None:
    if not (foreign := foreign_letters(letters, scripts)):
        return None
    ((script, _),) = foreign.most_common(1)
    least, share = _TOO_LATIN if script == "Latin" else _TOO_FOREIGN
    return script if foreign.total() >= max(least, share * letters.total()) else None
