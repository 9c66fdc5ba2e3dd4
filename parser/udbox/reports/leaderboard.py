"""A leaderboard as terminal tables, CSV and a page, from its systems' records, best first."""

from collections.abc import Sequence
from pathlib import Path

from udbox.reports.pages import write_page
from udbox.reports.records import SEEN_NOTE, Record, Table, figure, marked, p_value
from udbox.reports.scatter import Scatter
from udbox.reports.spreadsheet import write_csv
from udbox.reports.terminal import show, show_table
from udbox.util.sizes import MIB, format_size

_METRICS = ("MLAS", "BLEX", "UAS", "Words")


def show_leaderboard(systems: Sequence[Record]) -> None:
    show_table(*_ranking(systems))
    show("", *_legend(systems))
    for table in filter(None, (_failures(systems), _by_group(systems), _winners(systems))):
        show("")
        show_table(*table)


def write_leaderboard_page(
    path: Path, systems: Sequence[Record], subject: str, problems: Sequence[str]
) -> None:
    plots = []
    for title, key, unit in (("seconds", "seconds", 1), ("MiB at the peak", "peak_rss_bytes", MIB)):
        measured = [each for each in systems if each[key]]
        if points := [
            (each["name"], each["rank"], each[key] / unit, each["macro"]["LAS"]) for each in measured
        ]:
            plots.append(Scatter(title, points))
    matrix = [
        (
            sets[0]["code"],
            [(marked(figure(None if each["error"] else each["LAS"]), [each]), each["wins"]) for each in sets],
        )
        for sets in zip(*(system["sets"] for system in systems), strict=True)
    ]
    write_page(
        path,
        "leaderboard.html",
        title="udbox leaderboard",
        subject=subject,
        problems=problems,
        ranking=_ranking(systems),
        legend=_legend(systems),
        failures=_failures(systems),
        groups=_by_group(systems),
        plots=plots,
        winners=_winners(systems),
        names=[each["name"] for each in systems],
        matrix=matrix,
    )


def write_leaderboard_csv(path: Path, systems: Sequence[Record]) -> None:
    rows = [
        {
            "name": each["name"],
            "rank": each["rank"],
            **each["macro"],
            **dict(zip(("LAS low", "LAS high"), each["interval"], strict=True)),
            "p against next": (each["against_next"] or {}).get("p_value"),
            **{
                key: each[key]
                for key in ("sets_won", "invalid_sets", "seconds", "peak_rss_bytes", "signature")
            },
            **{f"LAS {group}": macro["LAS"] for group, macro in each["groups"].items()},
            **{f"LAS on {scored['code']}": scored["LAS"] for scored in each["sets"]},
            "failed_sets": " | ".join(f"{code}: {cause}" for code, cause in each["failed_sets"].items()),
            "seen_in_training": " ".join(
                scored["code"] for scored in each["sets"] if scored["seen_in_training"]
            ),
            "isolation": each["isolation"],
            "allowed": " | ".join(each["allowed"]),
        }
        for each in systems
    ]
    write_csv(path, rows)


def _ranking(systems: Sequence[Record]) -> Table:
    has_costs = any(each["seconds"] is not None for each in systems)
    has_isolation = any(each["isolation"] for each in systems)
    rows = []
    for each in systems:
        against = each["against_next"]
        row = [
            str(each["rank"]),
            each["name"],
            marked(figure(each["macro"]["LAS"]), each["sets"]),
            "[{:.2f}, {:.2f}]".format(*each["interval"]),
            p_value(against["p_value"]) + ("" if against["is_significant"] else " ~") if against else "-",
            *(figure(each["macro"][metric]) for metric in _METRICS),
            str(each["sets_won"]),
            str(each["invalid_sets"]),
        ]
        if has_costs:
            row.append("-" if each["seconds"] is None else f"{each['seconds']:,.1f} s")
            row.append(format_size(each["peak_rss_bytes"]) if each["peak_rss_bytes"] else "-")
        if has_isolation:
            row.append((each["isolation"] or "-") + " +" * bool(each["allowed"]))
        rows.append(row)
    header = ["rank", "system", "LAS", "95% interval", "p vs next", *_METRICS, "wins", "invalid"]
    return [*header, *(("time", "peak RSS") if has_costs else ()), *["isolation"] * has_isolation], rows


def _failures(systems: Sequence[Record]) -> Table | None:
    rows = [[each["name"], code, cause] for each in systems for code, cause in each["failed_sets"].items()]
    return (["system", "failed set", "cause"], rows) if rows else None


def _legend(systems: Sequence[Record]) -> list[str]:
    first = systems[0]
    alike = [
        f"{each['name']} and {against['name']}"
        for each in systems
        if (against := each["against_next"]) and not against["is_significant"]
    ]
    return [
        f"Mean F1 over {len(first['sets'])} set(s), where a failed one counts 0 ({first['signature']}).",
        "Intervals and two-sided p-values of LAS are from a paired bootstrap over gold sentences "
        "({resamples:,} resamples, seed {seed}).".format(**first["bootstrap"]),
        *([f"~ These neighbours do not differ significantly at 0.05: {'; '.join(alike)}."] if alike else []),
        *[SEEN_NOTE] * any(marked("", each["sets"]) for each in systems),
        *(
            f"+ {each['name']} was also allowed: {', '.join(each['allowed'])}."
            for each in systems
            if each["allowed"]
        ),
    ]


def _by_group(systems: Sequence[Record]) -> Table | None:
    header = [
        f"{group} ({sum(each['group'] == group for each in systems[0]['sets'])})"
        for group in systems[0]["groups"]
    ]
    rows = [
        [
            each["name"],
            *(
                marked(figure(macro["LAS"]), (one for one in each["sets"] if one["group"] == group))
                for group, macro in each["groups"].items()
            ),
        ]
        for each in systems
    ]
    return (["system", *header], rows) if header else None


def _winners(systems: Sequence[Record]) -> Table:
    rows = []
    for sets in zip(*(system["sets"] for system in systems), strict=True):
        names = [system["name"] for system, each in zip(systems, sets, strict=True) if each["wins"]]
        best, *others = sorted((each["LAS"] for each in sets), reverse=True)
        winner = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
        las = marked(figure(best), (each for each in sets if each["wins"]))
        rows.append([sets[0]["code"], winner or "-", las, figure(best - others[0] if others else None)])
    return ["set", "winner", "LAS", "lead"], rows
