"""What a model loses when a dev set is spelt otherwise, and the faults of its trees, from raw text.

spelling.py UD en pt                    the shipped models
spelling.py UD hu --model MODELS/hu

Each spelling is applied to the gold, from which the text is then written. Lemmas and Feats are also
given for UDPipe's tagger, if the bundle has it.
"""

import argparse
import io
import re
import tempfile
import unicodedata
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from udtools import Validator

import udbox
from measuring import treebank_file, udtools_scores
from udbox.formats.conllu import read_conllu
from udbox.formats.misc import has_space_after
from udbox.formats.sentence import DEPREL, FORM, HEAD, MISC, Sentence
from udbox.formats.wrapping import wrapped_lines
from udbox.parsers.label_rules import slot_of
from udbox.util.files import TextSource


def straight(form: str, opens: bool) -> str:
    return re.sub("[‘’‚‹›]", "'", re.sub("[“”„«»]|``|''", '"', form))


def curly(form: str, opens: bool) -> str:
    form = straight(form, opens)
    if form in ('"', "'") and opens:
        return {'"': "“", "'": "‘"}[form]
    return form.replace('"', "”").replace("'", "’")


SPELLINGS: dict[str, Callable[[str, bool], str]] = {
    "as it is": lambda form, _: form,
    "straight quotation marks": straight,
    "curly quotation marks": curly,
    "NFD": lambda form, _: unicodedata.normalize("NFD", form),
    "upper case": lambda form, _: form.upper(),
    "lower case": lambda form, _: form.lower(),
}


def respelt(sentence: Sentence, spell: Callable[[str, bool], str]) -> Sentence:
    sentence, follows_space = sentence.copy(), True
    for row in sentence.rows:
        row[FORM] = spell(row[FORM], follows_space and not has_space_after(row[MISC]))
        follows_space = has_space_after(row[MISC])
    sentence.comments = [each for each in sentence.comments if not re.match(r"# *text *=", each)]
    sentence.comments.append(f"# text = {sentence.text()}")
    return sentence


def parsed(pipeline: udbox.Pipeline, gold: list[Sentence], language: str) -> tuple[dict[str, float], str]:
    """The scores, and the output."""
    text = "".join(line + "\n" for line in wrapped_lines(gold, language))
    output = "".join(sentence.serialize() for sentence in pipeline(text))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "gold").write_text("".join(each.to_conllu() for each in gold), "utf-8")
        Path(folder, "system").write_text(output, "utf-8")
        return udtools_scores(Path(folder, "gold"), Path(folder, "system")), output


def faults(conllu: str) -> str:
    doubled = 0
    for sentence in read_conllu(TextSource.of(conllu)):
        slots = Counter((word[HEAD], slot_of(word[DEPREL])) for word in sentence.words)
        doubled += len({head for (head, slot), n in slots.items() if n > 1 and slot in ("subject", "obj")})
    Validator(lang="ud", level=3, output=(log := io.StringIO())).validate_file_handle(io.StringIO(conllu))
    errors = len(re.findall(r"\[L3 (?!WARNING)", log.getvalue(), re.IGNORECASE))
    return f"{doubled} heads with two subjects or two objects, {errors} validator errors of level 3"


def report(ud: Path, code: str, model: str) -> None:
    gold = list(read_conllu(TextSource.open(treebank_file(ud, code, "dev.conllu"))))
    pipeline, language = udbox.load(model, conventions="2017"), code.partition("_")[0]
    results = {
        name: parsed(pipeline, [respelt(each, spell) for each in gold], language)
        for name, spell in SPELLINGS.items()
    }
    usual, output = results["as it is"]
    print(f"{code} dev, raw text")
    for name, (scores, _) in results.items():
        print(f"  {name:26} LAS {scores['LAS']:.2f}, {usual['LAS'] - scores['LAS']:.2f} lost")
    print(f"  output: {faults(output)}\n  gold:   {faults(''.join(each.to_conllu() for each in gold))}")
    print(f"  its tagger:      Lemmas {usual['Lemmas']:.2f}, Feats {usual['UFeats']:.2f}")
    try:
        theirs, _ = parsed(udbox.load(model, conventions="2017", tagger="udpipe"), gold, language)
        print(f"  UDPipe's tagger: Lemmas {theirs['Lemmas']:.2f}, Feats {theirs['UFeats']:.2f}", flush=True)
    except udbox.ModelError:
        print("  UDPipe's tagger: not in the bundle", flush=True)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    cli.add_argument("ud", type=Path, help="a folder of treebanks: CODE/CODE-ud-dev.conllu[.xz]")
    cli.add_argument("codes", nargs="+", metavar="CODE")
    cli.add_argument("--model", help="a model's name or folder; by default, the treebank's own")
    arguments = cli.parse_args()
    for code in arguments.codes:
        report(arguments.ud, code, arguments.model or code)


if __name__ == "__main__":
    main()
