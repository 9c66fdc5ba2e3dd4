"""The rules for dots, stops, commas and numbers, after tokenizers that are wrong in known ways."""

import re

import pytest

import udbox
from udbox.formats.cues import FOLDER, cues_of
from udbox.formats.sentence import FORM, Sentence
from udbox.segmenters.passes import Stretch
from udbox.segmenters.punctuation import PunctuationRules


def at_every_dot(text):
    return [
        Sentence.from_forms(part.replace(".", " .").split()) for part in re.findall(r"[^.]*\.|[^.]+", text)
    ]


def at_spaces(text):
    return [Sentence.from_forms(text.split())]


def at_every_character(text):
    return [Sentence.from_forms(list("".join(text.split())))]


def as_marked(marked):
    """A tokenizer that cuts at spaces and `·`, and ends sentences at `|`, and its text."""
    sentences = [Sentence.from_forms(each.replace("·", " ").split()) for each in marked.split("|")]
    return lambda text: sentences, marked.replace("·", "").replace("|", "")


def cut(tokenize, text, language, treebank=""):
    stretch = Stretch(text)
    stretch.sentences = tokenize(text)
    PunctuationRules(language, treebank).apply([stretch])
    return " | ".join(" ".join(word[FORM] for word in each.words) for each in stretch.sentences)


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("", "Pan Prof. Černý spí.", "Pan Prof. Černý spí ."),
        ("", "We met Capt.\u00a0Hook.", "We met Capt. Hook ."),
        ("en", "Ask the ADr. Now.", "Ask the ADr . | Now ."),
        ("de", "Obst, z. B. Birnen. Vgl. Seite 3.", "Obst, z. B. Birnen . | Vgl. Seite 3 ."),
        ("de", "Obst, z.B. Birnen.", "Obst, z.B. Birnen ."),
        ("ru", "Груши, т. е. плоды.", "Груши, т. е. плоды ."),
        ("en", "By J. R. Vale. Take plan B. It works.", "By J. R. Vale . | Take plan B . | It works ."),
        ("de", "A long undvgl. Word.", "A long undvgl . | Word ."),
        ("sv", "Frukt, t. ex. Äpplen.", "Frukt, t. ex. Äpplen ."),
        ("nl", "Met prof. De Wit.", "Met prof. De Wit ."),
        (
            "de",
            "Es sind ca. 5 am 3. Mai. Er ist 80. Das war es.",
            "Es sind ca. 5 am 3. Mai . | Er ist 80 . | Das war es .",
        ),
        ("de", "Es endete 3:1. Bayern jubelte.", "Es endete 3:1 . | Bayern jubelte ."),
        ("en", "He was 80. Vale left.", "He was 80 . | Vale left ."),
        ("de", "In der Hauptstr. 5 ist es.", "In der Hauptstr. 5 ist es ."),
        ("fr", "Tôt, c.-à-d. avant midi.", "Tôt, c.-à-d. avant midi ."),
        ("en", "Tel. +44 is in room no. 5 now.", "Tel. +44 is in room no. 5 now ."),
        ("ru", "Я. Открой. Там Я. Перельман.", "Я . | Открой . | Там Я. Перельман ."),
        (
            "ru",
            "Я. И. Перельман жил в 1905 г. Книги остались.",
            "Я. И. Перельман жил в 1905 г . | Книги остались .",
        ),
        ("en", "It ends in vs.", "It ends in vs ."),
        ("en", "It is 1,200.50 now.", "It is 1,200.50 now ."),
        ("cs", "Čekal... a nic... Pak šel.", "Čekal . . . a nic . . . | Pak šel ."),
    ],
)
def test_a_dot_ends_no_sentence_where_its_language_goes_on(language, text, expected):
    assert cut(at_every_dot, text, language) == expected


@pytest.mark.parametrize(
    ("language", "text", "expected"),
    [
        ("en", "It rained. We left. Ask Dr. Ash", "It rained . | We left . | Ask Dr. Ash"),
        (
            "en",
            "Why? Vale reads Yahoo! News (why? We do) ok? yes",
            "Why ? | Vale reads Yahoo! News (why ? We do) ok ? yes",
        ),
        ("el", "Πού; Εδώ", "Πού ; | Εδώ"),
        ("en", "Here; There &amp; back", "Here ; There &amp; back"),
        ("am", "ሰላም ነው። ደህና", "ሰላም ነው ። | ደህና"),
        ("zh", "好！走吧?他说「好。走」。", "好 ！ | 走吧 ? | 他说「好 。 走」 。"),
        ("ja", "えっ？と聞いた。とても", "えっ ？ と聞いた 。 | とても"),
        ("es", "¡Ya! ¿Pan,queso,2,5,sal", "¡ Ya ! | ¿ Pan , queso , 2,5 , sal"),
        ("zh", "用Python写T恤", "用 Python 写T恤"),
    ],
)
def test_stops_and_marks_that_the_models_missed(language, text, expected):
    assert cut(at_spaces, text, language) == expected


def test_latin_words_and_numbers_stay_whole_where_words_have_no_spaces():
    assert cut(at_every_character, "用Java写5,999.50元", "zh") == "用 Java 写 5,999.50 元"


@pytest.mark.parametrize(
    ("treebank", "tokenize", "text", "expected"),
    [
        ("de_gsd.current", at_every_dot, "am 4. Mai", "am 4. Mai"),
        ("de", at_every_dot, "am 4. Mai", "am 4 . Mai"),
        ("de", at_spaces, "am 4. Mai", "am 4 . Mai"),
        ("de_unlisted", at_spaces, "am 4. Mai", "am 4. Mai"),
        ("cs_cac.current", at_every_dot, "dne 5. května", "dne 5 . května"),
        ("ja_gsd.current", at_spaces, "JR東日本", "JR 東日本"),
        ("ja_gsdluw.current", at_spaces, "JR東日本", "JR東日本"),
        ("uk_iu.current", at_every_character, "3,5", "3 , 5"),
    ],
)
def test_tokens_follow_their_treebank(treebank, tokenize, text, expected):
    assert cut(tokenize, text, treebank.partition("_")[0], treebank) == expected


def test_every_file_of_cues_opens_and_has_a_credit():
    languages = [path.stem for path in FOLDER.glob("*.json")]
    assert len(languages) > 60 and all(cues_of(each).credit for each in languages)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("model", "text"),
    [
        ("de", "Wir kaufen Obst, z. B. Äpfel und Birnen."),
        ("de_gsd.current", "Wir kaufen Obst, z. B. Äpfel bzw. Birnen."),
        ("en", "They asked Capt. Vale about the tides."),
    ],
)
def test_the_shipped_models_find_one_sentence(model, text):
    assert [each.metadata["text"] for each in udbox.load(model)(text)] == [text]


@pytest.mark.parametrize(
    ("language", "marked", "expected"),
    [
        ("en", "“·Stop·!·”| Tom said·.", "“ Stop ! ” Tom said ."),
        ("en", '"·Why·?·"| the man asked·.', '" Why ? " the man asked .'),
        ("en", "“·Stop·!·”| The car halted·.", "“ Stop ! ” | The car halted ."),
        ("en", "“·Stop·!·”| Tom said·, “·No·”", "“ Stop ! ” | Tom said , “ No ”"),
        ("es", "¿·Vienes·?| —·dijo·.", "¿ Vienes ? — dijo ."),
        ("hr", '"·Dosta·.|"·, reče·.', '" Dosta . " , reče .'),
        ("nl", '"·Goed·.|" Piet kwam·.', '" Goed . " | Piet kwam .'),
        ("nl", '"·Het regent·.·" Piet kwam·.', '" Het regent . " | Piet kwam .'),
        ("nl", 'Hij kwam·. "|Goed·"', 'Hij kwam . | " Goed "'),
        ("no", "Siden 1962·. Klimaet endres·.", "Siden 1962 . | Klimaet endres ."),
        ("en", "At SW1·A 1·AA or NW·1 at 5·PM", "At SW1A 1AA or NW1 at 5 PM"),
        ("de", "Am 3.5·.2020 war es", "Am 3.5.2020 war es"),
    ],
)
def test_quotations_years_and_codes(language, marked, expected):
    assert cut(*as_marked(marked), language) == expected


def test_all_titles_keep_their_dot_as_most_of_the_treebanks_abbreviations_do():
    assert (
        cut(*as_marked("El Sr·. Paz y la Sra. Ruiz"), "es", "es_gsd.current") == "El Sr. Paz y la Sra. Ruiz"
    )
