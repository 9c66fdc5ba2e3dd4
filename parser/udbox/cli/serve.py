from importlib.util import find_spec
from pathlib import Path

import click

from udbox.cli import options
from udbox.reports.messages import say
from udbox.util.errors import UsageError
from udbox.util.sizes import format_size


@click.command()
@click.option(
    "--host",
    metavar="ADDRESS",
    envvar="UDBOX_HOST",
    default="127.0.0.1",
    help="Where to listen. Default: $UDBOX_HOST, else 127.0.0.1, which only this machine can reach.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    default=8001,
    help="Default: 8001. 0 takes a free one.",
)
@click.option(
    "-m",
    "--model",
    "names",
    metavar="NAME",
    multiple=True,
    help="Offer only this model, named as for `parse`. May be repeated; the first is the default.",
)
@options.model_folders
@options.best
@options.conventions
@options.routing
@click.option(
    "--memory",
    metavar="SIZE",
    callback=options.size,
    help="Each worker's RAM budget, which its models share. Default: the routing table's, else 1GiB.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    metavar="N",
    help="Workers. Default: one for each CPU, as far as their budgets fit in memory.",
)
@click.option(
    "--queue",
    type=click.IntRange(0),
    metavar="N",
    default=64,
    help="Requests that may wait for a worker. Default: 64.",
)
@click.option(
    "--max-body",
    metavar="SIZE",
    callback=options.size,
    default="4MiB",
    help="The largest request. Default: 4MiB.",
)
@click.option(
    "--client-timeout",
    type=click.IntRange(1),
    metavar="SECONDS",
    default=20,
    help="The time that a client has to send its request. Default: 20.",
)
def command(
    host: str,
    port: int,
    names: tuple[str, ...],
    model_folders: tuple[Path, ...],
    best: bool,
    conventions: str | None,
    routing: Path | None,
    memory: int | None,
    jobs: int | None,
    queue: int,
    max_body: int,
    client_timeout: int,
) -> None:
    """Serve UDPipe's web interface, and a page that draws trees.

    UDPipe's clients work with only the URL changed. SIGTERM finishes the requests that have begun.
    """
    if not all(map(find_spec, ("starlette", "uvicorn", "python_multipart"))):
        raise UsageError("serve needs udbox[serve]", "install udbox again with that extra")
    if not host:  # an unset shell variable, which would mean every address
        raise UsageError("--host is empty", "give an address, such as 127.0.0.1")
    from udbox.api.arguments import as_folders
    from udbox.routing.table import RoutingTable
    from udbox.server.app import Service
    from udbox.server.connections import listen, serve, url_of
    from udbox.server.lanes import Lanes
    from udbox.server.menu import Menu
    from udbox.workers.limits import machine_limits

    folders, table, limits = as_folders(model_folders, best), RoutingTable.read(routing), machine_limits()
    menu = (
        Menu.of_chosen(names, folders, conventions, routing) if names else Menu.of_all(folders, conventions)
    )
    budget = memory or table.memory
    jobs = jobs or max(min(limits.cpus, limits.memory_for_workers // budget), 1)
    budget = min(budget, limits.memory_for_workers // jobs)  # or the kernel would stop a worker before we did
    lanes = Lanes(jobs, queue, folders, routing, budget)
    with listen(host, port) as listener:
        say(f"udbox: serving on {url_of(listener)} with {jobs} worker(s) of {format_size(budget)}")
        try:
            serve(Service(menu, lanes, max_body).application(), listener, client_timeout)
        finally:
            lanes.stop()
