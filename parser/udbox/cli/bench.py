import tempfile
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import click

from udbox.api.arguments import as_folders
from udbox.appliance.bench.baseline import Baseline
from udbox.appliance.bench.figures import environment_lines
from udbox.appliance.bench.measuring import Bench
from udbox.appliance.bench.passes import Passes
from udbox.appliance.bench.report import figure_table, table_notes, write_bench_page
from udbox.appliance.bench.selection import routes_by_model, routes_for_all, task_of_files
from udbox.appliance.confinement import confine
from udbox.appliance.plan import RunRequest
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
    truth: Path | None,
    best: bool,
    names: tuple[str, ...],
    repeat: int,
    no_budget_search: bool,
    check: bool,
    baseline: Path | None,
    tolerance: float,
    as_json: bool,
    html: Path | None,
    **of_a_run: Any,
) -> int:
    """Measure a model's memory and speed.

    Give FILEs of text or CoNLL-U, and --model as for `udbox parse`. Or give a task as --input: each model
    then runs on the sets that it could be given.

    The budget is shown, not enforced, so that a model that exceeds it is measured all the same.
    """
    context, limits, ids = click.get_current_context(), machine_limits(), None
    of_a_run["model_folders"] = as_folders(of_a_run["model_folders"], best)
    request = RunRequest(output_folder=Path(), **of_a_run)
    if files:
        if truth or context.get_parameter_source("input_folder") == click.core.ParameterSource.COMMANDLINE:
            raise UsageError(
                "files were given as well as a task's --input or --truth", "give one or the other"
            )
        task = Path(context.with_resource(tempfile.TemporaryDirectory()), "input")
        request, ids = task_of_files(files, task, names, request)
    if truth and request.isolation != "none" and truth.is_dir():
        request = replace(request, hide=(*request.hide, truth))
    plan = request.plan(limits)
    chosen = routes_by_model(plan, names) if ids is None else routes_for_all(plan, ids)
    every_route = [route for routes in chosen for route in routes]
    confinement = confine(every_route, request.isolation, request.input_folder, request.hide, [])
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

    passes = Passes(request, plan.router, limits, confinement)
    bench = Bench(passes, truth, say, repeat, not no_budget_search)
    models = [bench.measure(routes) for routes in chosen]
    say("measuring a whole run")
    of_task = None if names else passes.whole_run_peak(plan.routes)
    for model, routes in zip(models, chosen, strict=True):
        model.run_peak_rss_bytes = passes.whole_run_peak(routes) if names else of_task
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
    has_failed = any(model.warnings() if check else model.problems for model in models)
    if check:
        say(f"the check {'failed' if has_failed else 'passed'}")
    return int(has_failed)
