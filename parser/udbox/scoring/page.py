"""An evaluation as one page."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from udbox.reports.html import Html, join, table, tag, write_page
from udbox.scoring import tables
from udbox.scoring.analysis import ARC_LENGTHS, LONGEST_DRAWN, Analysis, BadSentence, Breakdown
from udbox.scoring.drawing import draw_tree
from udbox.scoring.evaluation import Evaluation

_CONFUSIONS = 15


def write_evaluation_page(path: Path, evaluation: Evaluation, subject: str) -> None:
    parts = [tag("p", subject, class_="note")]
    parts += [tag("p", problem, class_="warning") for problem in tables.problems(evaluation)]
    parts += [tag("h2", "Scores"), table(*tables.set_table(evaluation))]
    legend = "F1 in percent. The 2017 columns, where a set has them, are official LAS from raw text."
    parts.append(tag("p", legend, class_="note"))
    if not evaluation.of_folders:
        parts.append(table(*tables.metric_table(evaluation.sets[0])))
    if evaluation.bootstrap:
        method = tag("p", tables.comparison_method(evaluation), class_="note")
        parts += [tag("h2", "Against the other system"), method, table(*tables.comparison_table(evaluation))]
    if evaluation.analysis and evaluation.analysis.by_relation.gold:
        parts += _analysis(evaluation.analysis)
    write_page(path, "udbox evaluation", *parts)


def _analysis(analysis: Analysis) -> Iterator[Html]:
    relations = analysis.by_relation
    by_frequency = sorted(relations.gold | relations.system, key=lambda name: -relations.gold[name])
    confusions = [[*pair, f"{count:,}"] for pair, count in analysis.confusions.most_common(_CONFUSIONS)]
    yield tag(
        "div",
        tag("section", tag("h2", "LAS by relation"), _breakdown("relation", relations, by_frequency)),
        tag(
            "section",
            tag("h2", "LAS by arc length"),
            _breakdown("words", analysis.by_length, ARC_LENGTHS),
            tag("h2", "LAS by non-projectivity"),
            _breakdown("arc", analysis.by_projectivity, ("projective", "non-projective")),
            tag("h2", "Commonest label confusions"),
            tag("p", "Among the words that have the right head.", class_="note"),
            table(["gold", "predicted", "words"], confusions, text_columns=2)
            if confusions
            else tag("p", "None."),
        ),
        class_="columns",
    )
    yield tag("h2", "Worst sentences")
    legend = (
        f"Those with the most errors, among sentences of up to {LONGEST_DRAWN} words. Arcs that the trees "
        "do not share are dashed and red; “…” marks a head outside the drawing."
    )
    yield tag("p", legend if analysis.worst else "None has an error.", class_="note")
    yield from map(_sentence, analysis.worst)


def _breakdown(title: str, breakdown: Breakdown, names: Iterable[str]) -> Html:
    rows = []
    for name in names:
        if breakdown.gold[name] or breakdown.system[name]:
            figures = breakdown.figures(name)
            bar = tag("span", tag("span", style=f"width:{figures[2]:.0f}%"), class_="bar")
            rows.append([name, f"{breakdown.gold[name]:,}", f"{breakdown.system[name]:,}", *figures, bar])
    return table([title, "gold", "predicted", "precision", "recall", "F1", ""], rows)


def _sentence(sentence: BadSentence) -> Html:
    title = (
        f"{sentence.code}, gold line {sentence.line}: {sentence.errors} of {len(sentence.gold)} words wrong"
    )
    trees = [
        join([tag("div", name, class_="note"), draw_tree(words, f"The {name} tree")])
        for name, words in (("gold", sentence.gold), ("predicted", sentence.system))
    ]
    return join([tag("h3", title), tag("div", *trees, class_="scrolls")])
