"""Choosing the models to measure, and the sets for each."""

from collections.abc import Sequence

from udbox.appliance.plan import Plan
from udbox.routing.rules import Route
from udbox.util.errors import UsageError, quoted
from udbox.util.spelling import nearest


def routes_by_model(plan: Plan, names: Sequence[str]) -> list[list[Route]]:
    """Each model gets the sets of its language, and the others that are routed to it.

    With `names`, only those models are measured, and one that no set could get is given them all.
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
        model = next((each for each in models if each.id in routes), models[0])
        sets = (route.task_set for route in plan.routes)
        chosen[model.id] = routes.get(model.id) or [
            Route(task_set, [plan.router.candidate(model, "pinned", task_set)]) for task_set in sets
        ]
    return list((chosen or routes).values())
