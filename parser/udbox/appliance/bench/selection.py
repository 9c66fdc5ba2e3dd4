"""Choosing the models to measure, and the sets for each."""

from collections.abc import Sequence

from udbox.appliance.plan import Plan
from udbox.routing.model import Model
from udbox.routing.rules import Route
from udbox.util.errors import UsageError, quoted
from udbox.util.spelling import nearest


def routes_by_model(plan: Plan, names: Sequence[str]) -> list[list[Route]]:
    """Each model gets the sets of its language, and the others that are routed to it.

    With `names`, only those models are measured, and one that would get no set is given them all.
    """
    routes: dict[str, list[Route]] = {}
    for route in plan.routes:
        for candidate in route.candidates:
            if candidate.rule != "fallback" or candidate is route.candidates[0]:
                routes.setdefault(candidate.model.id, []).append(Route(route.task_set, [candidate]))
    chosen: dict[str, list[Route]] = {}
    for name in names:
        if not (models := plan.router.named(name)):
            close = nearest(name, (model.name for model in plan.router.models))
            hint = f"did you mean {' or '.join(map(repr, close))}? " if close else ""
            raise UsageError(f"there is no model {quoted(name)}", f"{hint}`udbox models` lists the names")
        best = next((each for each in models if each.id in routes), models[0])
        members = [each for each in plan.router.models if each.path == best.path and each.id in routes]
        is_folder = best.key and name not in (best.name, best.full_name)
        for model in members if is_folder and members else [best]:
            chosen[model.id] = _routes_of(model, plan, routes.get(model.id, []))
    return list((chosen or routes).values())


def routes_for_all(plan: Plan, ids: Sequence[str]) -> list[list[Route]]:
    """Each of the models with these ids gets every set."""
    models = {model.id: model for model in plan.router.models}
    sets = [route.task_set for route in plan.routes]
    return [
        [Route(each, [plan.router.candidate(models[name], "pinned", each)]) for each in sets] for name in ids
    ]


def _routes_of(model: Model, plan: Plan, routed: list[Route]) -> list[Route]:
    """Routing tries one member of a bundle for each set, so it may leave out sets of the model's language."""
    by_outfile = {route.task_set.outfile: route for route in routed}
    sets = [route.task_set for route in plan.routes]
    own = [each for each in sets if each.outfile in by_outfile or each.language == model.language]
    return [
        by_outfile.get(each.outfile) or Route(each, [plan.router.candidate(model, "pinned", each)])
        for each in own or sets
    ]
