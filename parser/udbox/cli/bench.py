from dataclasses import asdict
from pathlib import Path

import click

from udbox.appliance.bench.baseline import Baseline
from udbox.appliance.bench.environment import environment_lines
from udbox.appliance.bench.measuring import Bench
from udbox.appliance.bench.page import write_bench_page
from udbox.appliance.bench.selection import routes_by_model
from udbox.appliance.bench.tables import figure_table
from udbox.appliance.plan import plan_run
from udbox.cli import options
from udbox.cli.run import rules_option, timeout_option
from udbox.reports.terminal import say, show_json, show_table, warn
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
@click.option(
    "--model", "names", multiple=True, metavar="NAME", help="Measure only this model. May be repeated."
)
@options.routing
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
def command(
    input_folder: Path,
    truth: Path | None,
    model_folders: tuple[Path, ...],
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

    The budget is shown, not enforced, so that a model that exceeds it is measured all the same.
    """
    limits = machine_limits()
    plan = plan_run(input_folder, model_folders, routing, source, memory, limits, beam, conventions)
    chosen = routes_by_model(plan, names)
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

    bench = Bench(plan.router, input_folder, truth, limits, say, repeat, not no_budget_search, timeout, rules)
    models = [bench.measure(routes) for routes in chosen]
    unlike = earlier.compare(models, tolerance) if earlier else []
    if as_json:
        show_json([asdict(model) for model in models])
    else:
        show_table(*figure_table(models))
        say(*(environment_lines(models[0].environment) if models else ()))
    warn(*unlike, *(f"model {model.name}: {each}" for model in models for each in model.warnings()))
    if html:
        write_bench_page(html, models)
    return 1 if any(model.warnings() if check else model.problems for model in models) else 0
