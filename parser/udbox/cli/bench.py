import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import click

from udbox.api.arguments import as_folders
from udbox.appliance.bench.baseline import Baseline
from udbox.appliance.bench.environment import environment_lines
from udbox.appliance.bench.files import task_of_files
from udbox.appliance.bench.measuring import Bench
from udbox.appliance.bench.page import write_bench_page
from udbox.appliance.bench.selection import routes_by_model, routes_for_all
from udbox.appliance.bench.tables import figure_table, table_notes
from udbox.appliance.bench.whole_run import run_peak
from udbox.appliance.confinement import confine
from udbox.appliance.plan import plan_run
from udbox.appliance.run import RunRequest
from udbox.cli import options
from udbox.cli.run import hide_option, isolation_option, rules_option, timeout_option
from udbox.reports.terminal import say, show, show_json, show_table, warn
from udbox.task.metadata import check_truth_folder
from udbox.util.errors import UsageError
from udbox.util.output import check_writable
from udbox.workers.limits import machine_limits


def _percent(context: click.Context, parameter: click.Parameter, value: str) -> float:
    number = value.strip().removesuffix("%")
    if not number.isascii() or not number.replace(".", "", 1).isdigit():
        raise click.BadParameter(f"{value!r} is not a percentage; give one such as 10 or 2.5")
    return float(number)


@click.command()
@options.input_folder
@click.option("--truth", type=options.PATH, metavar="DIR", help="The folder of gold files, for LAS.")
@options.model_folders
@options.best
@click.option(
    "--model", "names", multiple=True, metavar="NAME", help="Measure only this model. May be repeated."
)
@options.routing
@isolation_option
@hide_option
@options.source
@options.conventions
@rules_option
@options.memory
@options.beam
@timeout_option
@click.option(
    "--repeat",
    type=click.IntRange(1, 1000),
    default=1,
    metavar="N",
    help="Give the median and range of N runs.",
)
@click.option(
    "--no-budget-search", is_flag=True, help="Skip the slow search for each model's smallest budget."
)
@click.option(
    "--check", is_flag=True, help="Exit with 1 if a model is over its budget, or worse than the baseline."
)
@click.option("--baseline", type=options.PATH, metavar="FILE", help="An earlier --json to compare with.")
@click.option(
    "--tolerance",
    callback=_percent,
    default="10",
    show_default=True,
    metavar="PERCENT",
    help="How much worse than the baseline memory, speed and LAS may be.",
)
@options.as_json
@options.html
@click.argument("files", type=options.PATH, nargs=-1, metavar="[FILE]...")
def command(
    files: tuple[Path, ...],
    input_folder: Path,
    truth: Path | None,
    model_folders: Sequence[Path],
    best: bool,
    isolation: str,
    hide: tuple[Path, ...],
    names: tuple[str, ...],
    routing: Path | None,
    source: str,
    conventions: str | None,
    rules: str | None,
    memory: int | None,
    beam: int | None,
    timeout: float | None,
    repeat: int,
    no_budget_search: bool,
    check: bool,
    baseline: Path | None,
    tolerance: float,
    as_json: bool,
    html: Path | None,
) -> int:
    """Measure each model's memory and speed on the sets of a task that it could be given.

    Or give FILEs of text or CoNLL-U in place of the task, and --model as for `udbox parse`.

    The budget is shown, not enforced, so that a model that exceeds it is measured all the same.
    """
    limits, model_folders, ids = machine_limits(), as_folders(model_folders, best), None
    if files:
        context = click.get_current_context()
        if truth or context.get_parameter_source("input_folder") == click.core.ParameterSource.COMMANDLINE:
            raise UsageError(
                "files were given as well as a task's --input or --truth", "give one or the other"
            )
        input_folder = Path(context.with_resource(tempfile.TemporaryDirectory()), "input")
        model_folders, ids = task_of_files(files, input_folder, names, model_folders, conventions, routing)
    plan = plan_run(input_folder, model_folders, routing, source, memory, limits, beam, conventions)
    chosen = routes_by_model(plan, names) if ids is None else routes_for_all(plan, ids)
    hide = (*hide, truth) if truth and isolation != "none" and truth.is_dir() else hide
    confinement = confine([route for routes in chosen for route in routes], isolation, input_folder, hide, [])
    if truth:
        check_truth_folder(truth, [route.task_set.goldfile for route in plan.routes])
    if html:
        check_writable(html)
    earlier = Baseline.read(baseline) if baseline else None
    measured = {routes[0].candidates[0].model.name for routes in chosen}
    if earlier and measured.isdisjoint(model["name"] for model in earlier.models):
        raise UsageError(
            "the baseline has none of the models to be measured", "give an earlier run of this", baseline
        )

    bench = Bench(
        plan.router,
        input_folder,
        truth,
        limits,
        say,
        repeat,
        not no_budget_search,
        timeout,
        rules,
        confinement,
    )
    models = [bench.measure(routes) for routes in chosen]
    request = RunRequest(
        input_folder,
        Path(),
        model_folders,
        routing,
        source,
        timeout=timeout,
        beam=beam,
        conventions=conventions,
        rules=rules,
        isolation=isolation,
        hide=hide,
    )
    say("measuring a whole run")
    of_task = None if names else run_peak(request, plan.routes, limits)
    for model, routes in zip(models, chosen, strict=True):
        model.run_peak_rss_bytes = run_peak(request, routes, limits) if names else of_task
    unlike = earlier.compare(models, tolerance) if earlier else []
    if as_json:
        show_json([asdict(model) for model in models])
    else:
        show_table(*figure_table(models))
        for note in table_notes(models):
            show(note)
        say(*(environment_lines(models[0].environment) if models else ()))
    warn(
        *confinement.warnings,
        *unlike,
        *(f"model {model.name}: {each}" for model in models for each in model.warnings()),
    )
    if html:
        write_bench_page(html, models)
    return 1 if any(model.warnings() if check else model.problems for model in models) else 0
