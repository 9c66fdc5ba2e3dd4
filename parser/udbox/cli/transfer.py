import tempfile
import uuid
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from udbox.cli import options
from udbox.cli import training_options as shared
from udbox.reports.terminal import show, table

if TYPE_CHECKING:
    from udbox.training.transfer.ranking import Ranking


@click.command()
@click.option(
    "--target",
    type=options.PATH,
    metavar="FILE",
    help="The language's own sentences, with trees. Without it, all sources are used, by their tags alone.",
)
@shared.treebank
@click.option(
    "--sources",
    type=options.PATH,
    metavar="DIR",
    required=True,
    help="A UD release, or a folder of CODE.conllu files. Test sets are never read.",
)
@click.option(
    "--output", type=options.PATH, metavar="DIR", help="The bundle's folder. Required, but for --rank-only."
)
@click.option(
    "--method",
    type=click.Choice(["auto", "top3", "similarity", "exhaustive"]),
    default="auto",
    show_default=True,
    help="auto: a mix, checked by cross-validation. top3: the three sources whose models parse the target "
    "best. similarity: the two whose words are most like its. exhaustive: the best one, by trial trainings.",
)
@click.option(
    "--only", metavar="CODE,...", multiple=True, callback=shared.codes, help="Consider only these sources."
)
@click.option(
    "--source-sentences",
    type=click.IntRange(min=1),
    metavar="N",
    default=2000,
    show_default=True,
    help="How much of each source to train on.",
)
@click.option(
    "--models",
    "model_folders",
    type=options.PATH,
    metavar="DIR",
    multiple=True,
    help="For top3: the sources' bundles. Default: a small parser is trained for each.",
)
@click.option("--rank-only", is_flag=True, help="Show the ranking, and build nothing.")
@click.option(
    "--dev", type=options.PATH, metavar="FILE", help="Chooses the epoch. Default: the last is kept."
)
@click.option(
    "--parser", metavar="covington|dinn", default="covington", show_default=True, help="As for `train`."
)
@shared.preset
@shared.encoder
@shared.udpipe
@shared.epochs
@shared.seed
@shared.overrides
@shared.licence
@shared.credit
@shared.private
def command(
    target: Path | None,
    sources: Path,
    method: str,
    only: list[str],
    source_sentences: int,
    model_folders: tuple[Path, ...],
    rank_only: bool,
    **training: Any,
) -> None:
    """Train a model for a language with little or no data.

    It ranks other treebanks, and learns from the best.
    If it is interrupted, the same command ranks again and goes on from the last epoch.
    """
    from udbox.training.transfer.build import rank_sources, transfer_bundle
    from udbox.training.transfer.request import TransferRequest

    if rank_only:  # nothing is written, so any free name will do
        training["output"] = Path(tempfile.gettempdir(), f"udbox-{uuid.uuid4()}")
        training["private"] |= bool(only)
    elif training["output"] is None:
        raise click.UsageError("Missing option '--output'.", click.get_current_context())
    own = shared.training_request(train=[target] if target else [], **training)
    request = TransferRequest(own, sources, method, only, source_sentences, model_folders)
    with closing(shared.Terminal()) as terminal:

        def show_ranking(ranking: "Ranking") -> None:
            terminal.close()
            show(*_ranking_lines(ranking, weighted=method == "auto"))

        if rank_only:
            show_ranking(rank_sources(request, terminal)[1])
        else:
            shared.say_written(transfer_bundle(request, terminal, show_ranking))


def _ranking_lines(ranking: "Ranking", weighted: bool) -> list[str]:
    total = sum(rank.weight for rank in ranking.ranks)
    rows = [
        [
            rank.source.code,
            f"{rank.score:.1f}" if ranking.measure else "-",
            "dev" if rank.source.is_dev_set else "train",
            "" if not rank.weight else f"{rank.weight / total:.0%}" if weighted else "yes",
        ]
        for rank in ranking.ranks
    ]
    return [
        *table(["source", "score", "set", "taken"], rows),
        *([f"score: {ranking.measure}"] if ranking.measure else []),
    ]
