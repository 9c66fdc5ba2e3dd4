from dataclasses import asdict
from pathlib import Path

import click

from udbox.appliance.bench import Bench
from udbox.appliance.bench_page import HEADER, row, warnings, write_bench_page
from udbox.appliance.plan import plan_run
from udbox.cli import options
from udbox.reports.terminal import say, show, show_json, table
from udbox.task.metadata import check_truth_folder
from udbox.util.output import check_writable
from udbox.workers.limits import machine_limits


@click.command()
@options.input_folder
@click.option("--truth", type=options.PATH, metavar="DIR", help="The folder of gold files, for LAS.")
@options.model_folders
@options.routing
@options.source
@options.memory
@options.beam
@options.as_json
@options.html
def command(
    input_folder: Path,
    truth: Path | None,
    model_folders: tuple[Path, ...],
    routing: Path | None,
    source: str,
    memory: int | None,
    beam: int | None,
    as_json: bool,
    html: Path | None,
) -> int:
    """Measure each model's memory and speed on the sets of a task that it could be given.

    The budget is shown, not enforced, so that a model that exceeds it is measured all the same.
    """
    limits = machine_limits()
    plan = plan_run(input_folder, model_folders, routing, source, memory, limits, beam)
    if truth:
        check_truth_folder(truth, [route.task_set.goldfile for route in plan.routes])
    if html:
        check_writable(html)
    models = Bench(input_folder, truth, limits.memory_for_workers, say).run(plan)
    if as_json:
        show_json([asdict(model) for model in models])
    else:
        show(*table(HEADER, [row(model) for model in models]))
    for model in models:
        for warning in warnings(model):
            say(f"udbox: warning: model {model.name}: {warning}")
    if html:
        write_bench_page(html, models)
    return 1 if any(model.problems for model in models) else 0
